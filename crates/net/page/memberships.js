// The clubs that this browser has joined or organises, with the keys to them.

import { recall, remember } from "./dom.js";

/** @typedef {{ name: string, member?: string, organiser?: string }} Membership */

/** @returns {Record<string, Membership | undefined>} */
export function memberships() {
  return JSON.parse(recall("clubs") ?? "{}");
}

/**
 * @param {number} id
 * @param {Membership} news
 */
export function rememberClub(id, news) {
  const all = memberships();
  remember("clubs", JSON.stringify({ ...all, [id]: { ...all[id], ...news } }));
}

/**
 * Forgets a key that no longer works, or that is someone else's.
 * @param {string} key
 */
export function forgetKey(key) {
  const all = memberships();
  for (const [id, club] of Object.entries(all)) {
    if (club?.member === key) delete club.member;
    if (club?.organiser === key) delete club.organiser;
    if (!club?.member && !club?.organiser) delete all[id];
  }
  remember("clubs", JSON.stringify(all));
}

/**
 * Notes the key that this tab is using, as two tabs may be two people's.
 * @param {number} id
 * @param {string} key
 */
export function useKey(id, key) {
  try {
    sessionStorage.setItem(`wuzi-club-${id}`, key);
  } catch {
    // With storage blocked, the browser's Back button still leads to the club.
  }
}

/**
 * Returns the key that leads back to a club from one of its games.
 * @param {number} id
 */
export function keyInUse(id) {
  try {
    return sessionStorage.getItem(`wuzi-club-${id}`) ?? memberships()[id]?.member ?? null;
  } catch {
    return null;
  }
}
