// All the work of the page's thread for a move, which is two taps, beside that of a page with one button.
// Any other web builds that are named take turns with dist/web, so that noise falls on all alike.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { EVIL } from "../../tests/browser/fixtures.js";
import { launchChromium } from "../../tests/support/chromium.js";
import { blanksOf, solve } from "../../tests/support/sudoku.js";
import { heading, row } from "./figures.js";
import { openPhone } from "./phone.js";

const [MOVES, SLOWDOWN] = [40, 4];
/** Long enough for a move's animation and its save to end. */
const SETTLE_MS = 300;

const browser = await launchChromium();
const servers = [];

async function open(folder) {
  servers.push(await serveFolder(folder, { base: "/" }));
  return openPhone(browser, servers.at(-1), 1);
}

async function openGame(build) {
  const app = await open(build);
  await app.page.evaluate((puzzle) => (location.hash = `p=${puzzle}`), EVIL);
  await app.grid();
  for (const name of ["More", "Fill in"]) await app.press(name);
  return app;
}

async function openKiller(build) {
  const app = await open(build);
  for (const name of ["Killer", "Evil", "Got it", "More", "Fill in"]) await app.press(name);
  return app;
}

/** The length of all tasks while tapping each of `controls` in turn, in ms. */
async function work(app, ...controls) {
  const points = [];
  for (const control of controls) points.push(await app.place(...control));
  // A slowed page keeps a core busy even when idle, so only one is slowed at a time.
  const slow = (rate) => app.session.send("Emulation.setCPUThrottlingRate", { rate });
  await slow(SLOWDOWN);
  await sleep(50);
  const before = await app.metric("TaskDuration");
  for (const point of points) {
    await app.page.touchscreen.tap(...point);
    await sleep(SETTLE_MS);
  }
  const after = await app.metric("TaskDuration");
  await slow(1);
  return (after - before) * 1000;
}

const plain = mkdtempSync(join(tmpdir(), "ahop-bench-"));
writeFileSync(join(plain, "index.html"), `<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>`);
const builds = ["dist/web", ...process.argv.slice(2)];
const [oneButton, apps] = [await open(plain), []];
for (const build of builds) apps.push(await openGame(build));
const killer = await openKiller(builds[0]);

const [blanks, solution] = [blanksOf(EVIL), solve(EVIL)];
const [floor, caged, ...times] = [oneButton, killer, ...apps].map(() => []);
for (let move = 0; move < MOVES; move++) {
  const cell = blanks[(move * 11 + 1) % blanks.length];
  const square = ["[role=gridcell]", `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`];
  floor.push(await work(oneButton, ["button"], ["button"]));
  for (const [side, app] of apps.entries()) {
    times[side].push(await work(app, square, [".pad button", `${solution[cell]}`]));
    await app.press("Undo");
  }
  // A digit that suits the cage, with the selection left where the last move had it.
  const before = await killer.page.evaluate(() => window.find("[aria-selected=true]")?.ariaLabel);
  await killer.tap(...square);
  const digit = await killer.page.evaluate(async () => (await window.painted(), window.find(".combinations button").textContent[0]));
  await killer.tap("[role=gridcell]", before ?? "Row 9, column 9");
  await sleep(SETTLE_MS);
  caged.push(await work(killer, square, [".pad button", digit]));
  await killer.press("Undo");
}

heading(`A move with every candidate shown, CPU slowed ${SLOWDOWN}x`);
// Not the median, which would jump between the moves that meet a tick of the clock and those that do not.
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
row("Two taps on a page with one button", `${mean(floor).toFixed(1)} ms`, "");
builds.forEach((build, side) => row(build, `${mean(times[side]).toFixed(1)} ms`, ""));
row(`${builds[0]}, a Killer`, `${mean(caged).toFixed(1)} ms`, "within 20% of classic");
await browser.close();
servers.forEach((server) => server.close());
rmSync(plain, { recursive: true });
