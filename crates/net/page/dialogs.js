// What all dialogs share: a button that closes one, and the question that comes before a grave step.

import { dialog, part, write } from "./dom.js";

export function prepareDialogs() {
  for (const button of document.querySelectorAll("[data-closes]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}

export function closeDialogs() {
  for (const open of document.querySelectorAll("dialog")) open.close();
}

/**
 * Asks a question, and acts if the answer is the button with this label.
 * @param {string} question
 * @param {string} label
 * @param {() => unknown} act
 */
export function confirmFirst(question, label, act) {
  write("#check-text", question);
  write("#check-yes", label);
  part("#check-yes").onclick = act;
  dialog("#check").showModal();
}
