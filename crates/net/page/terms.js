// The fields that choose a game's terms. The server says what there is to choose, and checks it.

/** @import { Choice, Clock, Terms } from "./messages.d.ts" */
import { button, make } from "./dom.js";
import { say, words } from "./words.js";

const MINUTE = 60;
const DAY = 86_400;

/**
 * Fills a list, and keeps what was chosen if it is still among the choices.
 * @param {HTMLSelectElement} list
 * @param {Choice<unknown>[]} choices
 */
function offer(list, choices) {
  const before = list.value;
  list.replaceChildren(...choices.map(({ value, label }) => new Option(label, text(value))));
  list.value = before;
  list.selectedIndex = Math.max(0, list.selectedIndex);
}

/**
 * Returns the text that stands for a value in a list. A clock's fields may come in any order.
 * @param {unknown} value
 */
function text(value) {
  return JSON.stringify(value, ["per-move", "total", "seconds", "increment"]);
}

/**
 * @param {number} value
 * @param {number} min
 */
function numberField(value, min) {
  return make("input", { type: "number", required: true, min: `${min}`, value: `${value}` });
}

export class TermsFields {
  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
    this.size = make("input", { value: "15", required: true });
    this.line = Object.assign(numberField(5, 3), { max: "9" });
    this.rule = make("select", {});
    this.opening = make("select", {});
    this.fouls = make("select", {});
    this.clock = make("select", {});
    this.minutes = Object.assign(numberField(10, 0), { step: "any" });
    this.increment = numberField(0, 0);
    this.seconds = numberField(60, 1);
    this.days = numberField(2, 1);
    this.presets = make("div", { className: "buttons" });
    holder.addEventListener("input", () => this.update());
  }

  /**
   * Draws the fields in the page's language, set to these terms if any are given.
   * @param {Terms} [terms]
   */
  draw(terms) {
    /** @type {[string, HTMLElement][]} */
    const fields = [
      [say("board"), this.size],
      [say("line"), this.line],
      [say("rule"), this.rule],
      [say("opening-rule"), this.opening],
      [say("fouls"), this.fouls],
      [say("clock"), this.clock],
      [say("clock-minutes"), this.minutes],
      [say("clock-increment"), this.increment],
      [say("clock-seconds"), this.seconds],
      [say("page-clock-days"), this.days],
    ];
    const labels = fields.map(([label, field]) => make("label", {}, label, field));
    const presets = words().games.map(({ value, label }) =>
      button(label, () => this.preset(value)),
    );
    this.presets.replaceChildren(...presets);
    this.holder.replaceChildren(this.presets, make("div", { className: "fields" }, ...labels));
    offer(this.rule, words().rules);
    offer(this.fouls, [
      { value: false, label: say("fouls-marked") },
      { value: true, label: say("strict") },
    ]);
    offer(this.clock, [
      ...words().clocks,
      { value: "total", label: say("page-own-total") },
      { value: "seconds", label: say("page-own-seconds") },
      { value: "days", label: say("page-own-days") },
    ]);
    if (terms) this.set(terms);
    this.update();
  }

  /** @returns {Terms} */
  read() {
    return {
      size: this.size.value.normalize("NFKC"),
      line: this.line.valueAsNumber,
      rule: JSON.parse(this.rule.value),
      opening_rule: JSON.parse(this.opening.value),
      clock: this.readClock(),
      strict: JSON.parse(this.fouls.value),
    };
  }

  /** @returns {Clock | null} */
  readClock() {
    const chosen = JSON.parse(this.clock.value);
    if (chosen === "seconds") return { "per-move": { seconds: this.seconds.valueAsNumber } };
    if (chosen === "days") return { "per-move": { seconds: DAY * this.days.valueAsNumber } };
    if (chosen !== "total") return chosen;
    const seconds = Math.round(MINUTE * this.minutes.valueAsNumber);
    return { total: { seconds, increment: this.increment.valueAsNumber } };
  }

  /** @param {{ size: string, line: number | null, rule: string }} game */
  preset({ size, line, rule }) {
    this.size.value = size.replace(/^(\d+)x\1$/, "$1");
    this.line.value = `${line}`;
    this.rule.value = text(rule);
    this.opening.selectedIndex = 0;
    this.update();
  }

  /** @param {Terms} terms */
  set(terms) {
    this.preset(terms);
    this.opening.value = text(terms.opening_rule);
    this.fouls.value = text(terms.strict);
    this.clock.value = text(terms.clock);
    if (this.clock.selectedIndex >= 0 || !terms.clock) return;
    if ("total" in terms.clock) {
      this.clock.value = text("total");
      this.minutes.value = `${terms.clock.total.seconds / MINUTE}`;
      this.increment.value = `${terms.clock.total.increment}`;
    } else if (terms.clock["per-move"].seconds % DAY === 0) {
      this.clock.value = text("days");
      this.days.value = `${terms.clock["per-move"].seconds / DAY}`;
    } else {
      this.clock.value = text("seconds");
      this.seconds.value = `${terms.clock["per-move"].seconds}`;
    }
  }

  /** Shows the fields that the rule and the kind of clock call for. */
  update() {
    const rule = words().rules.find(({ value }) => text(value) === this.rule.value);
    offer(this.opening, rule?.openings ?? []);
    const clock = JSON.parse(this.clock.value);
    /** @type {[HTMLInputElement | HTMLSelectElement, boolean][]} */
    const optional = [
      [this.fouls, rule?.fouls ?? false],
      [this.minutes, clock === "total"],
      [this.increment, clock === "total"],
      [this.seconds, clock === "seconds"],
      [this.days, clock === "days"],
    ];
    for (const [field, isWanted] of optional) {
      field.disabled = !isWanted;
      field.parentElement?.toggleAttribute("hidden", !isWanted);
    }
    for (const [index, { value }] of words().games.entries()) {
      const isBoard = value.size === this.size.value && `${value.line}` === this.line.value;
      const isChosen = isBoard && value.rule === rule?.value;
      this.presets.children[index]?.setAttribute("aria-pressed", `${isChosen}`);
    }
  }
}
