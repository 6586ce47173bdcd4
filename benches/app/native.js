// Times the desktop window with real clicks. Run it under Xvfb and a D-Bus session, with AHOP_BINARY set.
// A click's work is the CPU time of the two threads that it waits on: the app's and its page's.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openWindow, run } from "../../tests/native/harness.js";
import { heading, row, spread } from "./figures.js";

/** The window would have to scroll to the others. */
const LEVELS = ["Starter", "Easy", "Normal"];
/** Longer than a new screen ignores the pointer that opened it. */
const GUARD_MS = 500;

const cleanUps = [];
const app = await openWindow({ after: (cleanUp) => cleanUps.push(cleanUp) });
const processes = [app.process.pid, await run("pgrep", "-P", app.process.pid, "WebKitWebProc")];

/** The main threads' CPU time so far, in ms. */
const busy = () => processes.map((pid) => readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0] / 1e6);

/** @param {{ box: number[] }} node @returns {Promise<number[]>} The app's share, and the page's. */
async function work({ box: [x, y, width, height] }) {
  await run("xdotool", "mousemove", Math.round(x + width / 2), Math.round(y + height / 2));
  await sleep(150);
  const before = busy();
  await run("xdotool", "click", 1);
  await sleep(200);
  return busy().map((time, index) => time - before[index]);
}

/** @param {string} what @param {number[][]} clicks @param {string} target */
function report(what, clicks, target) {
  row(what, spread(clicks.map(([own, page]) => own + page)), target);
  row("… of which the app's thread, which also copies frames to the screen", spread(clicks.map(([own]) => own)), "");
}

heading("Native window");

const starts = [];
for (let round = 0; round < 8; round++) {
  for (const level of LEVELS) {
    const button = await app.find(new RegExp(`^${level}`));
    if (round > 0) await app.click(button).then(() => sleep(GUARD_MS));
    starts.push(await work(round > 0 ? await app.find(/^New puzzle/) : button));
    await app.find(/^Row 1, column 1/);
    await app.press("Escape");
    await sleep(GUARD_MS);
  }
}
report("Click on a level to grid drawn, up to Normal", starts, "p95 under 100 ms");

for (const name of [/^Continue/, /^More/, /^Fill in/]) await app.click(name).then(() => sleep(GUARD_MS));
const tree = await app.tree();
const blanks = tree.filter(({ name }) => /, empty, notes/.test(name));
const keys = tree.filter(({ name }) => /^\d, /.test(name));
const [onSquare, onDigit] = [[], []];
for (let turn = 0; turn < 60; turn++) {
  onSquare.push(await work(blanks[(turn * 17) % blanks.length]));
  onDigit.push(await work(keys[turn % 9]));
  await app.press("z");
}
report("Click on a square, every candidate pencilled", onSquare, "p95 under 16 ms of work");
report("Click on a digit", onDigit, "p95 under 16 ms of work");

for (const [what, target] of [["in play", "one clock redraw a second"], ["paused", "no work"]]) {
  await sleep(1500);
  const before = busy();
  await sleep(10_000);
  row(`Ten idle seconds ${what}`, `${busy().reduce((sum, time, i) => sum + time - before[i], 0).toFixed(0)} ms of CPU`, target);
  await app.press("p");
}

for (const cleanUp of cleanUps) await cleanUp();
