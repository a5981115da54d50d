// The game in a browser, as the tests use it: a plain host for target/web, and a player at it.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { browser, eventually } from "./stage.js";

const site = resolve(process.env.WUZI_WEB ?? "../../target/web");
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** It serves under a path, and sends no header but a type. `rewrite` may change what it sends. */
export async function host(t) {
  const it = { rewrite: (_, bytes) => bytes, path: (path) => path, sent: [] };
  const server = createServer(async (request, response) => {
    const path = request.url.match(/^\/some\/where\/([^?]*)/)?.[1];
    const name = it.path(path === "" ? "index.html" : (path ?? "none"));
    const bytes = await readFile(join(site, name)).catch(() => null);
    const body = bytes && it.rewrite(name, bytes);
    if (!body) return response.writeHead(404).end();
    it.sent.push([name, body]);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  it.url = `http://127.0.0.1:${server.address().port}/some/where/`;
  it.close = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(it.close);
  return it;
}

/** A browser of its own. An error in a script fails the test. */
export async function device(t, options) {
  const [context, faults] = [await browser.newContext({ locale: "en-GB", ...options }), []];
  context.setDefaultTimeout(Number(process.env.WUZI_PATIENCE ?? 120) * 1000);
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on("console", (said) => said.text().includes("panicked") && faults.push(said.text()));
  t.after(async () => {
    await context.close();
    if (faults.length > 0) throw faults[0];
  });
  return Object.assign(context, { hasTouch: options.hasTouch });
}

/** A new tab. Controls are found by the elements that stand for them, and pressed on the canvas. */
export async function tab(context, url) {
  const page = await context.newPage();
  page.part = (id) => page.locator(`[data-id="${id}"]`).first();
  page.has = (id) => page.part(id).waitFor({ state: "attached" });
  page.shows = (text) => page.locator("#mirror").getByText(text).first().waitFor();
  page.started = () => page.locator("#cover").waitFor({ state: "hidden" });
  page.again = () => page.reload().then(page.started);
  page.frames = () =>
    page.evaluate(async () => {
      for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame);
    });
  page.at = async (x, y) => {
    await (context.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await page.frames();
  };
  /** Once it is at rest. The elements change roles from frame to frame, so it is read in one go. */
  page.box = async (id) => {
    const read = (id) => {
      const it = document.querySelector(`[data-id="${id}"]`);
      return it && JSON.stringify(it.getBoundingClientRect());
    };
    const box = await eventually(async () => {
      const before = await page.evaluate(read, id);
      await page.frames();
      return before === (await page.evaluate(read, id)) && before;
    });
    return JSON.parse(box);
  };
  let last = 0;
  page.press = async (id) => {
    await page.has(id);
    await page.started();
    // A button takes no press just after it has appeared, nor the second half of a double click.
    await page.frames();
    await page.waitForTimeout(450);
    const box = await page.box(id);
    await page.at(box.x + box.width / 2, box.y + box.height / 2);
    last = Date.now();
  };
  page.spot = async (name, side = 15) => {
    const { x, y, width } = await page.box("grid");
    const [column, row] = [name.charCodeAt(0) - "a".charCodeAt(0), side - Number(name.slice(1))];
    return [x + ((column + 0.5) * width) / side, y + ((row + 0.5) * width) / side];
  };
  page.place = async (names) => {
    await page.waitForTimeout(Math.max(0, last + 450 - Date.now()));
    for (const name of names.split(" ")) {
      await page.at(...(await page.spot(name)));
      if (context.hasTouch) await page.at(...(await page.spot(name)));
    }
  };
  /** Each finger goes from one place to another. */
  page.slide = async (...fingers) => {
    const session = await context.newCDPSession(page);
    for (const done of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
      const touchPoints = fingers.map(([[x, y], [toX, toY]], id) => {
        return { x: x + (toX - x) * done, y: y + (toY - y) * done, id };
      });
      const type = done === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await page.frames();
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.frames();
  };
  page.stored = (name) => page.evaluate((key) => localStorage.getItem(key), `/wuzi/${name}`);
  page.isKept = () => eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller));
  page.download = async (ask) => {
    const [file] = await Promise.all([page.waitForEvent("download"), ask()]);
    return file;
  };
  page.picture = (name) =>
    process.env.WUZI_PICTURES &&
    page.screenshot({ path: join(process.env.WUZI_PICTURES, `web-${name}.png`) });
  await page.goto(url);
  return page;
}

export async function play(t, options) {
  const [site, context] = [await host(t), await device(t, options)];
  const page = await tab(context, site.url);
  await page.started();
  return { site, context, page };
}
