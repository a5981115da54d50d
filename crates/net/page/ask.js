// The key that a club's page was opened with, and the requests that it makes with that key.

import { part } from "./dom.js";
import { keyOf, post } from "./requests.js";

/**
 * The organiser's key is kept out of the address, which a projector would show to the whole room.
 * @type {string}
 */
export const key = history.state?.organiser ?? keyOf(location.pathname);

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
 * Asks something of the club. Returns the answer, or null after showing why it was refused.
 * @param {string} action
 * @param {object} fields
 */
export async function ask(action, fields = {}) {
  const answer = await post(`${key}/${action}`, fields);
  showNote(answer.error ?? "");
  return answer.error ? null : answer;
}
