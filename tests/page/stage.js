// What the tests share: Chromium, a phone in it, and a real `wuzi serve`. All traffic is on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const wuzi = resolve(process.env.WUZI ?? "../../target/debug/wuzi");
export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const DESK = { viewport: { width: 1200, height: 800 } };

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
export const browser = await chromium.launch({
  executablePath,
  args: [
    "--no-proxy-server",
    "--disable-quic",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
  ],
});
after(() => browser.close());

export function folder() {
  const path = mkdtempSync(join(tmpdir(), "wuzi-"));
  after(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** It is killed when the test ends. */
export function run(t, command, args, options = {}) {
  const child = spawn(command, args, { ...options, env: { ...process.env, ...options.env } });
  const ended = once(child, "exit");
  child.end = (signal = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  t.after(() => child.end(options.killSignal));
  return child;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** `within` is a command that runs it, such as `ip netns exec`. */
export async function serve(
  t,
  { home = folder(), listen = "127.0.0.1:0", args = [], within = [] } = {},
) {
  const [command, ...rest] = [...within, wuzi, "serve", "--listen", listen, ...args];
  const process = run(t, command, rest, { env: { WUZI_HOME: home } });
  const url = `${await once(process.stdout, "data")}`.match(/http\S+/)[0];
  const make = async (terms) => {
    const body = JSON.stringify({ size: "15x15", rule: "freestyle", ...terms });
    return (await fetch(`${url}games`, { method: "POST", body })).json();
  };
  const again = () => serve(t, { home, listen: new URL(url).host, args, within });
  return { url, process, make, again };
}

/** A device of its own. An error in its scripts, or a breach of the content policy, fails the test. */
export async function open(t, link, device = PHONE) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  const [page, faults] = [await context.newPage(), []];
  page.setDefaultTimeout(1000 * (process.env.WUZI_PATIENCE ?? 60));
  page.on("pageerror", (error) => faults.push(error));
  page.on(
    "console",
    (said) => said.text().includes("Content Security") && faults.push(said.text()),
  );
  t.after(async () => {
    await context.close();
    if (faults.length > 0) throw faults[0];
  });
  await page.goto(link);
  page.point = (name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
  page.button = (name) => page.getByRole("button", { name, exact: true });
  page.shows = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  page.has = (name, what) => page.button(`${name}, ${what}`).waitFor();
  page.place = async (name) => {
    await page.locator("#near.active").waitFor();
    const before = await page.point(name).getAttribute("aria-label");
    if (device.hasTouch) await page.point(name).tap();
    await (device.hasTouch ? page.point(name).tap() : page.point(name).click());
    await page.button(before).waitFor({ state: "detached" });
  };
  /** With `WUZI_PICTURES` set to a folder, the states that the tests pass are kept there. */
  page.picture = (name) =>
    process.env.WUZI_PICTURES &&
    page.screenshot({ path: join(process.env.WUZI_PICTURES, `${name}.png`) });
  return page;
}

/** Opens an invitation, and takes its seat. */
export async function sit(t, link, device = PHONE) {
  const page = await open(t, link, device);
  await page.locator("#answers .primary").click();
  await page.locator("#near #name").waitFor();
  return page;
}

/** Asks again until the answer is something. */
export async function eventually(ask) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; ) {
    const answer = await Promise.resolve()
      .then(ask)
      .catch(() => null);
    if (answer) return answer;
    await new Promise((wake) => setTimeout(wake, 200));
  }
  throw new Error(`waited in vain for ${ask}`);
}

export async function moves(record) {
  const input = await (await fetch(record)).text();
  return JSON.parse(execFileSync(wuzi, ["show", "-", "--json"], { input })).moves;
}

/** Reads a QR code off the screen, as a phone's camera would. */
export async function scan(picture) {
  const path = join(folder(), "code.png");
  return eventually(async () => {
    await picture.screenshot({ path });
    return `${execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path])}`.trim();
  });
}
