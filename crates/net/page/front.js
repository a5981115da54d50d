// The front page of `wuzi serve`. It makes a game or a club, and leads back to one's own.

import { prepareCodeForm } from "./code-form.js";
import { button, find, make, onSubmit, part, remember, write } from "./dom.js";
import { memberships } from "./memberships.js";
import { keyOf, post } from "./requests.js";
import { TermsFields } from "./terms.js";
import { unfinishedGames } from "./unfinished.js";
import { say, speak } from "./words.js";

const terms = new TermsFields(part("#terms"));

function draw() {
  terms.draw();
  const links = [];
  for (const club of Object.values(memberships())) {
    if (club?.member) links.push(clubLink(club.name, club.member));
    if (club?.organiser) links.push(clubLink(say("club-organise", club.name), club.organiser));
  }
  for (const [token, label] of unfinishedGames()) {
    links.push(make("a", { href: `g/${token}`, className: "button" }, label));
  }
  part("#own").replaceChildren(...links);
}

/**
 * @param {string} label
 * @param {string} key
 */
function clubLink(label, key) {
  // A link would show its key to the room, under the pointer.
  return button(label, () => location.assign(`c/${key}`));
}

/** Makes a game, and goes to the host's seat. A host who does not play goes to the host's link. */
async function makeGame() {
  const { host, seats, error } = await post("games", terms.read());
  write("#note", error ?? "");
  if (!host || !seats) return;
  const colour = find("#colour", HTMLSelectElement).value;
  const isFirst = colour === "random" ? Math.random() < 0.5 : colour === "black";
  const own = colour === "neither" ? host : seats[isFirst ? 0 : 1];
  if (own !== host) remember(`host-${keyOf(own)}`, keyOf(host));
  location.assign(`g/${keyOf(own)}`);
}

async function makeClub() {
  const name = find("#club-name", HTMLInputElement).value;
  const { organiser, error } = await post("clubs", { name, terms: terms.read() });
  write("#club-note", error ?? "");
  if (organiser) location.assign(`c/${keyOf(organiser)}`);
}

onSubmit("#game-form", makeGame);
onSubmit("#club-form", makeClub);
prepareCodeForm("c/");
speak(draw).then(draw);
