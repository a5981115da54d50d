// The Bevy game in Chromium, when the page is hidden, loses its graphics, or is refused something.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { play } from "./game.js";
import { DESK } from "./stage.js";

const SMALL_DESK = { viewport: { width: 800, height: 600 } };

async function startTimedGame(page, seconds) {
  const settings = `animation = false\n[game]\nopponent = 'human'\nclock.per-move.seconds = ${seconds}`;
  await page.evaluate((text) => localStorage.setItem("/wuzi/settings.toml", text), settings);
  await page.again();
  await page.press("start");
  await page.place("h8");
  await page.has("listed/1");
}

/** Moves the page's own time on at once, so that the tests need not wait. */
function skipTime(page, seconds, { isHidden }) {
  return page.evaluate(
    ([skipped, isHidden]) => {
      const show = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        if (isHidden) document.dispatchEvent(new Event("visibilitychange"));
      };
      const before = performance.now.bind(performance);
      show(isHidden);
      performance.now = () => before() + skipped;
      show(false);
    },
    [seconds * 1000, isHidden],
  );
}

function loseGraphics(page) {
  const lose = () => {
    const context = document.querySelector("canvas").getContext("webgl2");
    context.getExtension("WEBGL_lose_context").loseContext();
  };
  return Promise.all([page.waitForEvent("load"), page.evaluate(lose)]).then(page.started);
}

function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
}

async function open(page, name, buffer) {
  await page.press("my-games");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.press("open")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

test("no clock runs while the page is hidden or suspended", async (t) => {
  const { page } = await play(t, SMALL_DESK);
  await startTimedGame(page, 600);
  await skipTime(page, 3600, { isHidden: true });
  await page.place("i9");
  await page.has("listed/2");
  await skipTime(page, 3600, { isHidden: false });
  await page.place("j10");
  await page.has("listed/3");
});

test("after its graphics are lost the page comes back to the board", async (t) => {
  const { page } = await play(t, SMALL_DESK);
  await startTimedGame(page, 600);
  await page.press("menu");
  await page.has("close-menu");
  const left = async () => JSON.parse(await page.stored("current.wuzi")).info.clock.left;
  const before = await left();
  await loseGraphics(page);
  await page.has("listed/1");
  await page.has("resume");
  assert.deepEqual(await left(), before);

  await page.press("resume");
  await fillStorage(page);
  await page.place("i9");
  await page.press("ok");
  await loseGraphics(page);
  await page.shows("storage is full");
  await page.press("ok");
  await page.has("listed/2");
});

test("a saved comment outlasts a change of encoding", async (t) => {
  const { page } = await play(t, DESK);
  // The name is 李 in GBK.
  await open(page, "a.sgf", Buffer.from("(;PB[\xc0\xee];B[hh];W[ii])", "latin1"));
  for (const id of ["open-study", "comment"]) await page.press(id);
  await page.locator("#field").pressSequentially("好棋");
  await page.keyboard.press("Enter");
  await page.download(() => page.press("save"));
  for (const id of ["tab-edit", "plain-replay", "encoding", "encoding-gbk"]) await page.press(id);
  await page.shows("李");
  await page.press("open-study");
  const file = await page.download(() => page.press("save"));
  assert.match(await readFile(await file.path(), "utf8"), /PB\[李\].*C\[好棋\]/s);
  await page.press("back");
  await page.shows("cannot tell whether the download has arrived");
  await page.picture("check-download");
});

test("a copy that the browser refuses is not reported as done", async (t) => {
  const { page } = await play(t, SMALL_DESK);
  await startTimedGame(page, 600);
  for (const [isAllowed, said] of [
    [false, "The clipboard is not available."],
    [true, "The moves are on the clipboard."],
  ]) {
    await page.evaluate((isAllowed) => {
      navigator.clipboard.writeText = () => (isAllowed ? Promise.resolve() : Promise.reject());
    }, isAllowed);
    for (const id of ["menu", "file-menu", "copy-moves"]) await page.press(id);
    await page.shows(said);
  }
});

test("an export that does not fit adds nothing, and says why", async (t) => {
  const { page } = await play(t, SMALL_DESK);
  await page.evaluate(() => {
    localStorage.setItem("/wuzi/games/deleted/old.wuzi", "{}");
    localStorage.setItem("room", "x".repeat(33_000));
  });
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("room"));
  await open(page, "Mei.zip", await readFile("../stored/export-1.zip"));
  await page.press("add-player");
  await page.shows("has no room for all of it");
  await page.picture("no-room");
  const paths = await page.evaluate(() => Object.keys(localStorage).join());
  assert.match(paths, /deleted\/old/);
  assert.doesNotMatch(paths, /profiles/);
});

test("the page comes back from a reload, and from lost graphics, while the computer thinks", async (t) => {
  const { page } = await play(t, SMALL_DESK);
  const settings = "animation = false\n[game]\nlevel = 'master'\nclock.per-move.seconds = 3600";
  await page.evaluate((text) => localStorage.setItem("/wuzi/settings.toml", text), settings);
  await page.again();
  await page.press("start");
  await page.place("h8");
  await page.has("move-now");
  await page.again();
  await page.has("move-now");
  await loseGraphics(page);
  await page.press("move-now");
  await page.has("listed/2");
});
