// Draws the board. In the picture a cell is one unit wide, and a point's place is its coordinates.

/** @import { Board, Color, Moment, Point } from "./messages.d.ts" */
import { find, make, part, redraw, shape } from "./dom.js";
import { say } from "./words.js";

/** A larger board has no button for each point. */
const BUTTON_SIDE = 20;
/** @type {Record<string, Color | undefined>} */
const COLORS = { b: "black", w: "white" };

/** @param {Board} board */
export function hasButtons(board) {
  return Math.max(board.width, board.height) <= BUTTON_SIDE;
}

/**
 * The room around the cells. Coordinates are written at the left and the bottom.
 * @param {Board} board
 */
export function extent({ width, height, cells }) {
  const [labels, rim] = [cells ? 0.1 : 0.6, 0.1];
  return { left: labels, top: rim, width: width + labels + rim, height: height + labels + rim };
}

/**
 * A, B, ... Z, AA.
 * @param {number} index
 * @returns {string}
 */
function letters(index) {
  return (
    (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") +
    String.fromCharCode(65 + (index % 26))
  );
}

/**
 * @param {Board} board
 * @param {Point} point
 */
export function pointName(board, [x, y]) {
  return `${letters(x)}${board.height - y}`;
}

/**
 * @param {Board} board
 * @param {Point} point
 */
export function stoneAt(board, [x, y]) {
  return COLORS[board.points.charAt(y * board.width + x)];
}

/**
 * @param {Board} board
 * @param {number} index
 * @returns {Point}
 */
export function pointAt(board, index) {
  return [index % board.width, Math.floor(index / board.width)];
}

/**
 * @param {Point[]} points
 * @param {Point | null} point
 */
export function isAmong(points, point) {
  return points.some((other) => `${other}` === `${point}`);
}

/**
 * What a screen reader says: the coordinate, and then what is there.
 * @param {Board} board
 * @param {Point} point
 */
export function describe(board, point) {
  const signs = board.cells
    ? { black: "X", white: "O" }
    : { black: say("black"), white: say("white") };
  const stone = stoneAt(board, point);
  const marks = [
    isAmong(board.offers, point) && say("offered-point"),
    isAmong(board.forbidden, point) && say("forbidden-point"),
  ];
  return [pointName(board, point), stone && signs[stone], ...marks].filter(Boolean).join(", ");
}

/**
 * @param {Point} point
 * @param {number} arm
 */
function cross([x, y], arm) {
  return `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
}

/**
 * @param {Board} board
 * @param {Point} point
 * @param {Color} color
 */
function piece(board, [cx, cy], color, kind = "") {
  if (!board.cells) return shape("circle", { cx, cy, r: 0.47, class: `stone ${color} ${kind}` });
  const style = `sign ${color} ${kind}`;
  if (color === "black") return shape("path", { d: cross([cx, cy], 0.24), class: style });
  return shape("circle", { cx, cy, r: 0.27, class: style });
}

/** @param {Board} board */
function* lines({ width, height, cells, stars }) {
  const [first, reach] = cells ? [0.5, 0.42] : [0, 0];
  let d = "";
  for (let x = first; x <= width - 1; x++) d += `M${x} ${-reach}V${height - 1 + reach}`;
  for (let y = first; y <= height - 1; y++) d += `M${-reach} ${y}H${width - 1 + reach}`;
  yield shape("path", { d, class: cells ? "bars" : "grid" });
  if (cells) return;
  for (const [cx, cy] of stars) yield shape("circle", { cx, cy, r: 0.1, class: "ink" });
  for (let x = 0; x < width; x++)
    yield shape("text", { x, y: height - 0.2, class: "ink" }, letters(x));
  for (let y = 0; y < height; y++)
    yield shape("text", { x: -0.78, y, class: "ink" }, `${height - y}`);
}

/** @param {Board} board */
function* stones(board) {
  for (const { index, 0: letter } of board.points.matchAll(/[bw]/g)) {
    yield piece(board, pointAt(board, index), letter === "b" ? "black" : "white");
  }
}

/** @param {Board} board */
function* marks(board) {
  const { square, last, line } = board;
  if (square) {
    const [x, y] = [(board.width >> 1) - square / 2, (board.height >> 1) - square / 2];
    yield shape("rect", { x, y, width: square, height: square, rx: 0.15, class: "square" });
  }
  for (const [index, [x, y]] of board.offers.entries()) {
    yield piece(board, [x, y], "black", "ghost");
    yield shape("text", { x, y, class: "letter" }, letters(index));
  }
  for (const point of board.forbidden) yield shape("path", { d: cross(point, 0.2), class: "mark" });
  if (line.length > 0) yield shape("path", { d: `M${line.join("L")}`, class: "mark won" });
  else if (last && !board.cells)
    yield shape("circle", { cx: last[0], cy: last[1], r: 0.14, class: "last" });
}

/**
 * The buttons stay while the board's size does, so the focus stays too.
 * @param {Board} board
 */
function drawButtons(board) {
  const count = hasButtons(board) ? board.points.length : 0;
  const button = () => make("button", { type: "button", tabIndex: -1 });
  redraw("#points", [board.width, board.height], () => Array.from({ length: count }, button));
  for (const [index, child] of [...part("#points").children].entries()) {
    child.setAttribute("aria-label", describe(board, pointAt(board, index)));
  }
  part("#board").setAttribute("role", count > 0 ? "group" : "application");
  part("#board").tabIndex = count > 0 ? -1 : 0;
}

/** @param {Moment} moment */
function* bands({ lines, is_threat }) {
  const mood = is_threat ? "" : "won";
  for (const line of lines) {
    const ordered = [...line].sort(([ax, ay], [bx, by]) => ax - bx || ay - by);
    yield shape("path", { d: `M${ordered.join("L")}`, class: `mark band ${mood}` });
  }
}

/** @param {Moment} moment */
function* momentMarks({ is_threat, played, is_blow, better, danger }) {
  const mood = is_threat ? "" : "won";
  if (played) {
    const [cx, cy] = played;
    yield shape("circle", { cx, cy, r: 0.5, class: `mark ${is_blow ? mood : ""}` });
  }
  if (danger) yield shape("path", { d: `M${danger}m0-.3l.3.3-.3.3-.3-.3z`, class: "mark" });
  if (better) {
    yield shape("circle", { cx: better[0], cy: better[1], r: 0.42, class: "tick-disc" });
    yield shape("path", { d: `M${better}m-.2 0l.14.16.27-.32`, class: "mark tick-sign" });
  }
}

/** Returns the parts of an empty picture: how the stones are shaded, and a group for each layer. */
function* layers() {
  const shades = {
    black: ["#666b70", "#222426", "#0c0d0e"],
    white: ["#fff", "#ebe8e0", "#b9b5aa"],
  };
  for (const [id, colors] of Object.entries(shades)) {
    const gradient = shape("radialGradient", {
      id,
      cx: 0.36,
      cy: 0.3,
      r: id === "white" ? 0.8 : 0.5,
    });
    gradient.append(
      ...colors.map((color, n) => shape("stop", { offset: n / 2, "stop-color": color })),
    );
    yield gradient;
  }
  for (const id of ["lines", "bands", "stones", "marks", "aim"]) yield shape("g", { id });
}

/**
 * Draws a board into the page's picture.
 * @param {Board} board
 * @param {Moment | null} moment
 */
export function drawPicture(board, moment) {
  const { left, top, width, height } = extent(board);
  const frame = `${-0.5 - left} ${-0.5 - top} ${width} ${height}`;
  find("#picture", SVGElement).setAttribute("viewBox", frame);
  const kind = [board.width, board.height, board.cells];
  redraw("#picture", "layers", layers);
  redraw("#lines", kind, () => lines(board));
  redraw("#bands", moment, () => (moment ? bands(moment) : []));
  redraw("#stones", [kind, board.points], () => stones(board));
  redraw("#marks", [board, moment], () => (moment ? momentMarks(moment) : marks(board)));
}

/**
 * Draws the board of a game's page: its picture, and its buttons.
 * @param {Board} board
 * @param {Moment | null} moment
 */
export function drawBoard(board, moment) {
  const measures = { ...extent(board), columns: board.width, rows: board.height };
  for (const [name, value] of Object.entries(measures))
    part("#game").style.setProperty(`--${name}`, `${value}`);
  drawPicture(board, moment);
  drawButtons(board);
}

/**
 * Where the stone would go. Under a finger, lines across the board show that too.
 * @param {Board} board
 * @param {{ point: Point, color: Color | undefined, style: "finger" | "mouse" | "keys" } | null} aim
 */
export function drawAim(board, aim) {
  redraw("#aim", [aim, aim && stoneAt(board, aim.point)], function* () {
    if (!aim) return;
    const [x, y] = aim.point;
    if (aim.color && !stoneAt(board, aim.point)) yield piece(board, aim.point, aim.color, "ghost");
    if (aim.style === "finger" && !board.cells) {
      yield shape("path", {
        d: `M0 ${y}H${board.width - 1}M${x} 0V${board.height - 1}`,
        class: "sights",
      });
    } else if (aim.style !== "mouse") {
      yield shape("rect", {
        x: x - 0.46,
        y: y - 0.46,
        width: 0.92,
        height: 0.92,
        rx: 0.12,
        class: "sights",
      });
    }
  });
}
