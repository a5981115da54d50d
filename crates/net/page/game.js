// The page of a game. It shows the server's view, and sends back the deed of whatever is pressed.

/** @import { Button, Player, View } from "./messages.d.ts" */
import { drawBoard } from "./board.js";
import { find, make, part, redraw, remember, write } from "./dom.js";
import { guardButtons } from "./guard.js";
import { Line } from "./line.js";
import { drawLinks } from "./links.js";
import { Pointing } from "./pointing.js";
import { drawSave, listGames, offerFile } from "./series.js";
import { language, say, speak } from "./words.js";

const SHORT_OF_TIME = 10_000;
const CARDS = ["#far", "#near"];

/** @type {View | null} */
let view = null;
/**
 * An earlier game, while it is shown in place of the latest.
 * @type {View | null}
 */
let earlier = null;
let heardAt = 0;
let isConnected = false;
const [check, links] = [find("#check", HTMLDialogElement), find("#links", HTMLDialogElement)];
const series = find("#series", HTMLDialogElement);
const name = find("#name", HTMLInputElement);
const line = new Line({
  view: hear,
  answered: () => pointing.answered(),
  note: (text) => write("#note", text),
  lost,
});
const pointing = new Pointing((point) => view && line.act(view.seen, { point }));

/**
 * Takes a view from the server.
 * @param {View} next
 */
function hear(next) {
  const isFirst = view === null;
  const hasChanged = view?.seen !== next.seen;
  // A player who is looking at an earlier game must not miss a move or a question.
  if (hasChanged || next.question) earlier = null;
  view = next;
  heardAt = performance.now();
  isConnected = true;
  part("#game").classList.remove("lost");
  if (hasChanged) offerFile(next);
  draw();
  drawLinks(next, line);
  if (hasChanged && (next.file || next.question)) check.close();
  if (next.answers.length > 0 && (hasChanged || next.question)) {
    part("#answers").scrollIntoView({ block: "nearest" });
  }
  const isInviting = next.seats?.some((seat) => seat.presence === "free") ?? false;
  if (isFirst && isInviting) links.showModal();
  if (!isInviting && links.dataset.inviting === "true") links.close();
  links.dataset.inviting = `${isInviting}`;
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
  for (const [index, player] of shown.players.entries()) drawPlayer(`${CARDS[index]}`, player);
  drawName(shown);
  drawClocks();
  drawBoard(shown.board);
  pointing.follow(shown);
  redraw("#answers", shown.answers, () => shown.answers.map(button));
  redraw("#actions", shown.actions, () => shown.actions.map(button));
  drawSave(isConnected);
  part("#back").hidden = earlier === null;
  part("#show-series").hidden = view.earlier_games === 0;
}

/**
 * Shows one of the link's games as it ended or, given none, the latest game again.
 * @param {View | null} game
 */
function showEarlier(game) {
  earlier = game;
  draw();
  scrollTo(0, 0);
}

/**
 * @param {string} text
 * @param {boolean} isFinal
 */
function lost(text, isFinal) {
  isConnected = false;
  write(view && !isFinal ? "#note" : "#trouble", view?.file && !isFinal ? say("host-gone") : text);
  part("#reload").hidden = !isFinal;
  part("#game").classList.add("lost");
  drawSave(isConnected);
  if (!isFinal) return;
  [part("#game").hidden, part("#alone").hidden] = [true, false];
  for (const dialog of [check, links, series]) dialog.close();
}

/** A private link dies with its seat, so the way back is the invitation, if this page came by it. */
function tryAgain() {
  const invitation = history.state?.invitation;
  if (invitation) location.replace(invitation);
  else location.reload();
}

/**
 * @param {string} card
 * @param {Player} player
 */
function drawPlayer(card, player) {
  part(card).className =
    `player ${player.color} ${player.presence}${player.active ? " active" : ""}`;
  write(`${card} .name`, player.name);
  write(`${card} .about`, player.about);
  write(`${card} .score`, `${player.score}`);
}

/** @param {View} shown */
function drawName(shown) {
  [name.hidden, part("#near .name").hidden] = [shown.name === null, shown.name !== null];
  const isTyping = document.activeElement === name;
  name.placeholder = isTyping ? say("your-name") : `${shown.players[1].name} ✎`;
  if (!isTyping) name.value = shown.name ?? "";
}

/** Only the server's clock counts. This one counts down from it, and stands while nothing is heard. */
function drawClocks() {
  for (const [index, { left, ticking }] of (earlier ?? view)?.players.entries() ?? []) {
    const [clock, now] = [
      `${CARDS[index]} .clock`,
      (left ?? 0) - (ticking ? performance.now() - heardAt : 0),
    ];
    const seconds = Math.max(0, Math.ceil(now / 1000));
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    const shown = parts
      .slice(seconds < 3600 ? 1 : 0)
      .map((it, place) => `${it}`.padStart(place ? 2 : 1, "0"));
    write(clock, left === null ? "" : shown.join(":"));
    part(clock).classList.toggle("short", now < SHORT_OF_TIME);
  }
}

/** @param {Button} offered */
function button({ label, deed, send, primary, check: question }) {
  const act = () => {
    if (send) line.send(send);
    else if (view && deed) line.act(view.seen, deed);
  };
  const ask = () => {
    write("#check-text", question ?? "");
    write("#check-yes", label);
    part("#check-yes").onclick = act;
    check.showModal();
  };
  const className = primary ? "primary" : "";
  return make(
    "button",
    { type: "button", className, disabled: !deed && !send, onclick: question ? ask : act },
    label,
  );
}

for (const id of ["#check-yes", "#check-no"])
  part(id).addEventListener("click", () => check.close());
part("#close-links").addEventListener("click", () => links.close());
part("#show-links").addEventListener("click", () => {
  write("#copied", "");
  links.showModal();
});
name.addEventListener(
  "keydown",
  (event) => event.key === "Enter" && !event.isComposing && name.blur(),
);
for (const type of ["focus", "blur"]) name.addEventListener(type, () => view && drawName(view));
part("#reload").addEventListener("click", tryAgain);
part("#show-series").addEventListener("click", () => view && listGames(view.watch, showEarlier));
part("#close-series").addEventListener("click", () => series.close());
part("#back").addEventListener("click", () => showEarlier(null));
name.addEventListener("change", () => {
  remember("name", name.value);
  line.rename(name.value);
});
guardButtons();
setInterval(() => isConnected && drawClocks(), 200);

speak(() => line.send({ type: "language", language })).then(() => {
  write("#trouble", say("connecting"));
  line.call();
});
