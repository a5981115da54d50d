// The organiser's list of players, and what can be done about one of them.

/** @import { OrganiserView, PlayerRow } from "./messages.d.ts" */
import { ask, key, openDialog, showNote } from "./ask.js";
import { confirmFirst } from "./dialogs.js";
import { button, dialog, find, make, onSubmit, part, redraw, write } from "./dom.js";
import { post } from "./requests.js";
import { folded, linkCard } from "./share.js";
import { language, say } from "./words.js";

const newNames = find("#new-names", HTMLTextAreaElement);
const nameField = find("#player-name", HTMLInputElement);
const attendance = find("#player-attendance", HTMLSelectElement);

/** @type {OrganiserView | null} */
let view = null;
/** The number of the player whose dialog was opened last. */
let player = -1;

/** @param {OrganiserView} next */
export function drawRoster(next) {
  view = next;
  part("#drop-absent").hidden = next.pair === null || absentees().length === 0;
  if (dialog("#players").open)
    redraw("#roster", [next.players, language], () => next.players.map(row));
  const chosen = next.players.find((row) => row.player === player);
  if (!chosen) return dialog("#player").close();
  write("#player-title", chosen.name);
  redraw("#player-link", [chosen.link, language], () => [
    folded(
      say("club-give-link"),
      linkCard(
        say("club-link-help"),
        chosen.link,
        [button(say("club-new-link"), replaceLink)],
        next.join,
      ),
    ),
  ]);
}

/** @param {PlayerRow} shown */
function row(shown) {
  const presence = shown.is_here ? say("club-here") : shown.has_phone ? "" : say("club-no-phone");
  const absence = { playing: "", "sitting-out": say("club-sits-out"), away: say("club-away") };
  const state = [presence, absence[shown.attendance]].filter(Boolean).join(" · ");
  const made = button(shown.name, () => openPlayer(shown), "row");
  made.append(make("span", { className: "caption" }, `${state} ›`));
  return made;
}

/** @param {PlayerRow} shown */
function openPlayer(shown) {
  player = shown.player;
  nameField.value = shown.name;
  attendance.value = shown.attendance;
  if (view) drawRoster(view);
  part("#player-link details").removeAttribute("open");
  openDialog("#player");
}

function replaceLink() {
  confirmFirst(say("club-check-new-link"), say("club-new-link"), () => ask("new-link", { player }));
}

/** Adds a player for each line. The names that are refused stay in the field. */
async function addPlayers() {
  const refused = [];
  for (const name of newNames.value.split("\n").filter((name) => name.trim())) {
    const { why, error } = await post(`${key}/players`, { name });
    if (error)
      refused.push({ name, error: why === "name-taken" ? say("club-has-name", name) : error });
  }
  newNames.value = refused.map(({ name }) => name).join("\n");
  showNote([...new Set(refused.map(({ error }) => error))].join(" "));
}

/** Returns the members who would be paired, and whose phones are not connected. */
function absentees() {
  const isAbsent = (/** @type {PlayerRow} */ row) => row.has_phone && !row.is_here;
  return view?.players.filter((row) => isAbsent(row) && row.attendance !== "away") ?? [];
}

function dropAbsentees() {
  const absent = absentees();
  const question = say("club-check-drop-absent", absent.map(({ name }) => name).join(", "));
  confirmFirst(question, say("club-drop-absent"), async () => {
    for (const { player } of absent) await ask("attendance", { player, attendance: "away" });
  });
}

part("#show-players").addEventListener("click", () => {
  openDialog("#players");
  if (view) drawRoster(view);
});
part("#drop-absent").addEventListener("click", dropAbsentees);
onSubmit("#add-players", addPlayers);
onSubmit("#rename", async () => {
  if (await ask("rename", { player, name: nameField.value })) dialog("#player").close();
});
attendance.addEventListener("change", () =>
  ask("attendance", { player, attendance: attendance.value }),
);
part("#remove").addEventListener("click", () => {
  const question = say("club-check-remove", part("#player-title").textContent ?? "");
  confirmFirst(question, say("club-remove"), () => ask("remove", { player }));
});
