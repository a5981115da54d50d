// The organiser's screen: the code to join by, and the buttons that run the evening.

/** @import { Bulletin, OrganiserView } from "./messages.d.ts" */
import { ask, download, key } from "./ask.js";
import { setControls } from "./bulletin.js";
import { confirmFirst } from "./dialogs.js";
import { find, make, part, redraw, write } from "./dom.js";
import { hideBehindCode, memberships, rememberClub, useKey } from "./memberships.js";
import { followRound } from "./preview.js";
import { openResult } from "./result.js";
import { drawRoster } from "./roster.js";
import { drawSettings, showOrganisersLink } from "./settings.js";
import { openTournament } from "./tournament.js";
import { language, say } from "./words.js";

/** @type {OrganiserView | null} */
let shown = null;
/** Some members are playing outside the tournament. */
let hasOtherGames = false;

/** @param {OrganiserView} view */
export function drawOrganiser(view) {
  const isNew = shown === null && !memberships()[view.id]?.organiser && view.players.length === 0;
  shown = view;
  rememberClub(view.id, { name: view.club, organiser: key });
  useKey(view.id, view.code);
  // Browsers limit how often a page may change its address.
  if (!location.pathname.endsWith(view.code)) hideBehindCode(view.code, key);
  drawDoor(view);
  drawButtons(view);
  drawRoster(view);
  drawSettings(view);
  const names = view.players.map(({ name, is_here }) => ({ name, is_here }));
  redraw("#names", names, () =>
    names.map(({ name, is_here }) => make("span", { className: is_here ? "here" : "" }, name)),
  );
  part("#nobody").hidden = names.length > 0;
  setControls({ earlierRounds: view.earlier_rounds, open: openResult });
  if (isNew) showOrganisersLink(view);
}

/** @param {Bulletin} bulletin */
export function followBoards(bulletin) {
  if (!shown) return;
  part("#club").toggleAttribute("data-paired", bulletin.round !== null);
  hasOtherGames = bulletin.friendly.length > 0;
  followRound(bulletin);
}

/** @param {OrganiserView} view */
function drawDoor(view) {
  const picture = find("#join-qr", HTMLImageElement);
  if (!picture.src.includes(view.code)) picture.src = `${view.code}/qr.svg`;
  picture.hidden = !view.is_open;
  write(
    "#join-link",
    view.is_open ? view.join.replace(/^https?:\/\//, "").replace(view.code, "") : "",
  );
  write("#join-code", view.is_open ? view.code : say("club-door-is-shut"));
  write("#headcount", view.headcount);
  part("#is-loopback").hidden = !view.is_loopback;
}

/** @param {OrganiserView} view */
function drawButtons(view) {
  const next = find("#next", HTMLButtonElement);
  write("#next", view.pair ?? say("club-start-tournament"));
  write("#waiting-for", view.waiting_for ?? "");
  next.disabled = view.waiting_for !== null;
  next.onclick = () => {
    if (!view.pair) openTournament(view);
    else if (hasOtherGames)
      confirmFirst(say("club-check-other-games"), view.pair, () => pair(next));
    else pair(next);
  };
  part("#take-back").hidden = !view.can_take_back;
  part("#all-games").hidden = !view.has_games;
  part("#save-standings").hidden = view.tournaments.length === 0;
}

/** @param {HTMLButtonElement} button */
async function pair(button) {
  button.disabled = true;
  await ask("rounds");
  if (shown) drawButtons(shown);
}

part("#all-games").addEventListener("click", () => download("games.sgf"));
part("#save-standings").addEventListener("click", () => download("standings.csv"));
addEventListener("beforeprint", () =>
  write("#printed-on", new Date().toLocaleDateString(language, { dateStyle: "long" })),
);
part("#print").addEventListener("click", () => print());
part("#take-back").addEventListener("click", () =>
  confirmFirst(say("club-check-take-back"), say("club-take-back"), () => ask("take-back")),
);
