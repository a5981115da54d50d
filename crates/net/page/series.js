// Saving the game that has just ended, and the list of all the games at this link.

/** @import { ListedGame, View } from "./messages.d.ts" */
import { button, dialog, find, make, part, write } from "./dom.js";
import { get } from "./requests.js";
import { say } from "./words.js";

/**
 * The latest game's file: its link, and a copy that can still be saved when the host has left.
 * @type {{ href: string, copy: string | null } | null}
 */
let offered = null;

/**
 * Offers the file of a game that is over, and fetches a copy of it at once.
 * @param {View} view
 */
export async function offerFile({ watch, file, saved_as }) {
  if (offered?.copy) URL.revokeObjectURL(offered.copy);
  /** @type {typeof offered} */
  const own = file ? { href: `${watch}/${file}`, copy: null } : null;
  offered = own;
  const save = find("#save", HTMLAnchorElement);
  save.download = saved_as ?? "";
  if (!own) return;
  const copy = await (await get(own.href))?.blob().catch(() => null);
  if (copy && offered === own) own.copy = URL.createObjectURL(copy);
}

/**
 * A chat app's own browser cannot download a copy, so the link is used for as long as it works.
 * @param {boolean} isConnected
 */
export function drawSave(isConnected) {
  const save = find("#save", HTMLAnchorElement);
  const href = isConnected ? offered?.href : offered?.copy;
  save.hidden = !href;
  if (href) save.href = href;
}

/**
 * @param {string} watch
 * @param {ListedGame} game
 * @param {(view: View) => void} show
 */
function row(watch, { number, players, result, file }, show) {
  const see = async () => {
    const answer = await get(`${watch}/game-${number}.json`);
    if (!answer) return write("#series-note", say("server-unreachable"));
    show(await answer.json());
    dialog("#series").close();
  };
  const link = { href: `${watch}/${file}`, download: "", className: "button" };
  return make(
    "div",
    { className: "buttons" },
    make("p", {}, `${number}. ${players} · ${result ?? say("no-result-yet")}`),
    button(say("see-game"), see),
    make("a", link, say("save-game")),
  );
}

/**
 * Opens the list of games.
 * @param {string} watch The token for onlookers.
 * @param {(view: View) => void} show Shows the game that is chosen.
 */
export async function listGames(watch, show) {
  const answer = await get(`${watch}/games.json`);
  /** @type {ListedGame[]} */
  const games = answer ? (await answer.json()).games : [];
  write("#series-note", answer ? "" : say("server-unreachable"));
  part("#series-list").replaceChildren(...games.map((game) => row(watch, game, show)));
  const saveAll = find("#save-all", HTMLAnchorElement);
  saveAll.href = `${watch}/games.sgf`;
  saveAll.hidden = !answer || games.some((game) => !game.file.endsWith(".sgf"));
  dialog("#series").showModal();
}
