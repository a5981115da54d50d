// Choosing a point. A touch aims and a second confirms; a mouse or the keys place at once.

/** @import { Board, Point, View } from "./messages.d.ts" */
import { describe, drawAim, hasButtons, isAmong, pointAt, pointName } from "./board.js";
import { find, part, write } from "./dom.js";
import { say } from "./words.js";
import { Zoom } from "./zoom.js";

/** A finger on cells narrower than this zooms in on them. */
const SMALLEST_CELL = 14;
const FINGER_CELL = 28;
/** @type {Record<string, Point | undefined>} */
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Pointing {
  /** @param {(point: Point) => void} choose */
  constructor(choose) {
    this.choose = choose;
    this.zoom = new Zoom();
    /** @type {View | null} */
    this.view = null;
    /** @type {Point | null} */
    this.point = null;
    /** @type {"finger" | "mouse" | "keys"} */
    this.style = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
    /** The point has been sent, and its stone is shown faintly until the server answers. */
    this.isSent = false;
    let isTouch = false;
    const board = part("#board");
    board.addEventListener("pointerdown", (event) => {
      isTouch = event.pointerType !== "mouse";
    });
    // The click of a key or of a screen reader has no count.
    board.addEventListener("click", (event) => this.click(event, isTouch && event.detail > 0));
    board.addEventListener("pointermove", (event) => this.hover(event));
    board.addEventListener("pointerleave", () => this.style === "mouse" && this.aim(null, "mouse"));
    board.addEventListener("focusin", (event) => this.focus(event));
    addEventListener("keydown", (event) => this.key(event));
    part("#place").addEventListener("click", () => this.confirm());
  }

  /** @param {View} view */
  follow(view) {
    const [old, { width, height, points }] = [this.view?.board, view.board];
    const hasMoved = this.style === "finger" && (old?.points !== points || !view.aim);
    if (hasMoved || old?.width !== width || old?.height !== height) this.point = null;
    this.view = view;
    this.zoom.follow(view.board);
    this.draw();
  }

  answered() {
    this.isSent = false;
    this.aim(this.style === "finger" ? null : this.point, this.style);
  }

  /**
   * @param {Point | null} point
   * @param {"finger" | "mouse" | "keys"} style
   */
  aim(point, style) {
    if (this.isSent) return;
    [this.point, this.style] = [point, style];
    this.draw();
  }

  confirm() {
    if (!this.point || !this.view?.aim || this.isSent) return;
    this.isSent = true;
    this.choose(this.point);
    this.draw();
  }

  draw() {
    if (!this.view) return;
    const { point, style, view } = this;
    const isForbidden = isAmong(view.board.forbidden, point);
    drawAim(
      view.board,
      point && { point, style, color: isForbidden ? undefined : view.aim?.color },
    );
    const place = find("#place", HTMLButtonElement);
    const isWanted = view.aim !== null || view.question !== null || view.answers.length === 0;
    place.hidden = style !== "finger" || view.actions.length === 0 || !isWanted;
    place.classList.toggle("idle", !view.aim);
    place.disabled = !point || this.isSent || isForbidden;
    const label = point && view.aim?.label.replace("{point}", pointName(view.board, point));
    write(
      "#place",
      point && isForbidden ? describe(view.board, point) : (label ?? say("touch-help")),
    );
    // Tab comes to one point of the board.
    const stop = this.buttonAt(view.board, point ?? centre(view.board));
    for (const other of document.querySelectorAll("#points [tabindex='0']"))
      other.setAttribute("tabindex", "-1");
    stop?.setAttribute("tabindex", "0");
  }

  /**
   * @param {Board} board
   * @param {Point} point
   */
  buttonAt(board, [x, y]) {
    return part("#points").children[y * board.width + x];
  }

  /**
   * @param {Board} board
   * @param {MouseEvent} event
   * @returns {Point | null}
   */
  pointOf(board, { target, clientX, clientY }) {
    const pressed = pointOfButton(board, target);
    if (pressed) return pressed;
    const [[left, top], cell] = [this.zoom.placeOf(board, [0, 0]), this.zoom.cell()];
    const [x, y] = [
      Math.floor((clientX - left) / cell + 0.5),
      Math.floor((clientY - top) / cell + 0.5),
    ];
    return x >= 0 && y >= 0 && x < board.width && y < board.height ? [x, y] : null;
  }

  /**
   * @param {MouseEvent} event
   * @param {boolean} isTouch
   */
  click(event, isTouch) {
    const point = this.view && this.pointOf(this.view.board, event);
    if (!point || !this.view) return;
    const isSecond = this.style === "finger" && `${point}` === `${this.point}`;
    if (isTouch && this.zoom.cell() < SMALLEST_CELL && !hasButtons(this.view.board)) {
      this.zoom.by(FINGER_CELL / this.zoom.cell(), event.clientX, event.clientY);
    }
    if (!this.view.aim) return;
    this.aim(point, isTouch ? "finger" : event.detail > 0 ? "mouse" : "keys");
    if (isSecond || !isTouch) this.confirm();
  }

  /** @param {FocusEvent} event */
  focus({ target }) {
    if (!this.view || !(target instanceof Element) || !target.matches(":focus-visible")) return;
    const { board } = this.view;
    this.aim(pointOfButton(board, target) ?? this.point ?? centre(board), "keys");
  }

  /** @param {PointerEvent} event */
  hover(event) {
    if (event.pointerType === "mouse" && this.view)
      this.aim(this.pointOf(this.view.board, event), "mouse");
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [board, step, target] = [this.view?.board, STEPS[event.key], event.target];
    if (!board || event.altKey || (target instanceof Element && target.closest("input, dialog")))
      return;
    if (step) {
      const from = pointOfButton(board, target) ?? this.point;
      const [x, y] = from ? [from[0] + step[0], from[1] + step[1]] : centre(board);
      /** @type {Point} */
      const point = [(x + board.width) % board.width, (y + board.height) % board.height];
      const button = this.buttonAt(board, point);
      this.aim(point, "keys");
      (button instanceof HTMLElement ? button : part("#board")).focus({ preventScroll: true });
      this.zoom.reveal(point);
      if (!button) write("#cursor", describe(board, point));
      event.preventDefault();
    } else if (target === part("#board") && (event.key === "Enter" || event.key === " ")) {
      this.confirm();
      event.preventDefault();
    }
  }
}

/**
 * @param {Board} board
 * @returns {Point}
 */
function centre(board) {
  return [board.width >> 1, board.height >> 1];
}

/**
 * Null if the target is not one of the board's buttons.
 * @param {Board} board
 * @param {EventTarget | null} target
 */
function pointOfButton(board, target) {
  const index = target instanceof Element ? [...part("#points").children].indexOf(target) : -1;
  return index >= 0 ? pointAt(board, index) : null;
}
