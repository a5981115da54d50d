// The field in which a club's code is typed.

import { find, onSubmit } from "./dom.js";
import { keyOf } from "./requests.js";

/** @param {string} clubs The way from this page to the clubs' pages. */
export function prepareCodeForm(clubs) {
  onSubmit("#code-form", () => {
    const typed = keyOf(find("#code", HTMLInputElement).value.normalize("NFKC"));
    location.assign(`${clubs}${encodeURIComponent(typed.replaceAll(/\s/g, ""))}`);
  });
}
