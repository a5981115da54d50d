// The clubs that this browser has joined or organises, with the keys to them.

import { recall, remember } from "./dom.js";

/** @typedef {{ name: string, code?: string, member?: string, organiser?: string }} Membership */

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
 * Keeps a value for this tab alone, as two tabs may be two people's.
 * @param {string} name
 * @param {string} value
 */
function rememberInTab(name, value) {
  try {
    sessionStorage.setItem(`wuzi-${name}`, value);
  } catch {
    // With storage blocked, the browser's Back button still leads to the club.
  }
}

/** @param {string} name */
function recallInTab(name) {
  try {
    return sessionStorage.getItem(`wuzi-${name}`);
  } catch {
    return null;
  }
}

/**
 * Notes the key by which this tab comes back to a club from one of its games.
 * @param {number} id
 * @param {string} key
 */
export function useKey(id, key) {
  rememberInTab(`club-${id}`, key);
}

/** @param {number} id */
export function keyInUse(id) {
  return recallInTab(`club-${id}`) ?? memberships()[id]?.member ?? null;
}

/**
 * Makes a club's code stand for the organiser's key in this tab. A projector would show the whole
 * room any address, or any link under the pointer, that had the key itself.
 * @param {string} code
 * @param {string} key
 */
export function hideBehindCode(code, key) {
  rememberInTab(`organiser-${code}`, key);
  history.replaceState({ ...history.state, organiser: key }, "", code);
}

/** @param {string} keyInAddress */
export function keyBehind(keyInAddress) {
  return history.state?.organiser ?? recallInTab(`organiser-${keyInAddress}`) ?? keyInAddress;
}
