// The size of the letters on the organiser's screen: the largest at which a round fits.

import { part } from "./dom.js";

const SMALLEST = 13;
/** The largest letters, as a share of the screen's height. */
const LARGEST_SHARE = 0.036;
const STEP = 0.94;

/** Makes the hall's letters smaller until the pairings and the standings are in sight together. */
export function fitToScreen() {
  const hall = part("#hall");
  const fits = () => {
    const { bottom } = hall.getBoundingClientRect();
    const cards = ["#arrivals", "#round", "#standings"].map((card) =>
      part(card).getBoundingClientRect(),
    );
    const isLowEnough = cards.every((card) => card.bottom + hall.scrollTop <= bottom + 1);
    return isLowEnough && hall.scrollWidth <= hall.clientWidth;
  };
  for (let size = LARGEST_SHARE * innerHeight; size >= SMALLEST; size *= STEP) {
    hall.style.setProperty("--letters", `${size}px`);
    if (fits()) return;
  }
}

addEventListener("resize", fitToScreen);
