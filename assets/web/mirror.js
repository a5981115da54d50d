// Unseen elements that stand for what the canvas shows, for a screen reader.

import { element, put } from "./dom.js";

/**
 * @typedef {object} Mirrored As in src/platform/browser/mirror.rs.
 * @property {string} id
 * @property {string | null} role
 * @property {string} text
 * @property {boolean | null} checked
 * @property {boolean} disabled
 * @property {number[]} place
 */

/** @param {(id: string) => void} hear */
export function onPress(hear) {
  element("mirror").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.role && target.dataset.id) hear(target.dataset.id);
  });
}

/**
 * The elements are used again in order, so that a reader keeps its place.
 * @param {string} json
 */
export function mirror(json) {
  /** @type {Mirrored[]} */
  const all = JSON.parse(json);
  const parent = element("mirror");
  while (parent.children.length > all.length) parent.lastChild?.remove();
  all.forEach(({ id, role, text, checked, disabled, place }, index) => {
    const child = parent.children[index] ?? parent.appendChild(document.createElement("div"));
    const it = /** @type {HTMLElement} */ (child);
    if (it.textContent !== text) it.textContent = text;
    it.dataset.id = id;
    it.role = role;
    it.ariaChecked = checked === null ? null : `${checked}`;
    it.ariaDisabled = disabled ? "true" : null;
    put(it, place);
  });
}

/** @param {string} text */
export function announce(text) {
  const it = element("announcement");
  if (it.textContent !== text) it.textContent = text;
}
