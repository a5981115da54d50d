// The language, and the few messages that do not come with a view.

/** @import { Words } from "./messages.d.ts" */
import { part, recall, remember, write } from "./dom.js";

/** @returns {Promise<Record<"en" | "zh", Words>>} */
async function load() {
  for (;;) {
    try {
      const answer = await fetch(new URL("words.json", import.meta.url));
      if (answer.ok) return await answer.json();
    } catch {
      // The server has gone since it sent the page, and will be asked again.
    }
    await new Promise((wake) => setTimeout(wake, 1000));
  }
}

/** @type {Record<"en" | "zh", Words>} */
let all;
const wanted = [recall("language"), ...navigator.languages].find((tag) =>
  /^(en|zh)\b/.test(`${tag}`),
);
/** @type {"en" | "zh"} */
export let language = wanted?.startsWith("zh") ? "zh" : "en";

export function words() {
  return all[language];
}

/**
 * Returns a message. The server sends those whose id is written out in a call of this function.
 * @param {string} id
 * @param {string} [name] The name that the message has a place for.
 */
export function say(id, name = "") {
  return (words().messages[id] ?? id).replaceAll("{name}", () => name);
}

function other() {
  return language === "en" ? "zh" : "en";
}

function translate() {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(`${element.getAttribute("data-say")}`);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(`${element.getAttribute("data-label")}`));
  }
  write("#language", all[other()].name);
}

/**
 * Puts the page into words, and lets its button change the language.
 * @param {() => void} changed
 */
export async function speak(changed) {
  all = await load();
  translate();
  part("#language").addEventListener("click", () => {
    language = other();
    remember("language", language);
    translate();
    changed();
  });
}
