// A button that has just appeared, or moved, takes no press for a moment. Otherwise a tap that was
// meant for whatever stood there before would agree to a draw, or start a rematch.

import { part } from "./dom.js";

const MOMENT = 700;

/**
 * Where each button stood when it was last in reach, and what it said.
 * @type {Map<Element, string>}
 */
let known = new Map();
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** The press that is under way began on a guarded button. */
let beganTooEarly = false;

/** @param {Element} element */
function guard(element) {
  element.setAttribute("aria-disabled", "true");
  clearTimeout(timers.get(element));
  const release = () => element.removeAttribute("aria-disabled");
  timers.set(element, setTimeout(release, MOMENT));
}

/** @param {HTMLElement} button */
function describe(button) {
  // Place names the point that is aimed at, and is the same button all the while.
  const label = button.id === "place" ? "" : button.textContent;
  return JSON.stringify([button.offsetLeft, button.offsetTop, label]);
}

function guardNewButtons() {
  const inReach = document.querySelector("dialog[open]") ?? part("#panel");
  /** @type {Map<Element, string>} */
  const present = new Map();
  for (const button of inReach.querySelectorAll("button, .button")) {
    if (!(button instanceof HTMLElement) || button.offsetParent === null) continue;
    // Stepping through the moves can do no harm.
    if (button.closest("#moves, #moment")) continue;
    present.set(button, describe(button));
    if (known.get(button) !== present.get(button)) guard(button);
  }
  known = present;
}

/** @param {Event} event */
function isGuarded({ target }) {
  return target instanceof Element && target.closest("[aria-disabled='true']") !== null;
}

/** @param {MouseEvent} event */
function dropEarlyClick(event) {
  // The click of a key or of a screen reader has no count, and no press before it.
  if (isGuarded(event) || (beganTooEarly && event.detail > 0)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  beganTooEarly = false;
}

export function guardButtons() {
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "hidden", "open"] };
  new MutationObserver(guardNewButtons).observe(document.body, changes);
  const notePress = (/** @type {Event} */ event) => {
    beganTooEarly = isGuarded(event);
  };
  addEventListener("pointerdown", notePress, true);
  addEventListener("click", dropEarlyClick, true);
  // The board lies under a dialog's buttons.
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => guard(part("#board")));
  }
}
