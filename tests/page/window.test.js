// The real window, under Xvfb: against a page, and through nginx with TLS.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { eventually, folder, freePort, moves, PHONE, run, serve, sit, wuzi } from "./stage.js";

async function screen(t) {
  const stdio = ["ignore", "pipe", "ignore"];
  const xvfb = run(t, "Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"], {
    stdio,
    killSignal: "SIGTERM",
  });
  return `:${`${await once(xvfb.stdout, "data")}`.trim()}`;
}

async function openWindow(t, DISPLAY, home, args, more = {}) {
  const env = { DISPLAY, WAYLAND_DISPLAY: "", WUZI_HOME: home, XDG_RUNTIME_DIR: home, ...more };
  const process = run(t, wuzi, ["--lang", "en", ...args], { env, stdio: "ignore" });
  const x = (tool, ...words) =>
    execFileSync(tool, words, { env: { ...globalThis.process.env, DISPLAY }, stdio: "pipe" });
  const id = await eventually(() =>
    `${x("xdotool", "search", "--all", "--onlyvisible", "--pid", `${process.pid}`, "--name", "^Wuzi$")}`.trim(),
  );
  x("xdotool", "windowfocus", "--sync", id);
  const scan = () => {
    x("import", "-window", id, join(home, "screen.png"));
    return `${x("zbarimg", "--quiet", "--raw", "--nodbus", join(home, "screen.png"))}`.trim();
  };
  const keys = (...names) => x("xdotool", "key", ...names);
  /** On the eighth row. A click that comes too early does nothing, so it is repeated. */
  const place = (point, page) =>
    eventually(async () => {
      const left = 400 + 47 * (point.charCodeAt(0) - "H".charCodeAt(0));
      x("xdotool", "mousemove", "--window", id, `${left}`, "400", "click", "1");
      await page.getByRole("button", { name: `${point}, ` }).waitFor({ timeout: 3000 });
      return true;
    });
  return { process, keys, scan, place };
}

test("a phone scans the window's code, and their game outlives a kill of the window", async (t) => {
  const [display, home] = [await screen(t), folder()];
  let window = await openWindow(t, display, home, []);
  window.keys(...Array(8).fill("Tab"), "Return");
  const link = new URL(await eventually(window.scan));
  link.hostname = "127.0.0.1";
  const page = await sit(t, link.href);
  await window.place("H8", page);
  await page.place("A1");
  await window.place("I8", page);
  await window.process.end();
  await page.shows("The connection is lost");
  window = await openWindow(t, display, home, []);
  window.keys("Tab", "Tab", "Return");
  for (const [own, theirs] of [
    ["A3", "J8"],
    ["A5", "K8"],
    ["A7", "L8"],
  ]) {
    await page.place(own);
    await window.place(theirs, page);
  }
  await page.shows("Friend wins");
  const file = await eventually(() =>
    readdirSync(join(home, "games")).find((name) => name.endsWith(".wuzi") && name[0] !== "."),
  );
  assert.equal(
    JSON.parse(execFileSync(wuzi, ["show", join(home, "games", file), "--json"])).moves.length,
    9,
  );
});

test("behind nginx as the manual has it, a window joins a page over TLS", async (t) => {
  const [home, port] = [folder(), await freePort()];
  const server = await serve(t, { args: ["--url", `https://localhost:${port}/wuzi/`] });
  const [key, certificate] = [join(home, "key.pem"), join(home, "certificate.pem")];
  const subject = [
    "-subj",
    "/CN=localhost",
    "-addext",
    "subjectAltName=DNS:localhost",
    "-addext",
    "basicConstraints=CA:FALSE",
  ];
  execFileSync(
    "openssl",
    [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-keyout",
      key,
      "-out",
      certificate,
      ...subject,
    ],
    { stdio: "ignore" },
  );
  const site = readFileSync("../../docs/server.md", "utf8")
    .match(/```nginx\n([^`]*)```/)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/wuzi", home)
    .replace("http://127.0.0.1:7555/", server.url);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${home}/${kind};`,
  );
  writeFileSync(
    join(home, "nginx.conf"),
    `daemon off; master_process off; pid ${home}/pid; events {} http { ${temporary.join("")} ${site} }`,
  );
  run(t, "nginx", ["-e", "stderr", "-c", join(home, "nginx.conf")], {
    stdio: "inherit",
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  const links = await server.make({});
  const page = await eventually(() =>
    sit(t, links.seats[1], { ...PHONE, ignoreHTTPSErrors: true }),
  );
  await page.shows("not here yet");
  const window = await openWindow(t, await screen(t), folder(), [links.seats[0]], {
    SSL_CERT_FILE: certificate,
  });
  await eventually(async () => {
    window.keys("y");
    await page.getByText("Black · connected").waitFor({ timeout: 3000 });
    return true;
  });
  await window.place("H8", page);
  await page.place("H9");
  await window.place("I8", page);
  assert.equal((await moves(links.record.replace(/.*wuzi\//, server.url))).length, 3);
});
