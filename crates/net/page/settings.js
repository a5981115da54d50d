// The organiser's dialog for the club itself: its name and terms, its door, its code and its end.

/** @import { OrganiserView } from "./messages.d.ts" */
import { ask, download, key, openDialog } from "./ask.js";
import { confirmFirst } from "./dialogs.js";
import { button, dialog, find, onSubmit, part, redraw, write } from "./dom.js";
import { folded, linkCard } from "./share.js";
import { TermsFields } from "./terms.js";
import { openTournament } from "./tournament.js";
import { language, say } from "./words.js";

const terms = new TermsFields(part("#usual-terms"));
const nameField = find("#new-club-name", HTMLInputElement);

/** @param {OrganiserView} view */
export function drawSettings(view) {
  write("#toggle-door", view.is_open ? say("club-close-door") : say("club-open-door"));
  part("#toggle-door").onclick = () => ask("door", { open: !view.is_open });
  part("#finish").hidden = view.pair === null && view.waiting_for === null;
  part("#start-another").hidden = view.pair === null || view.waiting_for !== null;
  part("#start-another").onclick = () => {
    dialog("#settings").close();
    openTournament(view);
  };
  part("#show-own-link").onclick = () => showOrganisersLink(view);
  redraw("#settings-links", [view.code, view.tournaments, language], function* () {
    yield folded(say("club-join-link"), linkCard(say("club-join-link"), view.code, [], view.join));
    const tables = view.tournaments.map((day, index) =>
      button(`${index + 1}. ${day}`, () => download(`standings-${index + 1}.csv`), "row"),
    );
    if (tables.length > 1) yield folded(say("club-earlier-standings"), ...tables);
  });
  part("#show-settings").onclick = () => {
    nameField.value = view.club;
    terms.draw(view.terms);
    openDialog("#settings");
  };
}

/**
 * The link stays folded away, as the screen may be on a projector.
 * @param {OrganiserView} view
 */
export function showOrganisersLink(view) {
  const card = linkCard(say("club-organisers-link"), key, [], view.join);
  part("#organisers-link").replaceChildren(folded(say("club-reveal-link"), card));
  dialog("#keep-link").showModal();
}

onSubmit("#settings-form", async () => {
  if (await ask("settings", { name: nameField.value, terms: terms.read() }))
    dialog("#settings").close();
});
part("#change-code").addEventListener("click", () =>
  confirmFirst(say("club-check-change-code"), say("club-change-code"), () => ask("code")),
);
part("#finish").addEventListener("click", () =>
  confirmFirst(say("club-check-finish"), say("club-finish"), async () => {
    if (await ask("finish")) dialog("#settings").close();
  }),
);
part("#erase").addEventListener("click", () =>
  confirmFirst(say("club-check-erase"), say("club-erase"), () => ask("erase")),
);
