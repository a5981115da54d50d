// What everyone in a club sees: the boards, the standings and the rating list.

/** @import { BoardRow, Bulletin, RoundList, RankRow } from "./messages.d.ts" */
import { key } from "./ask.js";
import { button, make, part, redraw, write } from "./dom.js";
import { fitToScreen } from "./projector.js";
import { get } from "./requests.js";
import { language, say } from "./words.js";

/**
 * What the organiser's page adds to the bulletin.
 * @typedef {object} Controls
 * @property {RoundList[]} earlierRounds
 * @property {(board: BoardRow, round: number, number: number) => void} open
 */

/** @type {Bulletin | null} */
let bulletin = null;
/**
 * What the socket sent last. An answer for anything older is dropped.
 * @type {Bulletin | null}
 */
let lastSent = null;
/** @type {Controls | null} */
let controls = null;
/** @type {string | null} */
let ownName = null;
/**
 * The number of the earlier round that the organiser is looking at.
 * @type {number | null}
 */
let chosenRound = null;
/** A member has asked for the whole of the lists, which the socket sends cut short. */
let wantsAll = false;

/** @param {Bulletin} next */
export async function setBulletin(next) {
  if (next.round?.number !== bulletin?.round?.number) chosenRound = null;
  lastSent = next;
  const answer = next.is_cut && wantsAll ? await get(`${key}/bulletin.json`) : null;
  const whole = await answer?.json();
  if (lastSent !== next) return;
  bulletin = whole ?? next;
  draw();
}

/** @param {Controls} next */
export function setControls(next) {
  controls = next;
  draw();
}

/** @param {string} name */
export function markOwnName(name) {
  ownName = name;
  draw();
}

function draw() {
  if (!bulletin) return;
  const { friendly, standings, tie_break, ratings, round: latest } = bulletin;
  write("#club-status", bulletin.status);
  const round = controls?.earlierRounds.find(({ number }) => number === chosenRound) ?? latest;
  section("#round", round, () => (round ? roundCard(round, latest?.number ?? 0) : []));
  section("#friendly", friendly.length > 0 && friendly, () => [
    make("h2", {}, say("club-friendly")),
    boardTable(friendly, null, [say("black"), say("white")]),
  ]);
  section("#ratings", ratings.length > 0 && ratings, () => [
    make("h2", {}, say("club-ratings")),
    rankTables(ratings, [say("club-rating"), say("club-games")], 1),
  ]);
  part("#event").hidden = !latest;
  part("#show-all").hidden = !bulletin.is_cut;
  const drawStandings = (/** @type {number} */ columns) =>
    section("#standings", latest && [standings, tie_break, columns], () => [
      make("h2", {}, say("club-standings")),
      rankTables(standings, [say("club-points"), tie_break], columns),
    ]);
  if (controls) fitToScreen(drawStandings, standings.length);
  else drawStandings(1);
}

/**
 * Draws one card of the bulletin, or hides it if it has no source.
 * @param {string} selector
 * @param {unknown} source
 * @param {() => Node[]} children
 */
function section(selector, source, children) {
  part(selector).hidden = !source;
  redraw(selector, [source, ownName, language, bulletin?.round?.number], children);
}

/**
 * @param {RoundList} round
 * @param {number} latest
 */
function roundCard({ number, title, sides, boards, notes }, latest) {
  const step = (
    /** @type {number} */ to,
    /** @type {string} */ sign,
    /** @type {string} */ label,
  ) => {
    const go = () => {
      chosenRound = to;
      draw();
    };
    return Object.assign(button(sign, go, "quiet"), {
      ariaLabel: label,
      disabled: to < 1 || to > latest,
    });
  };
  const steps = [
    step(number - 1, "‹", say("club-earlier-round")),
    step(number + 1, "›", say("club-later-round")),
  ];
  return [
    make(
      "div",
      { className: "row" },
      make("h2", {}, title),
      ...(controls && latest > 1 ? steps : []),
    ),
    boardTable(boards, number, sides),
    ...notes.map((note) => make("p", { className: "caption" }, note)),
  ];
}

/**
 * @param {BoardRow[]} boards
 * @param {number | null} round
 * @param {string[]} sides
 */
function boardTable(boards, round, sides) {
  const rows = boards.map((board, index) => {
    const cells = [`${index + 1}`, board.black, board.white, boardState(board, round, index + 1)];
    return tableRow(cells, board.black === ownName || board.white === ownName);
  });
  return table([say("club-board"), ...sides, say("club-result")], rows, "boards");
}

/**
 * Returns how a game stands: a button that enters its result, or else a link that shows it.
 * @param {BoardRow} board
 * @param {number | null} round
 * @param {number} number
 */
function boardState(board, round, number) {
  const className = board.result ? "state" : "state open";
  if (controls && round !== null) {
    const { open } = controls;
    return button(board.state, () => open(board, round, number), className);
  }
  return board.watch
    ? make("a", { href: `../g/${board.watch}`, className }, board.state)
    : board.state;
}

/**
 * @param {RankRow[]} lines
 * @param {string[]} titles
 * @param {number} count The number of tables side by side, which is 1 or 2.
 */
function rankTables(lines, titles, count) {
  const rows = lines.map(({ place, name, figures }) =>
    tableRow([`${place}`, name, ...figures], name === ownName),
  );
  const length = Math.ceil(lines.length / count);
  const columns = [rows.slice(0, length), rows.slice(length)].filter((rows) => rows.length > 0);
  const tables = columns.map((rows) => table(["", say("club-player"), ...titles], rows, "ranks"));
  return make("div", { className: "columns" }, ...tables);
}

/**
 * @param {(string | Node)[]} cells
 * @param {boolean} isOwn
 */
function tableRow(cells, isOwn) {
  return make(
    "tr",
    { className: isOwn ? "own" : "" },
    ...cells.map((cell) => make("td", {}, cell)),
  );
}

/**
 * @param {string[]} titles
 * @param {HTMLElement[]} rows
 * @param {string} className
 */
function table(titles, rows, className) {
  const head = make("tr", {}, ...titles.map((title) => make("th", {}, title)));
  return make("table", { className }, make("thead", {}, head), make("tbody", {}, ...rows));
}

part("#show-all").addEventListener("click", () => {
  wantsAll = true;
  if (bulletin) setBulletin(bulletin);
});
addEventListener("resize", draw);
