// The history has an entry for each step that the game can go back, with its number as its state.

import { wakeAfter } from "./frames.js";

let isListening = false;
let wasPressed = false;
/** The game has asked for the step back itself. */
let isDropping = false;
/** An entry added after Back, with no touch between, makes Chromium's next Back leave the site. */
let wasTouched = false;
let lastSteps = 0;

function entries() {
  return Number(history.state);
}

function listen() {
  addEventListener("popstate", () => {
    if (!isDropping && entries() < lastSteps) [wasPressed, wasTouched] = [true, false];
    isDropping = false;
    wakeAfter(0);
  });
  for (const event of ["pointerup", "keydown"]) {
    addEventListener(event, () => (wasTouched = true), { capture: true });
  }
}

/** @param {number} steps */
export function catchBack(steps) {
  if (!isListening) listen();
  [isListening, lastSteps] = [true, steps];
  if (wasPressed) {
    wasPressed = false;
    return true;
  }
  if (isDropping) return false;
  isDropping = steps < entries();
  if (isDropping) history.go(steps - entries());
  else if (wasTouched) for (let n = entries() + 1; n <= steps; n++) history.pushState(n, "");
  return false;
}
