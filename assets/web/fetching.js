// The two large files. They come gzipped, as a host may compress nothing by itself.

/**
 * Saves the service worker from fetching it again. Without a cache the game only needs its host.
 * @param {URL} url
 * @param {Response} response
 */
async function keep(url, response) {
  try {
    const cache = await caches.open(`wuzi ${new URL(".", url)}`);
    if (!(await cache.match(url))) await cache.put(url, response);
  } catch {}
}

/** @type {Promise<void>[]} */
const keeping = [];

/**
 * @param {string} name
 * @param {(bytes: number) => void} count Hears of each part that arrives.
 */
export async function fetchUnzipped(name, count = () => {}) {
  const url = new URL(name, import.meta.url);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  keeping.push(keep(url, response.clone()));
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/** @type {Promise<ArrayBuffer> | undefined} */
let network;

/** The engine's network. After a failure it is fetched again. */
export function fetchNetwork() {
  network ??= fetchUnzipped("network.data").then((bytes) => new Response(bytes).arrayBuffer());
  network.catch(() => {
    network = undefined;
  });
  return network;
}

export function allKept() {
  return Promise.all(keeping);
}
