// Finding and making elements, and what the browser remembers. Text is only ever set as text.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} selector */
export function part(selector) {
  return find(selector, HTMLElement);
}

/** @param {string} selector */
export function dialog(selector) {
  return find(selector, HTMLDialogElement);
}

/**
 * Leaves alone a text that is there already, or a screen reader would say it again.
 * @param {string} selector
 * @param {string} text
 */
export function write(selector, text) {
  if (part(selector).textContent !== text) part(selector).textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/**
 * Handles a form in the page. A second press is ignored until the first has been dealt with.
 * @param {string} selector
 * @param {() => unknown} submit
 */
export function onSubmit(selector, submit) {
  let isBusy = false;
  part(selector).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await submit();
    isBusy = false;
  });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  // A baseline setting is rounded badly for letters that are less than one unit high.
  if (tag === "text") element.setAttribute("dy", "0.36em");
  element.textContent = text;
  return element;
}

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Makes an element's children anew only if their source has changed, so that a finger or the
 * focus is not left on a button that has gone.
 * @param {string} selector
 * @param {unknown} source
 * @param {() => Iterable<Node>} children
 */
export function redraw(selector, source, children) {
  const key = JSON.stringify(source);
  if (drawn.get(selector) === key) return;
  drawn.set(selector, key);
  find(selector, Element).replaceChildren(...children());
}

/**
 * Where storage is blocked, the tab's history still keeps a value through a reload.
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return localStorage.getItem(`wuzi-${key}`) ?? history.state?.[key] ?? null;
  } catch {
    return history.state?.[key] ?? null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`wuzi-${key}`, value);
  } catch {
    history.replaceState({ ...history.state, [key]: value }, "");
  }
}
