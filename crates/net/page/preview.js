// The one game that the organiser's screen shows as it is played.

/** @import { Bulletin, View } from "./messages.d.ts" */
import { drawPicture } from "./board.js";
import { part, write } from "./dom.js";
import { Seat } from "./seat.js";

/** @type {Seat | null} */
let seat = null;
/**
 * The token of the game that the organiser has chosen. Without one, the top board in play is shown.
 * @type {string | null}
 */
let chosen = null;

/** @param {Bulletin} bulletin */
export function followRound(bulletin) {
  const round = bulletin.round?.boards ?? [];
  const boards = [...round, ...bulletin.friendly];
  const wanted =
    boards.find(({ watch }) => watch && watch === chosen) ??
    round.find((board) => board.is_live && board.has_begun) ??
    round.find((board) => board.is_live) ??
    bulletin.friendly[0] ??
    round.find(({ watch }) => watch === seat?.token);
  watch(wanted?.watch ?? null);
}

/** @param {string} token */
export function choosePreview(token) {
  chosen = token;
  watch(token);
}

/** @param {string | null} token */
function watch(token) {
  if (token === (seat?.token ?? null)) return;
  seat?.line.close();
  part("#preview").hidden = true;
  seat = token ? new Seat(token, { view: draw, lost: () => {} }) : null;
  seat?.line.call();
}

/** @param {View} view */
function draw(view) {
  part("#preview").hidden = false;
  const [white, black] =
    view.players[0].color === "white" ? view.players : [...view.players].reverse();
  write("#preview-players", `${black?.name} – ${white?.name}`);
  drawPicture(view.board, null);
}
