// What someone who has only the club's code sees: a field for their name.

/** @import { GuestView } from "./messages.d.ts" */
import { ask, key } from "./ask.js";
import { find, onSubmit, part, recall, remember } from "./dom.js";
import { forgetKey, memberships, rememberClub } from "./memberships.js";
import { keyOf } from "./requests.js";

const nameField = find("#own-name", HTMLInputElement);
nameField.value = recall("name") ?? "";
/** @type {GuestView | null} */
let club = null;

/** @param {GuestView} view */
export function drawGuest(view) {
  const known = memberships()[view.id];
  club = view;
  if (known?.member) returnAsMember(known.member);
  part("#join").hidden = !view.is_open;
  part("#door-is-closed").hidden = view.is_open;
  part("#organise").hidden = !known?.organiser;
  part("#organise").onclick = () => location.assign(known?.organiser ?? "");
}

/**
 * Goes to the link that this browser remembers, unless the organiser has taken that away.
 * @param {string} member
 */
async function returnAsMember(member) {
  const answer = await fetch(member).catch(() => null);
  if (answer?.ok) location.replace(member);
  else if (answer?.status === 404) forgetKey(member);
}

onSubmit("#join", async () => {
  const answer = await ask("players", { name: nameField.value });
  if (!answer?.link) return;
  remember("name", nameField.value);
  if (club) rememberClub(club.id, { name: club.club, code: key, member: keyOf(answer.link) });
  location.replace(keyOf(answer.link));
});
