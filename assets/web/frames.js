// The game draws only on input, or when it has asked to be woken.

import { element } from "./dom.js";

let wake = () => {};
let halted = false;
/** The earliest request that is still to come. */
let alarm = { at: Infinity, cancel: () => {} };

/** @param {() => void} startFrame */
export function onWake(startFrame) {
  wake = startFrame;
}

/** @param {number} milliseconds */
export function wakeAfter(milliseconds) {
  const at = performance.now() + milliseconds;
  if (at >= alarm.at) return;
  alarm.cancel();
  const ring = () => {
    alarm = { at: Infinity, cancel: () => {} };
    if (!halted) wake();
  };
  if (milliseconds === 0) {
    const id = requestAnimationFrame(ring);
    alarm = { at, cancel: () => cancelAnimationFrame(id) };
  } else {
    const id = setTimeout(ring, Math.ceil(milliseconds));
    alarm = { at, cancel: () => clearTimeout(id) };
  }
}

export function showGame() {
  if (halted || element("cover").hidden) return;
  element("cover").hidden = true;
  element("game").focus();
}

export function halt() {
  halted = true;
}

export function isHalted() {
  return halted;
}
