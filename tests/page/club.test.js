// A club: its organiser at a projector, and its members on their phones.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { open, PHONE, scan, serve, wuzi } from "./stage.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

async function post(link, action, fields = {}) {
  const answer = await fetch(`${link}/${action}`, { method: "POST", body: JSON.stringify(fields) });
  assert.equal(answer.status, 200, action);
  return answer.json();
}

async function makeClub(server, terms = {}) {
  const fields = { name: "Thursday club", terms: { size: "15", rule: "freestyle", ...terms } };
  return post(server.url.slice(0, -1), "clubs", fields);
}

async function clubJson(organiser) {
  return (await fetch(`${organiser}/club.json`)).json();
}

async function joinAs(t, link, name, device = PHONE) {
  const phone = await open(t, link, device);
  await phone.getByLabel("Your name").fill(name);
  await phone.button("Join").click();
  await phone.button("Offer a game").waitFor();
  return phone;
}

async function sitDown(phone, opponent) {
  await phone.shows(`against ${opponent}`);
  await phone.getByRole("link", { name: "Sit down" }).click();
  await phone.locator("#far .name").getByText(opponent).waitFor();
}

async function confirm(page, label) {
  await page.locator("#check").getByRole("button", { name: label }).click();
}

async function resign(phone) {
  await phone.button("Resign").click();
  await confirm(phone, "Resign");
}

async function download(page, name) {
  const link = page.button(name);
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("an evening with eight phones, a latecomer, a swapped phone and a kill", async (t) => {
  let server = await serve(t);
  const screen = await open(t, server.url, PROJECTOR);
  await screen.getByLabel("The club's name").fill("Thursday club");
  await screen.getByLabel("Clock").selectOption({ label: "30:00 + 10 s" });
  await screen.button("Make a club").click();
  await screen.getByText("Show the link").click();
  const organiser = await screen
    .getByRole("textbox", { name: "The organiser's link" })
    .inputValue();
  await screen.button("Close").click();
  const code = await scan(screen.locator("#join-qr"));
  assert.equal(screen.url(), code, "the address on the projector is no secret");

  const phones = {};
  for (const name of ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "<b>Hal"]) {
    phones[name] = await joinAs(t, code, name);
  }
  await screen.shows("8 of 8 here");
  await screen.picture("club-arrivals");
  await screen.button("Start a tournament").click();
  await screen.getByLabel("Rounds").fill("3");
  await screen.picture("club-tournament");
  await screen.button("Pair round 1").click();
  await screen.shows("Round 1 of 3");
  const boardsOf = async (round) => (await clubJson(organiser)).rounds[round - 1];
  const seatAll = async (boards) => {
    for (const { black, white } of boards.filter((board) => board.white)) {
      await Promise.all([sitDown(phones[black], white), sitDown(phones[white], black)]);
    }
  };

  const first = await boardsOf(1);
  await phones[first[0].black].shows(`You play Black against ${first[0].white}`);
  await phones[first[0].black].picture("club-call");
  await seatAll(first);
  const [black, white] = [phones[first[0].black], phones[first[0].white]];
  await black.place("H8");
  await white.place("A1");
  assert.equal(await black.getByRole("button", { name: /undo|Call off/ }).count(), 0);
  await screen.locator("#preview .stone").nth(1).waitFor();
  await black.picture("club-game");
  phones.Ida = await joinAs(t, code, "Ida");

  await server.process.end();
  await black.shows("The connection is lost");
  server = await server.again();
  for (const [own, theirs] of [
    ["I8", "A3"],
    ["J8", "A5"],
    ["K8", "A7"],
  ]) {
    await black.place(own);
    await white.place(theirs);
  }
  await black.place("L8");
  await white.shows("had three in a row");
  await white.picture("club-lost");

  // A phone's battery dies in mid-game, and the organiser gives the link to another.
  const swapped = first[1].white;
  await phones[first[1].black].place("H8");
  await phones[swapped].close();
  await screen.button("Players").click();
  await screen.locator("#roster").getByRole("button", { name: swapped }).click();
  await screen.getByText("Show their private link").click();
  phones[swapped] = await open(t, await scan(screen.locator("#player-link .qr")));
  await screen.picture("club-player");
  await screen.keyboard.press("Escape");
  await screen.keyboard.press("Escape");
  await sitDown(phones[swapped], first[1].black);
  await phones[swapped].place("H9");
  await resign(phones[first[1].black]);

  await phones[first[2].black].button("Offer a draw").tap();
  await phones[first[2].white].button("Agree").tap();
  await screen.shows("Waiting for one result");
  await screen.picture("club-round");
  await screen.button("not begun").click();
  await screen.getByRole("link", { name: "Open the game" }).click();
  await screen.getByRole("link", { name: "Back to the club" }).click();
  await screen.button("not begun").click();
  const targets = await screen.locator("a").evaluateAll((links) => links.map((link) => link.href));
  assert.ok(![screen.url(), ...targets].some((href) => href.includes(organiser)));
  await screen.picture("club-result");
  await screen.button(`${first[3].white} wins`).click();
  await phones[first[3].white].shows("The organiser entered this result");
  await screen.button("Pair round 2").click();
  await screen.shows("Round 2 of 3");
  assert.deepEqual(
    (await boardsOf(1)).map((board) => board.result),
    ["black", "white", "draw", "white"],
  );

  // The phones are still at their finished games, and are called from there.
  const second = await boardsOf(2);
  const bye = second.at(-1);
  assert.equal(bye.white, null);
  await phones[bye.black].shows("You have a bye");
  await black.shows("Round 2 · board");
  await black.picture("club-next-round");
  await seatAll(second);
  await Promise.all(second.slice(0, -1).map((board) => resign(phones[board.white])));
  await white.getByRole("link", { name: "Back to the club" }).click();
  await white.button("Sit a round out").tap();
  await white.shows("You sit the next round out");
  await white.picture("club-member");

  await screen.button("Pair round 3").click();
  await screen.shows(`Sitting out: ${first[0].white}`);
  for (const board of [1, 2, 3, 4])
    await post(organiser, "results", { round: 3, board, result: "draw" });
  await screen.reload();
  await screen.shows("Final standings");
  await screen.picture("club-final");
  const { rounds, standings } = await clubJson(organiser);
  const games = rounds.flat().filter((board) => board.white);
  assert.equal(new Set(games.map((board) => [board.black, board.white].sort().join())).size, 12);
  assert.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    13,
  );
  const sgf = await download(screen, "All games");
  assert.equal(sgf.name, "Thursday-club-games.sgf");
  assert.equal(sgf.text.match(/RE\[/g).length, 12);
  const shown = JSON.parse(execFileSync(wuzi, ["show", "-", "--json"], { input: sgf.text }));
  assert.equal(shown.moves.length, 9);
  assert.match((await download(screen, "Standings as CSV")).text, /,'<b>Hal,/);
  await screen.emulateMedia({ media: "print" });
  await screen.picture("club-print");
  assert.ok(await screen.locator("#standings").isVisible());
  assert.ok(await screen.locator("footer").isHidden());
});

test("members find a game, others watch it, and their browsers remember them", async (t) => {
  const server = await serve(t);
  const { join: code } = await makeClub(server, { size: "3" });
  const [ann, bo, cy] = [
    await joinAs(t, code, "Ann"),
    await joinAs(t, code, "Bo"),
    await joinAs(t, code, "Cy"),
  ];
  const twin = await open(t, code);
  await twin.getByLabel("Your name").fill("ann");
  await twin.button("Join").tap();
  await twin.shows("Someone in this club has that name");
  await twin.picture("club-guest");

  await ann.button("Offer a game").tap();
  await ann.picture("club-offer");
  await ann.button("Offer it").tap();
  await bo.shows("Tic-tac-toe · 3 × 3");
  await bo.picture("club-offers");
  await bo.button("Play").tap();
  await Promise.all([ann, bo].map((phone) => phone.locator("#board").waitFor()));
  await cy.getByRole("link", { name: "not begun" }).tap();
  await cy.shows("You are watching");
  const isAnnFirst = (await ann.locator("#near.active").count()) > 0;
  const players = isAnnFirst ? [ann, bo] : [bo, ann];
  for (const [index, point] of ["A1", "A2", "B1", "B2", "C1"].entries())
    await players[index % 2].place(point);
  await cy.has("C1", "X");

  await players[0].goto(code);
  await players[0].shows("won ›");
  await players[0].shows("rating 1662?");
  await players[0].goto(server.url);
  await players[0].button("Thursday club").tap();
  await players[0].shows("won ›");
  await cy.getByRole("link", { name: "Back to the club" }).tap();
  await cy.button("Not Cy?").tap();
  await confirm(cy, "Forget");
  await cy.getByLabel("Your name").fill("Di");
  await cy.button("Join").tap();
  await cy.button("Not Di?").waitFor();
  await server.process.end("SIGTERM");
  await players[0].shows("The host has shut the server down");
  await players[1].shows("The host has shut the server down");
});

test("the organiser runs an event with no phones, corrects it, and erases the club", async (t) => {
  const { organiser, join: code } = await makeClub(await serve(t));
  const screen = await open(t, organiser, PROJECTOR);
  await screen.button("Close").click();
  await screen.button("Players").click();
  await screen.getByLabel("Add players").fill("Ann\n\nBo\nCy\nDi");
  await screen.button("Add").click();
  await screen.locator("#roster").getByRole("button", { name: "Di" }).click();
  await screen.getByLabel("Name", { exact: true }).fill("Dee");
  await screen.button("Rename").click();
  await screen.locator("#roster").getByText("Dee").waitFor();
  await screen.picture("club-players");
  await screen.keyboard.press("Escape");
  await screen.button("Start a tournament").click();
  await screen.getByLabel("System").selectOption("round-robin");
  await screen.button("Pair round 1").click();
  await screen.button("Take the round back").click();
  await confirm(screen, "Take the round back");
  for (const round of [1, 2, 3]) {
    await screen.locator("#next").getByText(`Pair round ${round}`).click();
    for (const waiting of ["2 results", "one result"]) {
      await screen.shows(`Waiting for ${waiting}`);
      await screen.button("on a real board").first().click();
      await screen.button("Draw").click();
    }
  }
  await screen.shows("Final standings");
  await screen.button("Earlier round").click();
  await screen.button("½–½").first().click();
  await screen.locator("#outcomes button").first().click();
  await screen.button("1–0").waitFor();
  await screen.shows("Sonneborn-Berger");
  assert.equal((await clubJson(organiser)).standings[0].points, 2);

  const guest = await open(t, code);
  await screen.button("Club").click();
  await screen.picture("club-settings");
  await screen.button("Close the door").click();
  await guest.shows("This club's door is closed");
  await screen.button("Change the code").click();
  await confirm(screen, "Change the code");
  await guest.shows("There is no club at this link");
  await screen.button("Erase the club").click();
  await confirm(screen, "Erase the club");
  await screen.shows("There is no club at this link");
  assert.equal((await fetch(organiser)).status, 404);
});

test("a class of thirty fits on a projector", async (t) => {
  const { organiser, join: code } = await makeClub(await serve(t));
  for (let n = 1; n <= 30; n++) await post(code, "players", { name: `Alexandra Nováková ${n}` });
  await post(organiser, "tournament", { system: "swiss", rounds: 5 });
  await post(organiser, "rounds");
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
    [1024, 768],
  ]) {
    const screen = await open(t, organiser, { viewport: { width, height } });
    await screen.shows("Waiting for 15 results");
    await screen.locator("#preview").waitFor();
    await screen.picture(`club-thirty-${width}`);
    const room = await screen.locator("#bulletin").boundingBox();
    for (const part of await screen.locator("#event table, #picture").all()) {
      const box = await part.boundingBox();
      assert.ok(
        box.y + box.height <= room.y + room.height + 1 && box.x + box.width <= width,
        `${width}`,
      );
    }
  }
  const phone = await open(t, organiser);
  await phone.shows("Waiting for 15 results");
  await phone.picture("club-organiser-phone");
  assert.ok((await phone.locator("#next").boundingBox()).y < 600);
});

test("a code is typed by hand, a round is taken back, and the bell ends the tournament", async (t) => {
  const server = await serve(t);
  const { organiser, code } = await makeClub(server);
  const ann = await open(t, `${server.url}c/`);
  await ann.getByLabel("The club's code").fill(code.toLowerCase().replace("-", " "));
  await ann.button("Join").tap();
  await ann.getByLabel("Your name").fill("Ann");
  await ann.button("Join").tap();
  await ann.shows("You are in.");
  await post(`${server.url}c/${code}`, "players", { name: "Bo" });
  await post(organiser, "tournament", { system: "swiss", rounds: 2 });
  await post(organiser, "rounds");
  await sitDown(ann, "Bo");
  await post(organiser, "take-back");
  await ann.shows("The organiser has taken that game back");

  const screen = await open(t, organiser, PROJECTOR);
  await screen.button("Pair round 1").click();
  await sitDown(ann, "Bo");
  await screen.button("Players").click();
  await screen.getByLabel("Add players").fill("Cy\nann\nDi");
  await screen.button("Add").click();
  await screen.shows("ann is in the club already");
  await screen.button("Take out those who are not here").click();
  await confirm(screen, "Take out");
  await screen.button("Bo not playing ›").waitFor();
  await screen.button("Di no phone ›").waitFor();
  await screen.keyboard.press("Escape");
  await screen.button("Club").click();
  await screen.button("End the tournament").click();
  await confirm(screen, "End the tournament");
  await screen.shows("Final standings");
  await ann.shows("nobody scores");
  await screen.button("0–0").click();
  await screen.button("Play it again").click();
  await confirm(screen, "Play it again");
  await sitDown(ann, "Bo");
});
