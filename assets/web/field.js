// The page's own text field, which lies over the game's open one.

import { element, put } from "./dom.js";

/**
 * @typedef {object} Field As in src/platform/browser/field.rs.
 * @property {string} id
 * @property {string} label
 * @property {string} text
 * @property {number[]} place
 * @property {number} textSize
 * @property {[string, string]} colors
 * @property {boolean} hasLines
 * @property {boolean} isProse
 */

/** @type {Field | null} */
let shown = null;

function box() {
  return /** @type {HTMLTextAreaElement} */ (element("field"));
}

/**
 * @param {(text: string) => void} hearText
 * @param {(key: string, shift: boolean, command: boolean) => void} hearKey
 */
export function onTyping(hearText, hearKey) {
  box().addEventListener("input", () => hearText(box().value));
  box().addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey;
    const isNewLine = key === "Enter" && shiftKey && shown?.hasLines;
    const isGames = ["Enter", "Escape", "Tab"].includes(key) || (command && key === "s");
    if (event.isComposing || isNewLine || !isGames) return;
    event.preventDefault();
    // A text that is refused stays, to be typed over.
    if (key === "Enter" && !shown?.isProse) box().select();
    hearKey(key, shiftKey, command);
  });
}

/** @param {string} json */
export function showField(json) {
  /** @type {Field | null} */
  const field = JSON.parse(json);
  const [it, isNew] = [box(), field?.id !== shown?.id];
  if (!field && isNew) element("game").focus();
  [shown, it.hidden] = [field, !field];
  if (!field) return;
  const [color, background] = field.colors;
  put(it, field.place);
  Object.assign(it.style, { color, background, fontSize: `${field.textSize}px` });
  if (isNew || document.activeElement !== it) it.value = field.text;
  if (!isNew) return;
  it.placeholder = it.ariaLabel = field.label;
  it.wrap = field.hasLines ? "soft" : "off";
  it.enterKeyHint = "done";
  it.autocapitalize = field.isProse ? "sentences" : "off";
  it.focus();
  it.setSelectionRange(field.isProse ? it.value.length : 0, it.value.length);
}
