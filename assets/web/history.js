// While the game has a way back, the history has one entry more, for Back to take.

import { wakeAfter } from "./frames.js";

const MARK = "wuzi";

let isListening = false;
let wasPressed = false;
/** The game has asked for the step back itself. */
let isDropping = false;

/** @param {boolean} hasWayBack */
export function catchBack(hasWayBack) {
  if (!isListening) {
    isListening = true;
    addEventListener("popstate", () => {
      [wasPressed, isDropping] = [!isDropping && history.state !== MARK, false];
      wakeAfter(0);
    });
  }
  if (wasPressed) {
    wasPressed = false;
    return true;
  }
  if (isDropping || hasWayBack === (history.state === MARK)) return false;
  isDropping = !hasWayBack;
  if (hasWayBack) history.pushState(MARK, "");
  else history.back();
  return false;
}
