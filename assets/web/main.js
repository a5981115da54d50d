// Loads the game and starts it, or says why it cannot.

import { element } from "./dom.js";
import { allKept, fetchNetwork, fetchUnzipped } from "./fetching.js";
import { halt, isHalted } from "./frames.js";
import { endWorkers, useModule } from "./jobs.js";
import { recover, recoveredPlace } from "./recovery.js";
import { allowSound } from "./sound.js";
import { claimStorage } from "./storage.js";
import init, { play } from "./wuzi.js";

/** With Control or Command, these keys are the game's, and all others stay the browser's. */
const COMMANDS = /^[coszy]$/i;

/**
 * Ends the game in this tab. The first reason is the one that is shown.
 * @param {string} reason The id of its section on the cover.
 */
function giveUp(reason) {
  if (isHalted()) return;
  halt();
  endWorkers();
  showCover(reason);
}

/** @param {string} section The id of the section that is shown on it. */
function showCover(section) {
  for (const part of document.querySelectorAll("section")) part.hidden = part.id !== section;
  element("cover").hidden = false;
  document.querySelector("main")?.toggleAttribute("inert", true);
}

function restartAfterLostGraphics() {
  if (isHalted()) return;
  giveUp("loading");
  recover(() => showCover("stopped"));
}

function hasGraphics() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function fetchModule() {
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  bar.max = Number(document.body.dataset.bytes);
  const bytes = await fetchUnzipped("game.data", (count) => {
    bar.value += count;
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

/** A host without TLS allows no service worker, and the game is then played online only. */
async function prepareForOffline() {
  try {
    await fetchNetwork();
    await allKept();
    await navigator.serviceWorker.register("offline.js");
  } catch {}
}

/** @param {KeyboardEvent} key */
function leaveToBrowser(key) {
  const isCommand = (key.ctrlKey || key.metaKey || key.altKey) && !COMMANDS.test(key.key);
  const isModifier = ["Control", "Meta", "Alt", "Shift"].includes(key.key);
  const isBrowsers = /^F\d+$/.test(key.key) || (isCommand && !isModifier);
  if (isBrowsers && key.target === element("game")) key.stopPropagation();
}

async function start() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return giveUp("too-old");
  if (!hasGraphics()) return giveUp("no-graphics");
  const module = await fetchModule().catch((error) => {
    giveUp(error instanceof WebAssembly.CompileError ? "too-old" : "not-loaded");
  });
  if (!module) return;
  useModule(module);
  await init({ module_or_path: module });
  // A page that is loaded on the chance of a visit must not stop the tab that plays.
  if ("prerendering" in document && document.prerendering) {
    await new Promise((go) => document.addEventListener("prerenderingchange", go));
  }
  claimStorage(() => giveUp("elsewhere"));
  // Some browsers would ask the player, so only one who has installed the game is troubled.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  addEventListener("touchend", allowSound, { once: true });
  addEventListener("keydown", leaveToBrowser, true);
  element("game").addEventListener("webglcontextlost", restartAfterLostGraphics);
  // Where a browser emulates a phone this size is wrong. Without it, winit works the size out.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const { hasGame, isPaused } = recoveredPlace();
  play(matchMedia("(pointer: coarse)").matches, hasGame, isPaused);
  await prepareForOffline();
}

const language = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));
document.documentElement.lang = language?.slice(0, 2) ?? "en";
for (const button of document.querySelectorAll("#cover button")) {
  button.addEventListener("click", () => location.reload());
}
// A panic in Rust ends as such an error.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) giveUp("stopped");
});
start().catch((error) => {
  giveUp("stopped");
  throw error;
});
