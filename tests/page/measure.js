// Measures the game in a browser: `node --test measure.js`, on an idle machine. It prints what is
// fetched, the engine's speed beside that of `WUZI`, and the page's longest freeze.

import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { play } from "./game.js";
import { DESK, wuzi } from "./stage.js";

const POSITIONS = ["h8 i9 j6 h9 g10", "h8 h9 j10 i9 g9 i7 k9", "h8 i9 g9 i7 i8 g8 f10 e11 j8 k8"];
const SECONDS = 20;

test("what is fetched", async (t) => {
  const { site, page } = await play(t, DESK);
  await page.isKept();
  const size = (files) => files.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
  const first = site.sent.slice(
    0,
    site.sent.findIndex(([name]) => name.endsWith("network.data")),
  );
  t.diagnostic(`${size(first)} bytes to start, ${size([...new Map(site.sent)])} in all`);
});

async function compareSpeeds(t, position) {
  const { page } = await play(t, { viewport: { width: 800, height: 600 } });
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, position);
  for (const id of ["open-study", "analyse"]) await page.press(id);
  // The count changes as the search reports, so the first and last change give its speed.
  const changes = await page.evaluate(async (seconds) => {
    const changes = [];
    for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
      const millions = document.querySelector("#mirror").textContent.match(/([\d.]+)M positions/);
      if (millions && millions[1] !== changes.at(-1)?.[0])
        changes.push([millions[1], performance.now()]);
      await new Promise((go) => setTimeout(go, 50));
    }
    return changes;
  }, SECONDS);
  const [first, last] = [changes[0], changes.at(-1)];
  t.diagnostic(`page: ${Math.round((1e9 * (last[0] - first[0])) / (last[1] - first[1]))} a second`);
  await page.close();
  const flags = ["--seconds", `${SECONDS}`, "--threads", "1", "--json"];
  const { nodes, seconds } = JSON.parse(
    execFileSync(wuzi, ["analyse", "-", ...flags], { input: position }),
  );
  t.diagnostic(`native: ${Math.round(nodes / seconds)} a second`);
}

for (const position of POSITIONS)
  test(`nodes a second after ${position}`, (t) => compareSpeeds(t, position));

test("the longest freeze while Master thinks, and the time that a stop takes", async (t) => {
  const { page } = await play(t, { viewport: { width: 800, height: 600 } });
  const settings = "[game]\nlevel = 'master'\nclock.per-move.seconds = 3600";
  await page.evaluate((text) => localStorage.setItem("/wuzi/settings.toml", text), settings);
  await page.again();
  await page.press("start");
  await page.place("h8");
  const gaps = await page.evaluate(async (seconds) => {
    const gaps = [];
    for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
      const asked = performance.now();
      await new Promise((go) => setTimeout(go, 4));
      gaps.push(performance.now() - asked - 4);
    }
    return gaps.sort((a, b) => b - a).slice(0, 5);
  }, SECONDS);
  t.diagnostic(`the longest freezes, frames included: ${gaps.map(Math.round)} ms`);
  const asked = Date.now();
  await page.keyboard.press("g");
  await page.waitForFunction(() => document.querySelector('[data-id="listed/2"]'), { polling: 5 });
  t.diagnostic(`from Move now to the move: ${Date.now() - asked} ms`);
});
