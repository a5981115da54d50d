// Page against page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DESK, eventually, moves, open, PHONE, scan, serve, sit } from "./stage.js";

async function table(t, terms, devices = [PHONE, PHONE]) {
  const server = await serve(t);
  const links = await server.make(terms);
  const first = await sit(t, links.seats[0], devices[0]);
  const second = await sit(t, links.seats[1], devices[1]);
  return { server, links, first, second };
}

test("the front page makes a game, which is played to its end, saved and played again", async (t) => {
  const host = await open(t, (await serve(t)).url);
  await host.button("Tic-tac-toe").tap();
  await host.getByLabel("Your colour").selectOption("black");
  await host.picture("front");
  await host.button("Make the game").tap();
  const link = await host.getByLabel("O · not here yet").inputValue();
  await host.picture("links");
  assert.equal(await scan(host.locator("#link-list .qr").first()), link);
  const friend = await sit(t, link, { ...DESK, locale: "zh-CN" });
  await friend.getByLabel("你的名字").fill("<img src=x>李");
  await friend.keyboard.press("Enter");
  await host.shows("<img src=x>李");
  for (const [index, point] of ["A1", "A2", "B1", "B2", "C1"].entries())
    await [host, friend][index % 2].place(point);
  await host.shows("You win");
  await friend.shows("朋友获胜");
  await host.picture("won");
  const [download] = await Promise.all([
    host.waitForEvent("download"),
    host.getByRole("link", { name: "Save the game" }).tap(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /PW\[<img src=x>李\]/);
  assert.match(download.suggestedFilename(), /^\d{4}(-\d\d){4}-img-src-x-李-game-1\.sgf$/);
  await host.button("Play again").tap();
  await friend.button("同意").click();
  await friend.button("English").click();
  await friend.place("B2");
  await host.has("B2", "X");
  assert.equal(await host.locator("#near .score").textContent(), "1");
});

test("a touch aims and a second confirms, and keys place at once", async (t) => {
  const { links, first, second } = await table(
    t,
    { clock: { total: { seconds: 600, increment: 5 } } },
    [PHONE, DESK],
  );
  await first.shows("Touch a point to aim");
  await first.point("G7").tap();
  await first.point("H8").tap();
  await first.picture("aim");
  assert.deepEqual(await moves(links.record), []);
  await first.button("Place at H8").tap();
  await second.has("H8", "Black");
  await second.keyboard.press("ArrowUp");
  await second.keyboard.press("Enter");
  await second.shows("H8 is taken");
  await second.keyboard.press("ArrowUp");
  await second.keyboard.press("Space");
  await first.has("H9", "White");
  await second.picture("desk");
  await second.button("Ask to undo").click();
  await first.shows("asks to take a move back");
  await first.picture("asked");
  await first.button("Agree").tap();
  await second.button("H9").waitFor();
  await first.button("Resign").tap();
  await first.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await second.shows("Black resigned");
});

test("a phone shows the board and every button at once, either way up", async (t) => {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [390, 844],
    [820, 1180],
  ]) {
    const { first } = await table(t, { rule: "renju" }, [
      { ...PHONE, viewport: { width, height } },
      PHONE,
    ]);
    await first.shows("Touch a point to aim");
    await first.picture(`fit-${width}`);
    for (const part of await first.locator("#board, #place, #actions button").all()) {
      const box = await part.boundingBox();
      assert.ok(
        box.x >= 0 &&
          box.x + box.width <= width &&
          box.y + box.height <= height &&
          box.height >= 44,
        `${width}: ${part}`,
      );
    }
  }
});

test("an opening rule is played by touch", async (t) => {
  const { links, first, second } = await table(t, { rule: "renju", opening_rule: "soosyrv-8" });
  for (const point of ["H8", "H9", "I9"]) await first.place(point);
  await second.button("Stay White").tap();
  await second.shows("place stone 4");
  await second.place("G7");
  await second.button("2").waitFor();
  await second.picture("declare");
  await second.button("2").tap();
  await first.button("Swap, and take White").tap();
  await second.shows("Offer 2 fifth moves");
  for (const point of ["J8", "I7"]) await second.place(point);
  await second.picture("offers");
  await second.button("Offer these").tap();
  await first.place("I7");
  await first.place("I8");
  assert.equal((await moves(links.record)).length, 6);
});

test("a large board zooms under a finger, and the stone lands where it aimed", async (t) => {
  const { links, first, second } = await table(t, { size: "50" }, [PHONE, DESK]);
  await first.shows("Touch a point to aim");
  const whole = await first.locator("#board").boundingBox();
  const cell = whole.width / 50.7;
  await first.touchscreen.tap(whole.x + (0.6 + 30.5) * cell, whole.y + (0.1 + 20.5) * cell);
  assert.ok((await first.locator("#board").boundingBox()).width > 3 * whole.width);
  await first.picture("large");
  await first.button("Place at AE30").tap();
  await second.shows("Black played AE30");
  const [zoomed, touch] = [
    await first.locator("#board").boundingBox(),
    await first.context().newCDPSession(first),
  ];
  for (const [type, gap] of [
    ["touchStart", 120],
    ["touchMove", 90],
    ["touchMove", 60],
    ["touchEnd"],
  ]) {
    const touchPoints = gap ? [-gap, gap].map((dx) => ({ x: 180 + dx, y: 250 })) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await eventually(
    async () => (await first.locator("#board").boundingBox()).width < 0.6 * zoomed.width,
  );
  await second.button("Zoom in").click();
  await second.keyboard.press("ArrowLeft");
  await second.keyboard.press("Enter");
  await first.shows("White played");
  assert.deepEqual(await moves(links.record), [
    [30, 20],
    [25, 25],
  ]);
});

test("a reload, a lost link and a killed server cost nothing", async (t) => {
  const { server, links, first, second } = await table(t, {});
  await first.place("H8");
  await second.goto("about:blank");
  await first.shows("connection lost");
  await second.goto(links.seats[1]);
  await first.shows("connected");
  await second.has("H8", "Black");
  await server.process.end();
  await second.shows("The connection is lost");
  await second.point("H9").tap();
  await second.point("H9").tap();
  await second.picture("lost");
  await second.getByLabel("Your name").fill("Mei");
  await second.keyboard.press("Enter");
  await server.again();
  await first.has("H9", "White");
  await first.shows("Mei");
  await first.place("I8");
  assert.equal((await moves(links.record)).length, 3);
});

test("a forbidden point says so, and a finished game can be saved with the host gone", async (t) => {
  const { server, first, second } = await table(t, { rule: "renju" });
  for (const [index, point] of ["H8", "A1", "I8", "A3", "J9", "A5", "J10", "A7"].entries())
    await [first, second][index % 2].place(point);
  await first.has("J8", "forbidden");
  await first.point("J8").tap();
  assert.ok(await first.locator("#place:text('J8, forbidden')").isDisabled());
  await first.picture("forbidden");
  const fetched = second.waitForResponse(/game\.sgf$/);
  await first.button("Resign").tap();
  await first.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
  await (await fetched).finished();
  assert.match(await second.locator("#save").getAttribute("href"), /^\w{32}\/game\.sgf$/);
  await server.process.end();
  await second.shows("The host has left");
  await second.picture("gone");
  const [download] = await Promise.all([
    second.waitForEvent("download"),
    second.locator("#save").tap(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /RE\[W\+R/);
});

test("a seat is its player's until the host frees it, and an onlooker cannot act", async (t) => {
  const { links, first, second } = await table(t, {});
  await second.shows("Friend to move");
  const [stranger, onlooker] = [await open(t, links.seats[1]), await open(t, links.watch, DESK)];
  await stranger.shows("This seat is taken");
  await stranger.picture("taken");
  await onlooker.point("A1").click();
  await first.place("H8");
  await onlooker.has("H8", "Black");
  assert.equal(await onlooker.button("Resign").count(), 0);
  const host = await open(t, links.host);
  host.on("dialog", (question) => question.accept());
  await host.button("Links").tap();
  await host.button("Free the seat").last().tap();
  await second.shows("The host has freed this seat");
  await stranger.button("Sit down").tap();
  await stranger.place("H9");
  await second.button("Try again").tap();
  await second.shows("This seat is taken");
  await (await open(t, links.watch.slice(0, -1))).shows("There is no game at this link");
});

test("a preview takes no seat, and the private link opens the seat in another browser", async (t) => {
  const links = await (await serve(t)).make({});
  const preview = await open(t, links.seats[0]);
  await preview.shows("You are invited to play");
  await preview.picture("invited");
  const inChatApp = await sit(t, links.seats[0]);
  await inChatApp.shows("This address is private");
  assert.notEqual(inChatApp.url(), links.seats[0]);
  await preview.shows("This seat is taken");
  await (await open(t, inChatApp.url())).place("H8");
  await inChatApp.has("H8", "Black");
  await inChatApp.evaluate(() => {
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  await inChatApp.button("Share the link for onlookers").tap();
  await inChatApp.picture("share");
  assert.equal(await inChatApp.evaluate(() => window.shared), links.watch);
});

test("a player who has only the invitation asks for their seat, and then calls the game off", async (t) => {
  const { links, first, second } = await table(t, {});
  await first.place("H8");
  await second.close();
  const phone = await open(t, links.seats[1]);
  await phone.button("Ask for this seat").tap();
  await first.shows("Someone asks for the seat");
  await first.picture("seat-request");
  await first.button("Agree").tap();
  await phone.button("Call off").tap();
  await phone.getByRole("dialog").getByRole("button", { name: "Call off" }).tap();
  await first.shows("Friend called the game off");
  await first.picture("called-off");
});

test("a tap that is meant for Place neither draws, offers a draw nor asks for a rematch", async (t) => {
  const { first, second } = await table(t, { size: "3" });
  await first.point("A1").tap();
  const spot = await first.locator("#place").boundingBox();
  const tapAcrossSpot = async () => {
    for (const share of [0.1, 0.5, 0.9])
      await first.touchscreen.tap(spot.x + share * spot.width, spot.y + 0.9 * spot.height);
  };
  await second.button("Offer a draw").tap();
  await first.shows("offers a draw");
  const agree = await first.button("Agree").boundingBox();
  assert.deepEqual(await first.locator("#place").boundingBox(), spot);
  assert.ok(agree.y >= spot.y + spot.height);
  await tapAcrossSpot();
  await second.has("A1", "X");
  await tapAcrossSpot();
  await second.place("A2");
  await first.place("B1");
  await second.place("B2");
  await first.point("C1").tap();
  // The page's timers wait, so the second tap is early however slow the machine is.
  await first.clock.install();
  await first.clock.pauseAt(Date.now() + 60_000);
  await first.button("Place at C1").tap();
  await first.shows("You win");
  await tapAcrossSpot();
  await first.clock.resume();
  await second.button("Play again").tap();
  await first.shows("would like another game");
});

test("each game of a series is seen and saved from the same link", async (t) => {
  const { links, first, second } = await table(t, { size: "3" });
  for (const [index, point] of ["A1", "A2", "B1", "B2", "C1"].entries())
    await [first, second][index % 2].place(point);
  await first.button("Play again").tap();
  await second.button("Agree").tap();
  await second.place("C3");
  const onlooker = await open(t, links.watch);
  const saved = async (link) => {
    const [download] = await Promise.all([onlooker.waitForEvent("download"), link.tap()]);
    return readFileSync(await download.path(), "utf8");
  };
  await onlooker.button("All games").tap();
  const list = onlooker.getByRole("dialog");
  const one = await saved(list.getByRole("link", { name: "Save the game" }).first());
  const all = await saved(list.getByRole("link", { name: "Save all the games" }));
  assert.deepEqual([one.match(/SZ\[/g).length, all.match(/SZ\[/g).length], [1, 2]);
  await onlooker.picture("series");
  await onlooker.button("See").first().tap();
  await onlooker.has("C1", "X");
  await onlooker.picture("earlier");
  await onlooker.button("Back to the latest game").tap();
  await onlooker.has("C3", "X");
});

test("Copy says so when the browser refuses", async (t) => {
  const page = await open(t, (await (await serve(t)).make({})).watch);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await page.button("Links").tap();
  await page.button("Copy link").tap();
  await page.shows("The clipboard did not take the link");
});

test("a host who does not play gets both invitations, for a game with days for each move", async (t) => {
  const host = await open(t, (await serve(t)).url);
  await host.getByLabel("Clock").selectOption({ label: "Days for each move..." });
  await host.getByRole("spinbutton", { name: "Days for each move" }).fill("2");
  await host.getByLabel("Your colour").selectOption("neither");
  await host.button("Make the game").tap();
  await host.getByRole("link", { name: "Play this side" }).last().tap();
  await host.locator("#near.white #name").waitFor();
  await host.shows("2 days a move");
  await host.shows("2d 0h");
  await host.goto(new URL("..", host.url()).href);
  await host.getByRole("link", { name: "2 days a move" }).tap();
  await host.locator("#near.white #name").waitFor();
});

test("the moves can be stepped through, and the moment is shown after the game", async (t) => {
  const tall = { ...PHONE, viewport: { width: 390, height: 780 } };
  const { links, first, second } = await table(t, {}, [DESK, tall]);
  for (const [index, point] of ["H8", "A1", "I8", "A3", "J8", "A5"].entries())
    await [first, second][index % 2].place(point);
  await second.button("3 I8").tap();
  await second.button("J8").waitFor();
  await second.picture("stepped");
  await second.button("Next move").tap();
  await second.has("A3", "White");
  await first.button("1 H8").click();
  await first.button("Back to the game").click();
  await first.place("K8");
  await second.has("K8", "Black");
  await second.place("L8");
  await first.place("G8");
  await second.shows("had three in a row");
  await second.shows("Block first");
  await second.button("K8").waitFor();
  await second.picture("moment");
  await first.shows("open four");
  await first.picture("moment-desk");
  await second.button("Back to the end").tap();
  await second.has("G8", "Black");

  const onlooker = await open(t, links.watch, DESK);
  await onlooker.shows("You are watching");
  await onlooker.keyboard.press("Home");
  await onlooker.keyboard.press("ArrowRight");
  await onlooker.has("H8", "Black");
  await onlooker.button("A1").waitFor();
  await onlooker.getByRole("link", { name: "New game" }).click();
  await onlooker.button("Make the game").waitFor();
});

test("an arrival, a move, a request and low time each sound and vibrate", async (t) => {
  const links = await (await serve(t)).make({ clock: { total: { seconds: 600, increment: 0 } } });
  const first = await sit(t, links.seats[0]);
  await first.evaluate(() => {
    Object.assign(window, { buzzes: 0, notes: 0 });
    navigator.vibrate = () => window.buzzes++;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const alerted = (buzzes, notes) =>
    eventually(() =>
      first.evaluate(([b, n]) => window.buzzes === b && window.notes === n, [buzzes, notes]),
    );
  const second = await sit(t, links.seats[1]);
  await alerted(1, 3);
  await first.place("H8");
  await second.place("H9");
  await alerted(3, 5);
  await first.button("Sound").tap();
  await second.button("Offer a draw").tap();
  await alerted(5, 5);
  await first.evaluate(() => {
    const later = performance.now() + 595_000;
    performance.now = () => later;
  });
  await alerted(6, 5);
});
