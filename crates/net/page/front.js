// The front page of `wuzi serve`. It makes a game, and goes to the host's link, which shows the others.

/** @import { Choice } from "./messages.d.ts" */
import { find, make, part, write } from "./dom.js";
import { language, say, speak, words } from "./words.js";

const [size, line] = [find("#size", HTMLInputElement), find("#line", HTMLInputElement)];

/** @param {string} id */
function list(id) {
  return find(id, HTMLSelectElement);
}

/**
 * Keeps what was chosen, if it is still among the choices.
 * @param {string} id
 * @param {Choice<unknown>[]} choices
 */
function offer(id, choices) {
  const before = list(id).value;
  const options = choices.map(({ value, label }) => new Option(label, JSON.stringify(value)));
  list(id).replaceChildren(...options);
  list(id).selectedIndex = Math.max(
    0,
    options.findIndex((option) => option.value === before),
  );
}

/**
 * @param {string} id
 * @returns {unknown}
 */
function chosen(id) {
  return JSON.parse(list(id).value);
}

function draw() {
  offer("#rule", words().rules);
  const rule = words().rules.find(({ value }) => value === chosen("#rule"));
  offer("#opening", rule?.openings ?? []);
  offer("#clock", words().clocks);
  offer("#fouls", [
    { value: false, label: say("fouls-marked") },
    { value: true, label: say("strict") },
  ]);
  part("#fouls-field").hidden = !rule?.fouls;
  for (const [index, { value, label }] of words().games.entries()) {
    const isChosen =
      value.size === size.value && `${value.line}` === line.value && value.rule === rule?.value;
    const button = part("#games").children[index] ?? part("#games").appendChild(gameButton(value));
    button.textContent = label;
    button.setAttribute("aria-pressed", `${isChosen}`);
  }
}

/** @param {{ size: string, line: number, rule: string }} game */
function gameButton(game) {
  const onclick = () => {
    [size.value, line.value, list("#rule").value] = [
      game.size,
      `${game.line}`,
      JSON.stringify(game.rule),
    ];
    list("#opening").selectedIndex = 0;
    draw();
  };
  return make("button", { type: "button", onclick });
}

async function makeGame() {
  const body = JSON.stringify({
    size: size.value.normalize("NFKC"),
    line: line.valueAsNumber,
    rule: chosen("#rule"),
    opening_rule: chosen("#opening"),
    clock: chosen("#clock"),
    strict: chosen("#fouls"),
  });
  try {
    const answer = await fetch("games", {
      method: "POST",
      headers: { "Accept-Language": language },
      body,
    });
    /** @type {{ host?: string, error?: string }} */
    const { host, error } = await answer.json();
    write("#note", error ?? "");
    if (host) location.assign(`g/${host.split("/").pop()}`);
  } catch {
    write("#note", say("server-unreachable"));
  }
}

part("#terms").addEventListener("submit", (event) => {
  event.preventDefault();
  makeGame();
});
speak(draw).then(() => {
  draw();
  part("#terms").addEventListener("input", draw);
});
