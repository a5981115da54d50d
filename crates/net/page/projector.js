// The layout of the organiser's screen: the largest letters at which a round fits.

import { part } from "./dom.js";

const SMALLEST = 12;
/** The largest letters, as a share of the screen's height. */
const LARGEST_SHARE = 0.036;
const STEP = 0.94;
/** Standings of more players than this fit on no screen, so they scroll in small letters. */
const MOST_PLAYERS = 100;
/** Standings of no more players than this always stand in one column. */
const FEW_PLAYERS = 12;

/**
 * Sizes the letters, with the standings in one column or in two, whichever lets them be larger.
 * @param {(columns: number) => void} drawStandings
 * @param {number} players
 */
export function fitToScreen(drawStandings, players) {
  drawStandings(1);
  if (players > MOST_PLAYERS) return setLetters(SMALLEST);
  const inOneColumn = shrinkToFit();
  if (players <= FEW_PLAYERS) return;
  drawStandings(2);
  if (shrinkToFit() > inOneColumn) return;
  drawStandings(1);
  setLetters(inOneColumn);
}

/** Makes the letters smaller until the pairings and the standings fit, and returns their size. */
function shrinkToFit() {
  for (let size = LARGEST_SHARE * innerHeight; size > SMALLEST; size *= STEP) {
    setLetters(size);
    if (fits()) return size;
  }
  setLetters(SMALLEST);
  return SMALLEST;
}

function fits() {
  const bulletin = part("#bulletin");
  const lowest = bulletin.getBoundingClientRect().bottom - bulletin.scrollTop + 1;
  const cards = ["#arrivals", "#round", "#standings"].map((card) => part(card));
  const isLowEnough = cards.every((card) => card.getBoundingClientRect().bottom <= lowest);
  const event = part("#event");
  return isLowEnough && event.scrollWidth <= event.clientWidth;
}

/** @param {number} size */
function setLetters(size) {
  part("#bulletin").style.setProperty("--letters", `${size}px`);
}
