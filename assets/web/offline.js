// The service worker. It keeps this version's files, so that the game starts without its host.
//
// A version's folder never changes, so its files come from the cache. The page itself is asked for
// first, so that a reload brings an update.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** fetching.js puts the large files there. */
const CACHE = `wuzi ${new URL("@VERSION@/", location.href)}`;
const FILES = "./ @FILES@".split(" ");
/** A host that takes longer is as good as away. */
const PATIENCE_MILLISECONDS = 3000;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  for (const file of FILES) {
    const mode = file.startsWith("./") ? "no-cache" : "default";
    if (!(await cache.match(file))) await cache.add(new Request(file, { cache: mode }));
  }
  await worker.skipWaiting();
}

/** The version before stays, for any tab that still runs it. */
async function dropOldFiles() {
  const isOld = (/** @type {string} */ name) => {
    const folder = name.startsWith("wuzi ") && new URL("..", name.slice("wuzi ".length)).href;
    return name !== CACHE && folder === worker.registration.scope;
  };
  for (const name of (await caches.keys()).filter(isOld).slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([fetched.catch(() => undefined), tooLate]);
  if (fresh && fresh.status < 400) return fresh;
  return (await caches.match("./", { cacheName: CACHE })) ?? fetched;
}

/** @param {Request} request */
async function file(request) {
  const own = await caches.match(request, { cacheName: CACHE });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(worker.registration.scope, "").replace(/[?#].*/, "");
  if (["", "index.html"].includes(path)) event.respondWith(page(request));
  else if (request.method === "GET") event.respondWith(file(request));
});
