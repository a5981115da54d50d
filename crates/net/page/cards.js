// The two players' cards: their names, their scores and their clocks.

/** @import { View } from "./messages.d.ts" */
import { alertTo } from "./alerts.js";
import { find, part, write } from "./dom.js";
import { language, say } from "./words.js";

const SHORT_OF_TIME = 10_000;
const HOUR = 3600;
const DAY = 24 * HOUR;
const CARDS = ["#far", "#near"];

export const nameField = find("#name", HTMLInputElement);
/** The player has been told that their time is short, and it has not grown since. */
let isWarned = false;

/** @param {View} view */
export function drawPlayers(view) {
  for (const [index, player] of view.players.entries()) {
    const card = `${CARDS[index]}`;
    const active = player.active ? "active" : "";
    part(card).className = `player ${player.color} ${player.presence} ${active}`;
    write(`${card} .name`, player.name);
    write(`${card} .about`, player.about);
    write(`${card} .score`, view.club === null ? `${player.score}` : "");
  }
  // In a club, only the organiser changes a name.
  const canRename = view.name !== null && view.club === null;
  nameField.hidden = !canRename;
  part("#near .name").hidden = canRename;
  const isTyping = document.activeElement === nameField;
  nameField.placeholder = isTyping ? say("your-name") : `${view.players[1].name} ✎`;
  if (!isTyping) nameField.value = view.name ?? "";
}

/**
 * Only the server's clock counts. These count down from what it said `elapsed` milliseconds ago.
 * @param {View} view
 * @param {number} elapsed
 */
export function drawClocks(view, elapsed) {
  for (const [index, { left, ticking }] of view.players.entries()) {
    const clock = `${CARDS[index]} .clock`;
    const now = (left ?? 0) - (ticking ? elapsed : 0);
    const isShort = left !== null && now < SHORT_OF_TIME;
    write(clock, left === null ? "" : clockTime(Math.max(0, Math.ceil(now / 1000))));
    part(clock).classList.toggle("short", isShort);
    const isOwn = index === 1 && view.name !== null;
    if (isOwn && isShort && ticking && !isWarned) alertTo("hurry");
    if (isOwn) isWarned = isShort && (isWarned || ticking);
  }
}

/** @param {number} seconds */
function clockTime(seconds) {
  if (seconds >= DAY) {
    const days = inUnits(Math.floor(seconds / DAY), "day");
    return `${days} ${inUnits(Math.floor((seconds % DAY) / HOUR), "hour")}`;
  }
  const twoDigits = (/** @type {number} */ count) => `${count % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (seconds < HOUR) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(seconds / HOUR)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}

/**
 * @param {number} count
 * @param {"day" | "hour"} unit
 */
function inUnits(count, unit) {
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" });
}
