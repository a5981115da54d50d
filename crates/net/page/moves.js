// The list of moves, and stepping through them.

/** @import { View } from "./messages.d.ts" */
import { pointName } from "./board.js";
import { button, find, part, redraw } from "./dom.js";
import { language, say } from "./words.js";

/** The list has no more moves than this on each side of the one that is shown. */
const REACH = 150;

export class MoveList {
  /** @param {() => void} stepped Draws the page again. */
  constructor(stepped) {
    this.stepped = stepped;
    this.length = 0;
    /** The reader has no use for the arrow keys on the board. */
    this.hasArrows = false;
    /**
     * How many moves are on the board, or null for all of them.
     * @type {number | null}
     */
    this.count = null;
    part("#step-back").addEventListener("click", () => this.goTo(this.shownCount() - 1));
    part("#step-on").addEventListener("click", () => this.goTo(this.shownCount() + 1));
    addEventListener("keydown", (event) => this.key(event), true);
  }

  shownCount() {
    return this.count ?? this.length;
  }

  /** @param {number} count */
  goTo(count) {
    this.count = count >= this.length ? null : Math.max(0, count);
    this.stepped();
  }

  /**
   * Returns the view with the later stones taken off its board.
   * @param {View} view
   * @returns {View}
   */
  rewind(view) {
    if (this.count === null) return view;
    const points = [...view.board.points];
    for (const point of view.moves.slice(this.count)) {
      if (point) points[point[1] * view.board.width + point[0]] = ".";
    }
    const last = view.moves[this.count - 1] ?? null;
    const marks = { line: [], offers: [], forbidden: [], square: null };
    return {
      ...view,
      aim: null,
      board: { ...view.board, ...marks, points: points.join(""), last },
    };
  }

  /** @param {View} view */
  draw(view) {
    this.length = view.moves.length;
    this.hasArrows = view.actions.length === 0;
    const shown = this.shownCount();
    const first = Math.max(0, shown - REACH);
    const listed = view.moves.slice(first, shown + REACH);
    redraw("#move-list", [first, listed, language], () =>
      listed.map((point, index) => {
        const number = first + index + 1;
        const name = point ? pointName(view.board, point) : say("page-passed");
        return button(`${number} ${name}`, () => this.goTo(number));
      }),
    );
    const list = part("#move-list");
    for (const [index, child] of [...list.children].entries()) {
      const isShown = first + index + 1 === shown;
      child.setAttribute("aria-current", `${isShown}`);
      if (isShown && child instanceof HTMLElement) {
        list.scrollLeft = child.offsetLeft - (list.clientWidth - child.offsetWidth) / 2;
        list.scrollTop = child.offsetTop - list.clientHeight / 2;
      }
    }
    find("#step-back", HTMLButtonElement).disabled = shown === 0;
    find("#step-on", HTMLButtonElement).disabled = this.count === null;
  }

  /**
   * The arrow keys aim at the board for a player, so for them they step only inside the list.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const target = event.target;
    if (!(target instanceof Element) || event.altKey || target.closest("input, dialog, #board"))
      return;
    if (!this.hasArrows && !target.closest("#moves")) return;
    const shown = this.shownCount();
    const count = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: this.length }[
      event.key
    ];
    if (count === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.goTo(count);
  }
}
