// Finding and placing the page's elements.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {HTMLElement} it
 * @param {number[]} place Left, top, width and height.
 */
export function put(it, place) {
  const [left, top, width, height] = place.map((pixels) => `${pixels}px`);
  Object.assign(it.style, { left, top, width, height });
}
