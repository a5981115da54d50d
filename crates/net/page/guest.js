// What someone who has only the club's code sees: a field for their name.

/** @import { GuestView } from "./messages.d.ts" */
import { ask, key } from "./ask.js";
import { find, onSubmit, part, recall, remember } from "./dom.js";
import { forgetKey, memberships } from "./memberships.js";
import { keyOf } from "./requests.js";

const nameField = find("#own-name", HTMLInputElement);
nameField.value = recall("name") ?? "";

/** @param {GuestView} view */
export function drawGuest(view) {
  const known = memberships()[view.id];
  if (known?.member) returnAsMember(known.member);
  part("#join").hidden = !view.is_open;
  part("#door-is-closed").hidden = view.is_open;
  const organise = find("#organise", HTMLAnchorElement);
  organise.hidden = !known?.organiser;
  organise.href = known?.organiser ?? "";
}

/**
 * Goes to the link that this browser remembers, unless the organiser has taken that away.
 * @param {string} member
 */
async function returnAsMember(member) {
  const answer = await fetch(member).catch(() => null);
  if (answer?.ok) goTo(member);
  else if (answer?.status === 404) forgetKey(member);
}

/**
 * Goes to a member's link. The tab keeps the code, for the next person at a shared computer.
 * @param {string} member
 */
function goTo(member) {
  history.replaceState({ ...history.state, code: key }, "", member);
  location.reload();
}

onSubmit("#join", async () => {
  const answer = await ask("players", { name: nameField.value });
  if (!answer?.link) return;
  remember("name", nameField.value);
  goTo(keyOf(answer.link));
});
