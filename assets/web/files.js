// The player's files and clipboard.

import { element } from "./dom.js";

/** @typedef {(name?: string, bytes?: Uint8Array) => void} HearFile */

/** Long enough for a browser that asks where to save. */
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

/** @type {(text: string) => void} */
let hearPaste;

/**
 * @param {File} file
 * @param {HearFile} hear
 */
async function read(file, hear) {
  // A folder cannot be read, and is then refused as an empty file is.
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  hear(file.name, new Uint8Array(bytes));
}

/**
 * No ending is asked for, as phones grey out every file of a type that they do not know.
 * @param {HearFile} hear Called once, with nothing if no file is chosen.
 */
export function pickFile(hear) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  input.onchange = input.oncancel = () => {
    input.onchange = input.oncancel = null;
    input.remove();
    const file = input.files?.[0];
    return file ? read(file, hear) : hear();
  };
  input.click();
}

/** @param {HearFile} hear */
export function onDrop(hear) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) read(file, hear);
  });
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** @param {typeof hearPaste} hear */
export function onPaste(hear) {
  hearPaste = hear;
  addEventListener("paste", (event) => {
    if (event.target !== element("field")) hear(event.clipboardData?.getData("text") ?? "");
  });
}

export async function askForPaste() {
  hearPaste((await navigator.clipboard?.readText().catch(() => "")) ?? "");
}

/**
 * A browser may refuse, and without TLS the page has no clipboard at all.
 * @param {string} text
 * @param {(isCopied: boolean) => void} hear
 */
export async function copyText(text, hear) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return hear(false);
  }
  hear(true);
}
