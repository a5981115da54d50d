// The key that a club's page was opened with, and the requests that it makes with that key.

import { dialog, make, part } from "./dom.js";
import { keyBehind } from "./memberships.js";
import { keyOf, post } from "./requests.js";

/** @type {string} */
export const key = keyBehind(keyOf(location.pathname));

/**
 * Shows a sentence where the reader is looking: in the dialog on top, or else on the page.
 * @param {string} text
 */
export function showNote(text) {
  for (const note of document.querySelectorAll(".note")) note.textContent = "";
  const inDialog = [...document.querySelectorAll("dialog[open] .note")].pop();
  (inDialog ?? part("#note")).textContent = text;
  if (text) inDialog?.scrollIntoView({ block: "nearest" });
}

/**
 * Opens a dialog, without the note that an earlier request has left.
 * @param {string} selector
 */
export function openDialog(selector) {
  dialog(selector).showModal();
  showNote("");
}

/**
 * Asks something of the club. Returns the answer, or null after showing why it was refused.
 * @param {string} action
 * @param {object} fields
 */
export async function ask(action, fields = {}) {
  const answer = await post(`${key}/${action}`, fields);
  showNote(answer.error ?? "");
  return answer.error ? null : answer;
}

/**
 * Saves one of the club's files. No link to it stands on the page, as that would show the key.
 * @param {string} name
 */
export function download(name) {
  make("a", { href: `${key}/${name}`, download: "" }).click();
}
