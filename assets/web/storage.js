// The data folder in `localStorage`: an item for each file, with a character for each byte.
//
// Unlike IndexedDB it is written at once, so that a tab may be closed at any moment. Only the tab
// that was opened last writes to it.

const OWNER = "wuzi-tab";
/** Deleted games give way when room is short. */
const BIN = "/games/deleted/";
/** They do not for a draft, which may be larger than the whole storage. */
const DRAFTS = "/drafts/";
/** `String.fromCharCode` takes only so many arguments. */
const CHUNK = 8192;

/**
 * What the storage has refused lasts as long as the page, and can still be exported.
 * @type {Map<string, Uint8Array>}
 */
const refused = new Map();
/** @type {string | null} */
let claim = null;

/**
 * A browser that blocks storage throws at any use of it.
 * @template T
 * @param {() => T} use
 */
function tried(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

function isOwner() {
  const owner = tried(() => localStorage.getItem(OWNER));
  return owner === null || owner === claim;
}

/** @param {() => void} onLoss Called when another tab has taken it, and this one has no more. */
export function claimStorage(onLoss) {
  // All claims are of one length, so that a full storage has room for the next.
  tried(() => localStorage.setItem(OWNER, Math.random().toFixed(15)));
  claim = tried(() => localStorage.getItem(OWNER));
  for (const event of ["storage", "pageshow", "focus"]) {
    addEventListener(event, () => isOwner() || hasUnsaved() || onLoss());
  }
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
}

function hasUnsaved() {
  return [...refused.keys()].some((path) => !path.includes(BIN));
}

/**
 * Gives what the storage has refused to a keeper, for the page that is to follow this one. Says
 * whether the keeper took it.
 * @param {(files: [string, string][]) => void} keep It throws if it cannot.
 */
export function handOverRefused(keep) {
  try {
    keep([...refused].map(([path, bytes]) => [path, asText(bytes)]));
  } catch {
    return false;
  }
  refused.clear();
  return true;
}

/** @param {[string, string][]} files What the page before this one has handed over. */
export function adoptRefused(files) {
  for (const [path, text] of files) store(path, asBytes(text));
}

/** @param {Uint8Array} bytes */
function asText(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return text;
}

/** @param {string} text */
function asBytes(text) {
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** @param {string} path */
export function load(path) {
  const text = tried(() => localStorage.getItem(path));
  if (refused.has(path) || text === null) return refused.get(path);
  return asBytes(text);
}

/**
 * Stores a file only if there is room for it as things are.
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {"full" | "blocked" | undefined} Why it was refused.
 */
export function storeIfRoom(path, bytes) {
  return write(path, asText(bytes));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {"full" | "blocked" | undefined} Why it was refused.
 */
export function store(path, bytes) {
  const text = asText(bytes);
  let refusal = write(path, text);
  if (refusal === "full" && !path.includes(DRAFTS)) {
    for (const old of Object.keys(localStorage).filter((it) => it.includes(BIN))) erase(old);
    refusal = write(path, text);
  }
  if (refusal) refused.set(path, bytes.slice());
  else refused.delete(path);
  return path.includes(BIN) ? undefined : refusal;
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {"full" | "blocked" | undefined}
 */
function write(path, text) {
  // This tab has not yet heard that it is to stop, or goes on only for the sake of what it holds.
  if (!isOwner()) return "blocked";
  try {
    localStorage.setItem(path, text);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}

/** @param {string} path */
export function erase(path) {
  refused.delete(path);
  if (isOwner()) tried(() => localStorage.removeItem(path));
}

/** @param {string} folder */
export function pathsUnder(folder) {
  const all = new Set([...(tried(() => Object.keys(localStorage)) ?? []), ...refused.keys()]);
  return [...all].filter((path) => path.startsWith(`${folder}/`));
}
