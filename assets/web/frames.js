// The game draws only on input, or when it has asked to be woken.
//
// Workers load this module too, so it does not touch the document until it is called.

import { element } from "./dom.js";

let wake = () => {};
let halted = false;
/** The earliest request that is still to come. */
let alarm = { at: Infinity, cancel: () => {} };

/** The time for which the game had been in view when it last left it, and when it came back. */
let inView = { before: 0, since: /** @type {number | null} */ (null) };

/** The time for which the player could see the game. A game's clocks go by it. */
export function millisecondsInView() {
  return inView.before + (inView.since === null ? 0 : performance.now() - inView.since);
}

/** Stops or starts that time, after the page or its cover has been shown or hidden. */
function followView() {
  const isInView = !document.hidden && !halted && element("cover").hidden;
  inView = { before: millisecondsInView(), since: isInView ? performance.now() : null };
  if (isInView) wakeAfter(0);
}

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
  document.addEventListener("visibilitychange", followView);
  followView();
}

export function halt() {
  halted = true;
  followView();
}

export function isHalted() {
  return halted;
}
