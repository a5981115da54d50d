// The Bevy game in Chromium, from the folder that tools/package/web.sh builds.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { device, host, play, tab } from "./game.js";
import { DESK, eventually, folder, PHONE, wuzi } from "./stage.js";

// Frames are drawn in software, so few pixels keep the tests short.
const SMALL_DESK = { viewport: { width: 800, height: 600 } };
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

async function twoPlayers(page, moves) {
  await page.press("two-players");
  await page.press("start");
  await page.place(moves);
}

for (const [name, options] of Object.entries({ mouse: SMALL_DESK, phone: SMALL_PHONE })) {
  test(`${name}: a whole game, with a reload in the middle and a review at the end`, async (t) => {
    const { page } = await play(t, options);
    await page.picture(`${name}-start`);
    for (const absent of ["invite-friend", "quit"])
      assert.equal(await page.part(absent).count(), 0);
    await twoPlayers(page, "h8 a1 i8 a3");
    await page.shows("White played A3");
    await page.again();
    await page.shows("White played A3");
    await page.place("j8 a5 k8 a7 l8");
    await page.shows("Black wins");
    await page.has("moment");
    await page.picture(`${name}-won`);
    await page.again();
    await page.shows("Black wins");
    await page.press("menu");
    await page.press("start-screen");
    await page.again();
    await page.press("my-games");
    await page.press("game/0");
    await page.shows("Black wins");
  });

  test(`${name}: a lesson is hinted at, missed and solved, and stays solved`, async (t) => {
    const { page } = await play(t, options);
    for (const id of ["train", "lesson/five", "page-next", "page-next", "page-next", "hint"]) {
      await page.press(id);
    }
    await page.has("advice");
    await page.place("a1");
    await page.press("try-again");
    await page.place("j8");
    await page.has("next-puzzle");
    await page.picture(`${name}-solved`);
    for (const point of ["f6", "l8"]) {
      await page.press("next-puzzle");
      await page.place(point);
    }
    await page.press("finish-round");
    await page.has("stars/2");
    await page.again();
    await page.press("train");
    assert.match(await page.part("steps-done").textContent(), /\b1 of/);
  });
}

test("a file with a Chinese name goes in, gains a comment, and comes out", async (t) => {
  const { page } = await play(t, DESK);
  await page.press("my-games");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.press("open")]);
  const buffer = Buffer.from("(;GM[4]SZ[15]RU[renju]PB[李明];B[hh];W[ig];B[gg])");
  await chooser.setFiles({ name: "花月.sgf", mimeType: "text/plain", buffer });
  await page.shows("李明");
  await page.press("open-study");
  await page.press("analyse");
  await page.has("candidate/0");
  await page.press("analyse");
  await page.press("comment");
  await page.locator("#field").pressSequentially("好 <move>");
  await page.picture("comment");
  await page.keyboard.press("Enter");
  await page.has("not-saved");
  await page.again();
  await page.shows("花月.sgf");
  await page.press("restore");
  await page.press("save-as");
  const file = await page.download(() => page.press("ok"));
  assert.equal(file.suggestedFilename(), "花月.sgf");
  const path = join(folder(), "out.sgf");
  await file.saveAs(path);
  const shown = JSON.parse(execFileSync(wuzi, ["show", path, "--json"]));
  assert.deepEqual([shown.black, shown.moves.length], ["李明", 3]);
  assert.match(execFileSync("cat", [path]).toString(), /C\[好 <move>\]/);

  // The download may have been cancelled, so the comment is still to be had.
  await page.shows("has been asked to download");
  await page.again();
  await page.press("restore");
  await page.shows("好 <move>");
});

test("after one visit it plays the computer offline, and can be installed", async (t) => {
  const { site, context, page } = await play(t, SMALL_PHONE);
  await page.isKept();
  assert.equal(site.sent.filter(([name]) => name.endsWith("game.data")).length, 1);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const errors = installabilityErrors.map((it) => it.errorId);
  assert.deepEqual(
    errors.filter((it) => it !== "in-incognito"),
    [],
  );
  site.close();
  await page.again();
  await page.press("start");
  await page.place("h8");
  await page.shows("White played");
});

test("an update comes with a reload, and keeps the game", async (t) => {
  const { site, page } = await play(t, SMALL_PHONE);
  await twoPlayers(page, "h8");
  await page.isKept();
  const old = await page.evaluate(() => document.body.dataset.version);
  site.path = (path) => (path.startsWith(old) ? "gone" : path.replace("newer", old));
  site.rewrite = (name, bytes) => (name.includes("/") ? bytes : rename(name, bytes));
  const rename = (name, bytes) =>
    /\.(html|js)$/.test(name) ? `${bytes}`.replaceAll(old, "newer") : bytes;
  await page.again();
  assert.equal(await page.evaluate(() => document.body.dataset.version), "newer");
  await page.shows("Black played H8");
});

test("a second tab takes the game over, and the first can take it back", async (t) => {
  const { site, context, page } = await play(t, SMALL_PHONE);
  await twoPlayers(page, "h8");
  const second = await tab(context, site.url);
  await second.started();
  await second.press("continue");
  await second.place("i9");
  await second.shows("White played I9");
  await page.bringToFront();
  await page.picture("elsewhere");
  await page.getByRole("button", { name: "Play here" }).click();
  await page.shows("White played I9");
  await second.locator("#elsewhere").waitFor();
});

test("Master is stopped when asked, and a page left alone draws nothing", async (t) => {
  const { page } = await play(t, SMALL_DESK);
  const settings = "animation = false\n[game]\nlevel = 'master'\nclock.per-move.seconds = 3600";
  await page.evaluate((text) => localStorage.setItem("/wuzi/settings.toml", text), settings);
  await page.again();
  await page.press("start");
  await page.place("h8");
  await page.press("move-now");
  await page.has("listed/2");
  await page.press("menu");
  await page.press("start-screen");
  await page.evaluate(() => {
    const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...given) {
      globalThis.draws = (globalThis.draws ?? 0) + 1;
      return draw.apply(this, given);
    };
  });
  const draws = () => page.evaluate(() => globalThis.draws);
  await page.mouse.move(5, 5);
  await eventually(draws);
  await eventually(async () => {
    const before = await draws();
    await page.waitForTimeout(3000);
    return (await draws()) === before;
  });
});

test("phone: a pinch zooms, a list scrolls, and a field takes the keyboard", async (t) => {
  const { page } = await play(t, SMALL_PHONE);
  await page.press("two-players");
  await page.press("change");
  await page.press("size");
  assert.equal(await page.evaluate(() => document.activeElement.id), "field");
  await page.keyboard.insertText("13");
  await page.keyboard.press("Enter");
  await page.press("start");
  await page.shows("13");
  await page.slide(
    [
      [150, 170],
      [100, 170],
    ],
    [
      [210, 170],
      [260, 170],
    ],
  );
  await page.has("fit");
  await page.picture("pinched");
  for (const id of ["menu", "rules", "page/5"]) await page.press(id);
  const top = async () => (await page.box("page/5")).y;
  const before = await top();
  await page.slide([
    [180, 500],
    [180, 300],
  ]);
  assert.ok((await top()) < before - 150);
});

test("the browser's Back closes the menu, then leaves the board", async (t) => {
  const { page } = await play(t, SMALL_PHONE);
  await twoPlayers(page, "h8");
  await page.press("menu");
  await page.has("close-menu");
  await eventually(() => page.evaluate(() => history.state === 2));
  await page.evaluate(() => {
    history.pushState = () => {
      throw new Error("Chromium would skip this entry, which no touch has led to");
    };
  });
  for (const next of ["undo", "continue"]) {
    await page.evaluate(() => history.back());
    await page.has(next);
  }
  assert.equal(await page.evaluate(() => history.state), null);
});

test("the browser's Back keeps a comment, asks about it, and returns to the game", async (t) => {
  const { page } = await play(t, DESK);
  const back = async (entries) => {
    await eventually(() => page.evaluate((n) => history.state === n, entries));
    await page.evaluate(() => history.back());
  };
  await twoPlayers(page, "h8");
  for (const id of ["menu", "replay"]) await page.press(id);
  await back(2);
  await page.has("undo");
  await back(1);
  for (const id of ["my-games", "game/0", "open-study", "comment"]) await page.press(id);
  await page.locator("#field").pressSequentially("kept");
  await back(4);
  await page.has("not-saved");
  await back(3);
  await page.has("discard");
});

test("a file too large for a draft says so, and takes nothing else's room", async (t) => {
  const { page } = await play(t, DESK);
  await page.evaluate(() => localStorage.setItem("/wuzi/games/deleted/old.wuzi", "{}"));
  await page.press("my-games");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.press("open")]);
  const buffer = Buffer.from(`(;GM[4]SZ[15];B[hh]${" ".repeat(6e6)};W[ig])`);
  await chooser.setFiles({ name: "large.sgf", mimeType: "text/plain", buffer });
  await page.press("open-study");
  await page.place("a1");
  await page.shows("no room for a copy of your edits");
  const paths = await page.evaluate(() => Object.keys(localStorage).join());
  assert.match(paths, /deleted\/old/);
  assert.doesNotMatch(paths, /drafts/);
});

test("with blocked storage it says so, plays on, and exports to another browser", async (t) => {
  const [site, context] = [await host(t), await device(t, SMALL_DESK)];
  await context.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const page = await tab(context, site.url);
  await page.started();
  await page.press("start");
  await page.shows("does not let Wuzi store");
  await page.press("ok");
  await page.place("h8");
  await page.has("listed/2");
  for (const id of ["menu", "settings"]) await page.press(id);
  const path = join(folder(), "Wuzi.zip");
  await (await page.download(() => page.press("export"))).saveAs(path);
  await page.close();

  const other = (await play(t, SMALL_DESK)).page;
  await other.press("my-games");
  const [chooser] = await Promise.all([other.waitForEvent("filechooser"), other.press("open")]);
  await chooser.setFiles(path);
  await other.press("add-player");
  await other.press("continue");
  await other.has("listed/2");
});

test("with full storage it says so, in Chinese too, and keeps its game from a new tab", async (t) => {
  const { site, context, page } = await play(t, { ...SMALL_PHONE, locale: "zh-CN" });
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await page.press("start");
  await page.shows("存储空间已满");
  await page.picture("full");
  await (await tab(context, site.url)).started();
  await page.bringToFront();
  await page.press("ok");
  await page.place("h8");
  await page.shows("白方下在");
});

test("no WebGL, and a game that cannot be fetched, each get their message", async (t) => {
  const [site, context] = [await host(t), await device(t, SMALL_PHONE)];
  site.rewrite = (name, bytes) => (name.endsWith("game.data") ? bytes.subarray(0, 99999) : bytes);
  await (await tab(context, site.url)).getByText("could not be loaded").waitFor();
  await context.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await (await tab(context, site.url)).getByText("WebGL 2").first().waitFor();
});
