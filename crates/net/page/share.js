// Handing a link on: its QR code, and a button that copies it.

import { button, make } from "./dom.js";
import { say } from "./words.js";

/**
 * Copies a field's text, and says in `status` whether the browser took it.
 * @param {HTMLInputElement} field
 * @param {Element} status
 */
export async function copyFrom(field, status) {
  status.textContent = "";
  field.select();
  const byClipboard = navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  // The newer way to the clipboard is closed to a page that has no TLS.
  const isCopied = await (byClipboard ?? document.execCommand("copy"));
  status.textContent = isCopied ? say("link-copied") : say("link-not-copied");
}

/**
 * Returns a link with its QR code, and Copy beside any other buttons.
 * @param {string} label
 * @param {string} key The token or the code that the link ends with.
 * @param {HTMLElement[]} buttons
 * @param {string} [server] A link at the address that others reach the server by.
 */
export function linkCard(label, key, buttons = [], server = location.href) {
  const field = make("input", { value: new URL(key, server).href, readOnly: true, name: key });
  field.addEventListener("focus", () => field.select());
  const status = make("p", { className: "caption", role: "status" });
  const picture = { src: `${key}/qr.svg`, alt: say("page-qr-code"), className: "qr" };
  const copy = button(say("copy-link"), () => copyFrom(field, status));
  return make(
    "div",
    { className: "link" },
    make("img", { loading: "lazy", ...picture }),
    make("label", {}, label, field),
    make("div", { className: "buttons" }, copy, ...buttons),
    status,
  );
}

/**
 * Returns something that stays out of sight until it is opened.
 * @param {string} label
 * @param {HTMLElement[]} content
 */
export function folded(label, ...content) {
  return make("details", {}, make("summary", {}, label), ...content);
}
