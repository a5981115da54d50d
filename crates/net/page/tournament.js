// The organiser's dialog that starts a tournament, and pairs its first round.

/** @import { OrganiserView, PlayerRow } from "./messages.d.ts" */
import { ask, openDialog } from "./ask.js";
import { dialog, find, make, onSubmit, part } from "./dom.js";
import { TermsFields } from "./terms.js";

const terms = new TermsFields(part("#tournament-terms"));
const system = find("#system", HTMLSelectElement);
const rounds = find("#rounds", HTMLInputElement);

/** @param {OrganiserView} view */
export function openTournament(view) {
  terms.draw(view.tournament_terms);
  rounds.value = `${view.usual_rounds}`;
  const entrants = view.players.map(({ player, name, is_expected }) => {
    const box = make("input", { type: "checkbox", checked: is_expected, value: `${player}` });
    return make("label", { className: "tick" }, box, name);
  });
  part("#entrants").replaceChildren(...entrants);
  part("#tick-all").onclick = () => tick(view.players);
  part("#tick-here").onclick = () => tick(view.players.filter((row) => row.is_here));
  openDialog("#tournament");
}

/** @param {PlayerRow[]} players The players to tick, and no others. */
function tick(players) {
  for (const box of part("#entrants").querySelectorAll("input")) {
    box.checked = players.some(({ player }) => `${player}` === box.value);
  }
}

async function start() {
  const unticked = document.querySelectorAll("#entrants input:not(:checked)");
  const started = await ask("tournament", {
    system: system.value,
    rounds: rounds.valueAsNumber,
    terms: terms.read(),
    real_boards: find("#real-boards", HTMLInputElement).checked,
    absent: [...unticked].map((box) => Number(box.getAttribute("value"))),
  });
  if (started && (await ask("rounds"))) dialog("#tournament").close();
}

system.addEventListener("change", () => {
  part("#rounds-field").hidden = system.value !== "swiss";
  rounds.disabled = system.value !== "swiss";
});
onSubmit("#tournament-form", start);
