// Coming back to the board when the page is loaded again: by the player, or after the browser has
// taken the game's WebGL context away, as phones do when memory is short. Bevy cannot draw again
// after that. Notes in `sessionStorage` tell the new page where the player was.

import { adoptRefused, handOverRefused } from "./storage.js";

const PLACE = "wuzi-place";
const NOTE = "wuzi-recovery";
/** After this many losses, each soon after the one before, the player is left to try again. */
const MOST_TRIES = 3;
const SOON_MILLISECONDS = 20_000;

/**
 * @typedef {{ hasGame: boolean, isPaused: boolean }} Place
 * @typedef {{ tries: number, refused: [string, string][] }} Note
 */

/** The place as it was last stored. */
let storedPlace = "";
let tries = 0;

/**
 * @param {boolean} hasGame Whether a live game is on the board.
 * @param {boolean} isPaused Whether that game waits for the player.
 */
export function notePlace(hasGame, isPaused) {
  const place = JSON.stringify({ hasGame, isPaused });
  if (place === storedPlace) return;
  storedPlace = place;
  try {
    sessionStorage.setItem(PLACE, place);
  } catch {
    // Where storage is blocked, the next page begins at the start screen.
  }
}

/** Takes up what the page before this one has left, and says where the player was. */
export function recoveredPlace() {
  /** @type {Place} */
  let place = { hasGame: false, isPaused: false };
  try {
    place = JSON.parse(sessionStorage.getItem(PLACE) ?? "null") ?? place;
    // The game notes its place again once it runs, so a board that stops it is not opened twice.
    sessionStorage.removeItem(PLACE);
    /** @type {Note | null} */
    const note = JSON.parse(sessionStorage.getItem(NOTE) ?? "null");
    sessionStorage.removeItem(NOTE);
    if (note) {
      tries = note.tries;
      adoptRefused(note.refused);
    }
  } catch {
    // A browser that blocks storage has kept no note.
  }
  return place;
}

/**
 * Loads the page again once it is in view.
 * @param {() => void} onFailure Called instead, if that has not helped or would lose something.
 */
export function recover(onFailure) {
  const count = performance.now() < SOON_MILLISECONDS ? tries + 1 : 1;
  if (count > MOST_TRIES) return onFailure();
  /** @param {Note["refused"]} refused */
  const leaveNote = (refused) => {
    /** @type {Note} */
    const note = { tries: count, refused };
    sessionStorage.setItem(NOTE, JSON.stringify(note));
  };
  const reload = () => (handOverRefused(leaveNote) ? location.reload() : onFailure());
  if (document.hidden) document.addEventListener("visibilitychange", reload, { once: true });
  else reload();
}
