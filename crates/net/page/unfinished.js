// The unfinished games with friends that this browser has a seat in, for the front page to list.

/** @import { View } from "./messages.d.ts" */
import { recall, remember } from "./dom.js";

const MOST_GAMES = 12;

/** @returns {[token: string, label: string][]} */
export function unfinishedGames() {
  return JSON.parse(recall("games") ?? "[]");
}

/** @param {string} token */
export function forgetGame(token) {
  remember("games", JSON.stringify(unfinishedGames().filter(([other]) => other !== token)));
}

/** @param {View} view */
export function rememberGame({ private: token, club, file, players, summary }) {
  if (!token || club !== null) return;
  forgetGame(token);
  if (file) return;
  const games = [[token, `${players[0].name} · ${summary}`], ...unfinishedGames()];
  remember("games", JSON.stringify(games.slice(0, MOST_GAMES)));
}
