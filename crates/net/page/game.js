// The page of a game. It shows the server's view, and sends back the deed of whatever is pressed.

/** @import { Button, View } from "./messages.d.ts" */
import { alertTo, prepareAlerts } from "./alerts.js";
import { drawBoard } from "./board.js";
import { drawClocks, drawPlayers, nameField } from "./cards.js";
import { closeDialogs, confirmFirst, prepareDialogs } from "./dialogs.js";
import { button, dialog, part, redraw, remember, write } from "./dom.js";
import { guardButtons } from "./guard.js";
import { changeClubLanguage, followClub, linkToClub } from "./in-club.js";
import { drawLinks } from "./links.js";
import { MomentCard } from "./moment.js";
import { MoveList } from "./moves.js";
import { Pointing } from "./pointing.js";
import { keyOf } from "./requests.js";
import { Seat } from "./seat.js";
import { drawSave, listGames, offerFile } from "./series.js";
import { forgetGame, rememberGame } from "./unfinished.js";
import { language, say, speak } from "./words.js";

/** @type {View | null} */
let view = null;
/**
 * An earlier game, while it is shown in place of the latest.
 * @type {View | null}
 */
let earlier = null;
let heardAt = 0;
let isConnected = false;

const seat = new Seat(keyOf(location.pathname), {
  view: hear,
  answered: () => pointing.answered(),
  note: (text) => write("#note", text),
  lost,
});
const pointing = new Pointing((point) => view && seat.act(view.seen, { point }));
const moves = new MoveList(() => {
  moment.stay();
  drawPosition();
});
const moment = new MomentCard(moves, drawPosition);

/**
 * Takes a view from the server.
 * @param {View} next
 */
function hear(next) {
  const before = view;
  const hasChanged = before?.seen !== next.seen;
  // A player who is looking back must not miss a move or a question. An onlooker may go on looking.
  const mustLook = next.name !== null || earlier !== null || next.moves.length < moves.length;
  const hasMoved = before?.board.points !== next.board.points || before.file !== next.file;
  if ((hasMoved && mustLook) || (earlier && (hasChanged || next.question))) moves.count = null;
  if (hasChanged || next.question) earlier = null;
  view = next;
  heardAt = performance.now();
  isConnected = true;
  part("#game").classList.remove("lost");
  if (hasChanged) offerFile(next);
  if (before) announce(before, next);
  moment.follow(earlier ?? next, before?.file === null);
  followClub(next);
  rememberGame(next);
  draw();
  drawLinks(next, seat);
  if (hasChanged && (next.file || next.question)) dialog("#check").close();
  if (next.answers.length > 0 && (hasChanged || next.question)) {
    part("#answers").scrollIntoView({ block: "nearest" });
  }
}

/**
 * Sounds for the most pressing of what has happened between two views.
 * @param {View} before
 * @param {View} next
 */
function announce(before, next) {
  const isAbsent = (/** @type {View} */ { players }) => players[0].presence !== "here";
  const isAwaited = before.players[0].presence === "free" || before.moves.length < 2;
  if (next.question && !before.question) alertTo("request");
  else if (next.file && !before.file) alertTo("end");
  else if (next.moves.length > before.moves.length) alertTo("move");
  else if (next.name !== null && isAwaited && isAbsent(before) && !isAbsent(next))
    alertTo("arrival");
  else if (next.name !== null && next.players[1].active && !before.players[1].active)
    alertTo("move");
}

function draw() {
  const shown = earlier ?? view;
  if (!view || !shown) return;
  part("#game").hidden = false;
  part("#alone").hidden = true;
  part("#game").classList.toggle("cells", shown.board.cells);
  part("#game").classList.toggle("past", earlier !== null);
  part("#game").classList.toggle("asked", shown.question !== null);
  document.title = `${shown.title} · Wuzi`;
  write("#summary", shown.summary);
  write("#title", shown.title);
  write("#detail", shown.detail);
  write("#note", shown.question ?? shown.news ?? "");
  drawPlayers(shown);
  tickClocks();
  drawPosition();
  redraw("#answers", shown.answers, () => shown.answers.map(deedButton));
  redraw("#actions", shown.actions, () => shown.actions.map(deedButton));
  drawSave(isConnected);
  part("#is-watching").hidden =
    view.name !== null || view.seats !== null || view.answers.length > 0;
  part("#back").hidden = earlier === null;
  part("#show-series").hidden = view.earlier_games === 0;
  const isPlaying = view.actions.length > 0;
  part("#new-game").hidden = !view.has_front_page || view.club !== null || isPlaying;
}

/** Draws the board as far as the move that is chosen, with the moment's marks if it is there. */
function drawPosition() {
  const shown = earlier ?? view;
  if (!shown) return;
  moves.draw(shown);
  moment.draw();
  const position = moves.rewind(shown);
  part("#game").classList.toggle("rewound", moves.count !== null);
  part("#resume").hidden = moves.count === null || shown.actions.length === 0;
  drawBoard(position.board, moment.onBoard());
  pointing.follow(position);
}

function tickClocks() {
  const shown = earlier ?? view;
  if (shown && isConnected) drawClocks(shown, performance.now() - heardAt);
}

/**
 * Shows one of the link's games as it ended or, given none, the latest game again.
 * @param {View | null} game
 */
function showEarlier(game) {
  if (!view) return;
  earlier = game;
  moves.count = null;
  moment.follow(earlier ?? view, false);
  draw();
  scrollTo(0, 0);
}

/**
 * @param {string} text
 * @param {boolean} isFinal
 * @param {string} [why]
 */
function lost(text, isFinal, why) {
  isConnected = false;
  const club = linkToClub();
  // The organiser has taken the round back, or has moved this game to a real board.
  if (club && (why === "no-such-game" || why === "missing"))
    return location.replace(`${club}#withdrawn`);
  const isUnexplained = view?.file && !isFinal && !seat.line.farewell;
  write(view && !isFinal ? "#note" : "#trouble", isUnexplained ? say("host-gone") : text);
  part("#reload").hidden = !isFinal;
  part("#game").classList.add("lost");
  drawSave(isConnected);
  if (!isFinal) return;
  if (why !== "replaced" && why !== "version") forgetGame(seat.token);
  part("#game").hidden = true;
  part("#alone").hidden = false;
  closeDialogs();
}

/** A private link dies with its seat, so the way back is the invitation, if this page came by it. */
function tryAgain() {
  const way = history.state?.invitation ?? linkToClub();
  if (way) location.replace(way);
  else location.reload();
}

/** @param {Button} offered */
function deedButton({ label, deed, send, primary, check }) {
  const act = () => {
    if (send) seat.line.send(send);
    else if (view && deed) seat.act(view.seen, deed);
  };
  const made = button(
    label,
    check ? () => confirmFirst(check, label, act) : act,
    primary ? "primary" : "",
  );
  made.disabled = !deed && !send;
  return made;
}

nameField.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) nameField.blur();
});
for (const type of ["focus", "blur"]) {
  nameField.addEventListener(type, () => view && drawPlayers(earlier ?? view));
}
nameField.addEventListener("change", () => {
  remember("name", nameField.value);
  seat.rename(nameField.value);
});
// A tap on an earlier position returns a player to the game. It comes after the board's own handler.
part("#table").addEventListener("click", () => {
  if (moves.count !== null && view?.actions.length) moves.goTo(Infinity);
});
part("#resume").addEventListener("click", () => moves.goTo(Infinity));
part("#reload").addEventListener("click", tryAgain);
part("#show-series").addEventListener("click", () => view && listGames(view.watch, showEarlier));
part("#back").addEventListener("click", () => showEarlier(null));
prepareDialogs();
prepareAlerts();
guardButtons();
setInterval(tickClocks, 200);

speak(() => {
  seat.line.send({ type: "language", language });
  changeClubLanguage();
}).then(() => {
  write("#trouble", say("connecting"));
  seat.line.call();
});
