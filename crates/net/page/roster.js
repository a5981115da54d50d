// The organiser's list of players, and what can be done about one of them.

/** @import { OrganiserView, PlayerRow } from "./messages.d.ts" */
import { ask, showNote } from "./ask.js";
import { confirmFirst } from "./dialogs.js";
import { button, dialog, find, make, onSubmit, part, redraw, write } from "./dom.js";
import { folded, linkCard } from "./share.js";
import { language, say } from "./words.js";

const newNames = find("#new-names", HTMLTextAreaElement);
const nameField = find("#player-name", HTMLInputElement);
const attendance = find("#player-attendance", HTMLSelectElement);

/** @type {OrganiserView | null} */
let view = null;
/** The number of the player whose dialog was opened last. */
let player = -1;

/** @param {OrganiserView} next */
export function drawRoster(next) {
  view = next;
  if (dialog("#players").open)
    redraw("#roster", [next.players, language], () => next.players.map(row));
  const chosen = next.players.find((row) => row.player === player);
  if (!chosen) return dialog("#player").close();
  write("#player-title", chosen.name);
  redraw("#player-link", [chosen.link, language], () => [
    folded(
      say("club-give-link"),
      linkCard(
        say("club-link-help"),
        chosen.link,
        [button(say("club-new-link"), replaceLink)],
        next.join,
      ),
    ),
  ]);
}

/** @param {PlayerRow} shown */
function row(shown) {
  const presence = shown.is_here ? say("club-here") : shown.has_phone ? "" : say("club-no-phone");
  const absence = { playing: "", "sitting-out": say("club-sits-out"), away: say("club-away") };
  const state = [presence, absence[shown.attendance]].filter(Boolean).join(" · ");
  const made = button(shown.name, () => openPlayer(shown), "row");
  made.append(make("span", { className: "caption" }, `${state} ›`));
  return made;
}

/** @param {PlayerRow} shown */
function openPlayer(shown) {
  player = shown.player;
  nameField.value = shown.name;
  attendance.value = shown.attendance;
  if (view) drawRoster(view);
  part("#player-link details").removeAttribute("open");
  dialog("#player").showModal();
  showNote("");
}

function replaceLink() {
  confirmFirst(say("club-check-new-link"), say("club-new-link"), () => ask("new-link", { player }));
}

/** Adds a player for each line. A name that is refused stays in the field, with those after it. */
async function addPlayers() {
  const names = newNames.value.split("\n").filter((name) => name.trim());
  while (names.length > 0 && (await ask("players", { name: names[0] }))) names.shift();
  newNames.value = names.join("\n");
}

part("#show-players").addEventListener("click", () => {
  dialog("#players").showModal();
  showNote("");
  if (view) drawRoster(view);
});
onSubmit("#add-players", addPlayers);
onSubmit("#rename", async () => {
  if (await ask("rename", { player, name: nameField.value })) dialog("#player").close();
});
attendance.addEventListener("change", () =>
  ask("attendance", { player, attendance: attendance.value }),
);
part("#remove").addEventListener("click", () => {
  const question = say("club-check-remove", part("#player-title").textContent ?? "");
  confirmFirst(question, say("club-remove"), () => ask("remove", { player }));
});
