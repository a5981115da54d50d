// The organiser's dialog for one board: entering or correcting its result.

/** @import { BoardRow } from "./messages.d.ts" */
import { ask, openDialog } from "./ask.js";
import { confirmFirst } from "./dialogs.js";
import { button, dialog, find, make, part, write } from "./dom.js";
import { choosePreview } from "./preview.js";
import { say } from "./words.js";

/**
 * @param {BoardRow} row
 * @param {number} round
 * @param {number} board
 */
export function openResult(row, round, board) {
  const forfeit = find("#is-forfeit", HTMLInputElement);
  const send = async (/** @type {string} */ action, /** @type {object} */ fields) => {
    if (await ask(action, { round, board, ...fields })) dialog("#result").close();
  };
  const enter = (/** @type {string} */ label, /** @type {BoardRow["result"]} */ result) => {
    const act = () => send("results", { result, forfeit: forfeit.checked });
    const endsPlay = row.is_live && row.has_begun;
    const made = button(
      label,
      endsPlay ? () => confirmFirst(say("club-check-end-game"), label, act) : act,
    );
    if (result) made.ariaPressed = `${result === row.result}`;
    return made;
  };
  write("#result-title", `${say("club-board")} ${board} · ${row.state}`);
  part("#ends-game").hidden = !row.is_live;
  forfeit.checked = row.is_forfeit;
  part("#outcomes").replaceChildren(
    enter(say("result-wins", row.black), "black"),
    enter(say("result-draw"), "draw"),
    enter(say("result-wins", row.white), "white"),
    enter(say("club-nobody-scores"), "neither"),
  );

  const others = [];
  const { watch } = row;
  if (row.result && !watch) others.push(enter(say("club-clear-result"), null));
  if (watch && !row.has_begun)
    others.push(button(say("club-to-real-board"), () => send("real-board", {})));
  if (watch && !row.is_live) {
    const replay = () => send("replay", {});
    const label = say("club-replay");
    others.push(button(label, () => confirmFirst(say("club-check-replay"), label, replay)));
  }
  if (watch) {
    const show = () => {
      choosePreview(watch);
      dialog("#result").close();
    };
    others.push(button(say("club-show-here"), show));
    others.push(make("a", { href: `../g/${watch}`, className: "button" }, say("club-open-game")));
  }
  part("#board-actions").replaceChildren(...others);
  openDialog("#result");
}
