// Delay, loss and a partition, on the way to a server in a network namespace of this test's making.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import test from "node:test";
import { moves, run, serve, sit } from "./stage.js";

const canRun = process.getuid?.() === 0 && existsSync("/dev/net/tun");
const skip = !canRun && "it needs root, and TUN devices";

test("a game goes on through delay, loss and a partition", { skip }, async (t) => {
  const space = `wuzi-${process.pid}`;
  execFileSync("ip", ["netns", "add", space]);
  t.after(() => execFileSync("ip", ["netns", "delete", space]));
  const wire = run(t, "python3", ["bad_wire.py", space, "198.18.55.1", "198.18.55.2"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  /** The wire says how many packets it has dropped. */
  const set = async (seconds, loss) => {
    wire.stdin.write(`${seconds} ${loss}\n`);
    return Number(`${await once(wire.stdout, "data")}`);
  };
  await set(0, 0);
  const server = await serve(t, {
    listen: "198.18.55.2:0",
    within: ["ip", "netns", "exec", space],
  });
  const links = await server.make({});
  const [first, second] = [await sit(t, links.seats[0]), await sit(t, links.seats[1])];
  await first.shows("connected");
  await set(0.15, 0.15);
  for (const [index, point] of ["H8", "A1", "I8", "A3", "J8", "A5"].entries())
    await [first, second][index % 2].place(point);
  await first.has("A5", "White");
  assert.ok((await set(0, 1)) > 0);
  await first.point("K8").tap();
  await first.point("K8").tap();
  for (const page of [first, second]) await page.shows("The connection is lost");
  await set(0.05, 0);
  await second.place("A7");
  await first.place("L8");
  await second.shows("Friend wins");
  assert.equal((await moves(links.record)).length, 9);
});
