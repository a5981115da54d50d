// What a game's page has if the game is a club's: the way back, and the call to the next round.

/** @import { Line } from "./line.js" */
/** @import { Call, Message, View } from "./messages.d.ts" */
import { drawCalls } from "./calls.js";
import { connectToClub } from "./club-line.js";
import { find } from "./dom.js";
import { keyInUse } from "./memberships.js";
import { keyOf } from "./requests.js";
import { language } from "./words.js";

/** @type {Line | null} */
let line = null;
/** @type {View | null} */
let game = null;
/** @type {Call[] | null} */
let calls = null;

/** Returns the link to the club, if the game is in one and this browser has a key to it. */
export function linkToClub() {
  const key = game && game.club !== null ? keyInUse(game.club) : null;
  return key && `../c/${key}`;
}

/** @param {View} view */
export function followClub(view) {
  game = view;
  const href = linkToClub();
  const link = find("#to-club", HTMLAnchorElement);
  link.hidden = !href;
  link.classList.toggle("primary", view.file !== null);
  if (!href) return;
  link.href = href;
  line ??= connectToClub(keyOf(href), true, hear, () => {});
  draw();
}

export function changeClubLanguage() {
  line?.send({ type: "language", language });
}

/** @param {Message} message */
function hear(message) {
  if (message.type === "member") calls = message.calls;
  draw();
}

/** A player is not called away from a game, except to a round. */
function draw() {
  if (!game || !calls) return;
  const own = game.private;
  const isPlaying = game.actions.length > 0;
  const others = calls.filter((call) => call.seat === null || call.seat !== own);
  drawCalls(others.filter((call) => call.is_round || !isPlaying));
}
