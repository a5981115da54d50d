// The page of a game. It shows the server's view, and sends back the deed of whatever is pressed.

/** @import { Button, Player, View } from "./messages.d.ts" */
import { drawBoard } from "./board.js";
import { find, make, part, redraw, remember, write } from "./dom.js";
import { Line } from "./line.js";
import { drawLinks } from "./links.js";
import { Pointing } from "./pointing.js";
import { language, say, speak } from "./words.js";

const SHORT_OF_TIME = 10_000;
const CARDS = ["#far", "#near"];

/** @type {View | null} */
let view = null;
let heardAt = 0;
let isConnected = false;
const [check, links] = [find("#check", HTMLDialogElement), find("#links", HTMLDialogElement)];
const name = find("#name", HTMLInputElement);
const line = new Line({
  view: show,
  answered: () => pointing.answered(),
  note: (text) => write("#note", text),
  lost,
});
const pointing = new Pointing((point) => view && line.act(view.seen, { point }));

/** @param {View} next */
function show(next) {
  const [isFirst, hasChanged] = [view === null, view?.seen !== next.seen];
  [view, heardAt, isConnected] = [next, performance.now(), true];
  [part("#game").hidden, part("#alone").hidden] = [false, true];
  part("#game").classList.toggle("cells", next.board.cells);
  part("#game").classList.remove("lost");
  part("#game").classList.toggle("over", next.file !== null);
  part("#game").classList.toggle("asked", next.question !== null && !next.file);
  document.title = `${next.title} · Wuzi`;
  write("#summary", next.summary);
  write("#title", next.title);
  write("#detail", next.detail);
  write("#note", next.question ?? next.news ?? "");
  for (const [index, player] of next.players.entries()) drawPlayer(`${CARDS[index]}`, player);
  drawName(next);
  drawClocks();
  drawBoard(next.board);
  pointing.follow(next);
  redraw("#answers", next.answers, () => next.answers.map(button));
  redraw("#actions", next.actions, () => next.actions.map(button));
  if (hasChanged) offerFile(next);
  drawLinks(next, line);
  if (hasChanged && (next.file || next.question)) check.close();
  if (hasChanged && next.answers.length > 0) part("#answers").scrollIntoView({ block: "nearest" });
  const isInviting = next.seats?.some((seat) => seat.presence === "free") ?? false;
  if (isFirst && isInviting) links.showModal();
  if (!isInviting && links.dataset.inviting === "true") links.close();
  links.dataset.inviting = `${isInviting}`;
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
  if (!isFinal) return;
  [part("#game").hidden, part("#alone").hidden] = [true, false];
  check.close();
  links.close();
}

/**
 * The file is fetched at once, so that it can still be saved when the host has left.
 * @param {View} shown
 */
async function offerFile({ seen, watch, file }) {
  const save = find("#save", HTMLAnchorElement);
  save.hidden = !file;
  if (!file) return;
  URL.revokeObjectURL(save.href);
  [save.href, save.download] = [`${watch}/${file}`, file];
  const copy = await fetch(save.href)
    .then((answer) => (answer.ok ? answer.blob() : null))
    .catch(() => null);
  if (copy && view?.seen === seen) save.href = URL.createObjectURL(copy);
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
  for (const [index, { left, ticking }] of view?.players.entries() ?? []) {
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
function button({ label, deed, primary, check: question }) {
  const act = () => view && deed && line.act(view.seen, deed);
  const ask = () => {
    write("#check-text", question ?? "");
    write("#check-yes", label);
    part("#check-yes").onclick = act;
    check.showModal();
  };
  const className = primary ? "primary" : "";
  return make(
    "button",
    { type: "button", className, disabled: !deed, onclick: question ? ask : act },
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
part("#reload").addEventListener("click", () => location.reload());
name.addEventListener("change", () => {
  remember("name", name.value);
  line.rename(name.value);
});
setInterval(() => isConnected && drawClocks(), 200);

speak(() => line.send({ type: "language", language })).then(() => {
  write("#trouble", say("connecting"));
  line.call();
});
