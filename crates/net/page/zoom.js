// Zooming a large board: by its buttons, a pinch, or the wheel with Ctrl. The browser scrolls it.

/** @import { Board, Point } from "./messages.d.ts" */
import { extent, hasButtons } from "./board.js";
import { find, part } from "./dom.js";

/** The board is zoomed in no further than to cells of this many pixels. */
const LARGEST_CELL = 56;
const STEP = 1.6;

export class Zoom {
  constructor() {
    this.window = part("#window");
    this.factor = 1;
    /** @type {Board | null} */
    this.board = null;
    this.fingerGap = 0;
    part("#zoom-in").addEventListener("click", () => this.by(STEP));
    part("#zoom-out").addEventListener("click", () => this.by(1 / STEP));
    this.window.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.window.addEventListener("touchstart", (event) => this.pinch(event), { passive: true });
    this.window.addEventListener("touchmove", (event) => this.pinch(event), { passive: false });
    addEventListener("resize", () => this.by(1));
  }

  /** @param {Board} board */
  follow(board) {
    const isNew = board.width !== this.board?.width || board.height !== this.board?.height;
    const moved = `${board.last}` !== `${this.board?.last}` && board.last;
    this.board = board;
    part("#zoom").hidden = hasButtons(board);
    if (isNew) this.by(0);
    else if (moved) this.reveal(moved);
  }

  /** In pixels. */
  cell() {
    return this.board ? part("#board").getBoundingClientRect().width / extent(this.board).width : 1;
  }

  /**
   * What is at `x` and `y` of the screen stays there.
   * @param {number} ratio
   * @param {number} [x]
   * @param {number} [y]
   */
  by(ratio, x, y) {
    const [frame, before] = [
      this.window.getBoundingClientRect(),
      part("#board").getBoundingClientRect(),
    ];
    const [atX, atY] = [x ?? frame.x + frame.width / 2, y ?? frame.y + frame.height / 2];
    const most = (this.factor * LARGEST_CELL) / this.cell();
    this.factor = Math.max(1, Math.min(this.factor * ratio, most));
    part("#board").style.setProperty("--zoom", `${this.factor}`);
    const after = part("#board").getBoundingClientRect();
    const scale = after.width / before.width;
    this.window.scrollBy(
      after.x + (atX - before.x) * scale - atX,
      after.y + (atY - before.y) * scale - atY,
    );
    find("#zoom-out", HTMLButtonElement).disabled = this.factor === 1;
    find("#zoom-in", HTMLButtonElement).disabled = this.cell() > LARGEST_CELL - 1;
  }

  /**
   * Where a point is on the screen.
   * @param {Board} board
   * @param {Point} point
   * @returns {[number, number]}
   */
  placeOf(board, [x, y]) {
    const [corner, { left, top }] = [part("#board").getBoundingClientRect(), extent(board)];
    return [corner.x + (left + x + 0.5) * this.cell(), corner.y + (top + y + 0.5) * this.cell()];
  }

  /**
   * Brings a point to the middle, if it is out of sight or nearly.
   * @param {Point} point
   */
  reveal(point) {
    if (!this.board) return;
    const [[x, y], frame] = [this.placeOf(this.board, point), this.window.getBoundingClientRect()];
    const [dx, dy] = [x - frame.x - frame.width / 2, y - frame.y - frame.height / 2];
    const gap = Math.min(frame.width / 2 - Math.abs(dx), frame.height / 2 - Math.abs(dy));
    if (gap < this.cell()) this.window.scrollBy(dx, dy);
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.by(
      Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 100),
      event.clientX,
      event.clientY,
    );
  }

  /** @param {TouchEvent} event */
  pinch(event) {
    const [a, b] = event.touches;
    if (!a || !b) return;
    const gap = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.type === "touchmove" && this.fingerGap > 0) {
      if (event.cancelable) event.preventDefault();
      this.by(gap / this.fingerGap, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    }
    this.fingerGap = gap;
  }
}
