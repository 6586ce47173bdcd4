// Times dist/web in Chromium, as a phone with its CPU slowed four times.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { launchChromium } from "../../tests/support/chromium.js";
import { pictureOf } from "../../tests/support/picture.js";
import { FIRST_FILES, SCANNER_FILES, gzippedSize } from "../../tests/support/size.js";
import { blanksOf, solve } from "../../tests/support/sudoku.js";
import { heading, row, spread } from "./figures.js";
import { openPhone } from "./phone.js";

const [cli, ...only] = process.argv.slice(2);
const BUILD = "dist/web";
const PUZZLES = `${cli}-puzzles.txt`;
const PHOTO = `${cli}-photo.jpg`;
const LEVELS = ["Starter", "Easy", "Normal", "Medium", "Hard", "Expert", "Evil"];

const server = await serveFolder(BUILD, { base: "/" });
const browser = await launchChromium();

const open = (slowdown) => openPhone(browser, server, slowdown);

/** The longest task on the page's main thread while `action` runs, in ms. */
async function longestTask(page, action) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  await action();
  await sleep(300);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid));
  const tasks = traceEvents.filter(({ name, tid, dur }) => name === "RunTask" && dur && mains.has(tid));
  return `${(Math.max(...tasks.map(({ dur }) => dur)) / 1000).toFixed(0)} ms`;
}

/** Clicks the rest of a game in from inside the page, which is quick, with a slip on the way. */
async function solveQuickly({ page, grid }) {
  const givens = await grid();
  await page.evaluate(
    async ([blanks, solution]) => {
      const [squares, keys] = ["[role=gridcell]", ".pad button"].map((all) => document.querySelectorAll(all));
      for (const [cell, key] of [[blanks[0], solution[blanks[0]] % 9], ...blanks.map((c) => [c, solution[c] - 1])]) {
        squares[cell].click();
        keys[key].click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      await window.appears("[role=dialog]");
    },
    [blanksOf(givens), solve(givens)],
  );
}

/** Runs in the page: solves its game by hints, and gives the time that each took to appear. */
async function followHints() {
  const times = [];
  while (!window.find("[role=dialog]")) {
    const began = performance.now();
    window.find("button", "Hint").click();
    await window.appears("button", "Show where");
    times.push(performance.now() - began);
    // The last button leads on until a digit is the player's to write, or the notes are removed.
    for (let onward; (onward = window.find(".card-slot footer > :last-child button")); await window.painted()) onward.click();
    const digit = window.find(".prompt", "Your move")?.textContent.match(/\d/)[0];
    if (digit) window.find(".pad button", digit).click();
    await window.painted();
  }
  return times;
}

/** Runs in the page: keeps how long each job takes its worker, and how many are still to come. */
function timeJobs() {
  const post = Worker.prototype.postMessage;
  Object.assign(window, { jobs: [], busy: 0 });
  Worker.prototype.postMessage = function (...message) {
    const began = performance.now();
    this.addEventListener("message", () => (window.jobs.push(performance.now() - began), window.busy--), { once: true });
    window.busy++;
    post.apply(this, message);
  };
}

const benchmarks = {
  async size() {
    const size = (names) => `${(gzippedSize(BUILD, names) / 1000).toFixed(0)} KB`;
    row("Fetched before the first game, gzipped", size(FIRST_FILES), "at most 1 MB");
    row("The scanner, fetched later", size(SCANNER_FILES), "at most 600 KB");
  },

  async taps() {
    const app = await open();
    for (const name of ["Evil", "More", "Fill in"]) await app.press(name);
    const blanks = blanksOf(await app.grid());
    const work = async (type, ...what) => {
      const point = await app.place(...what);
      await app.page.evaluate((type) => void (window.frame = window.timeFrame(type)), type);
      await sleep(60);
      const before = await app.metric("TaskDuration");
      await app.page.touchscreen.tap(...point);
      await sleep(120);
      const inAll = ((await app.metric("TaskDuration")) - before) * 1000;
      return [await app.page.evaluate(() => window.frame), inAll];
    };
    const [onSquare, onDigit] = [[], []];
    for (let turn = 0; turn < 100; turn++) {
      const cell = blanks[(turn * 7 + 1) % blanks.length];
      onSquare.push(await work("pointerdown", "[role=gridcell]", `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`));
      onDigit.push(await work("pointerup", ".pad button", `${(turn % 9) + 1}`));
      await app.press("Undo");
    }
    for (const [what, taps] of [["square", onSquare], ["digit", onDigit]]) {
      row(`Tap on a ${what} to updated board, every candidate pencilled`, spread(taps.map(([frame]) => frame)), "p95 under 16 ms of work");
      row("… all work from touch-down until idle", spread(taps.map(([, inAll]) => inAll)), "");
    }
    return app;
  },

  async levels() {
    const app = await open();
    const times = [];
    for (let round = 0; round < 10; round++) {
      for (const level of LEVELS) {
        if (round > 0) await app.press(level);
        const point = await app.place("button", round > 0 ? "New puzzle" : level);
        await app.page.evaluate(() => void (window.drawn = window.appears("[role=grid]").then(window.painted)));
        await app.page.touchscreen.tap(...point);
        times.push(await app.page.evaluate(async () => (await window.drawn) - window.lifted));
        await app.press("Back");
      }
    }
    row("Tap on a level to grid drawn, all seven", spread(times), "p95 under 100 ms");
    return app;
  },

  /** Each new game takes the puzzle that was ready, and has the worker make another. */
  async kinds() {
    const app = await open(1);
    await app.page.evaluate(timeJobs);
    const idle = () => app.page.waitForFunction(() => window.busy === 0);
    for (const [kind, level] of [["Killer", "Evil"], ["Killer", "Expert"], ["Jigsaw", "Evil"], ["Diagonal", "Evil"], ["Windoku", "Evil"]]) {
      for (const name of [kind, level]) await app.press(name);
      await app.grid();
      await app.page.evaluate(() => window.find("button", "Got it")?.click());
      await sleep(2000);
      await app.page.evaluate(() => (window.jobs = []));
      for (let game = 0; game < 100; game++) {
        await app.page.evaluate(async (level) => {
          for (const name of ["Back", level, "New puzzle"]) (await window.appears("button", name)).click();
          await window.appears("[role=grid]");
        }, level);
        await idle();
      }
      const times = (await app.page.evaluate(() => window.jobs)).sort((a, b) => a - b);
      row(`Making a ${kind}, ${level} (unslowed)`, `${spread(times)}, p99 ${times.at(-2).toFixed(0)} ms`, "p99 500 ms");
      await app.press("Back");
    }
    return app;
  },

  async start() {
    const app = await open();
    for (const name of ["Evil", "More", "Fill in"]) await app.press(name);
    await app.page.evaluate(() => (sessionStorage.resume = true));
    const times = [];
    for (let run = 0; run < 20; run++) {
      await sleep(700);
      await app.page.reload();
      times.push(await app.page.evaluate(() => window.resumed));
    }
    row("Warm start, through Continue, to the game drawn", spread(times), "under 500 ms");
    return app;
  },

  async hints() {
    const app = await open();
    const times = [];
    for (const name of ["Evil", "Auto"]) await app.press(name);
    for (let game = 0; game < 8; game++) {
      for (const name of ["Hint", "Go on"]) await app.press(name);
      await app.place("button", "Show where");
      await app.press("Close");
      times.push(...(await app.page.evaluate(followHints)));
      await app.tap("[role=dialog] button", "Next puzzle");
    }
    row("Hint button to its card, through whole Evil games", spread(times), "under 100 ms");
    return app;
  },

  async hardest() {
    if (!process.env.AHOP_CORPUS) return;
    const puzzles = readFileSync(`${process.env.AHOP_CORPUS}/hardest.txt`, "utf8").match(/^[\d.]{81}/gm);
    // The search runs in a worker, which cannot be slowed.
    const app = await open(1);
    const [opening, hints] = [[], []];
    for (const puzzle of puzzles.filter((_, index) => index % 75 === 0)) {
      const began = performance.now();
      await app.page.evaluate((puzzle) => (location.hash = `p=${puzzle}`), puzzle);
      await app.place("button", "Auto");
      opening.push(performance.now() - began);
      if (hints.length === 0) await app.press("Auto");
      hints.push(...(await app.page.evaluate(followHints)));
    }
    row("A link to one of the hardest puzzles, to its board (unslowed)", spread(opening), "");
    row("… each hint, through the whole game", `${spread(hints)}, most ${Math.max(...hints).toFixed(0)} ms`, "1 s");
    return app;
  },

  async tasks() {
    const app = await open();
    const { page, press, place } = app;
    const report = async (what, action, most = 50) => row(`Longest task while ${what}`, await longestTask(page, action), `under ${most} ms`);
    await report("drawing the first game, while the next Evil puzzle is made", () => press("Evil").then(app.grid), 80);
    for (const name of ["Back", "Evil"]) await press(name);
    await report("drawing a later one, likewise", () => press("New puzzle").then(app.grid));
    await report("hinting", async () => {
      for (const name of ["Hint", "Go on", "Show where", "Show why"]) await press(name);
    });
    await press("Close");
    await solveQuickly(app);
    await report("reviewing", async () => {
      await app.tap("[role=dialog] button", "Review");
      await app.tap(".moments button");
    });
    for (const name of ["Back", "Back", "Your own"]) await press(name);
    writeFileSync(PUZZLES, execFileSync(cli, ["generate", "--level", "normal", "--count", "10000"]));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open a file")]);
    await report("importing 10,000 puzzles", async () => {
      await chooser.setFiles(PUZZLES);
      await place("button", "Puzzle 1 ");
    });
    return app;
  },

  async scan() {
    const app = await open(1);
    const { page, session, press } = app;
    await press("Normal");
    const givens = await app.grid();
    writeFileSync(PHOTO, (await pictureOf(page, { givens, size: [4000, 3000], grain: 24, type: "image/jpeg" })).buffer);
    for (const name of ["Back", "Your own"]) await press(name);
    await page.evaluate(() => addEventListener("change", ({ timeStamp }) => (window.chosen = timeStamp), true));
    const scan = async (around = (action) => action()) => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Choose a picture")]);
      const result = await around(async () => {
        await chooser.setFiles(PHOTO);
        return page.evaluate(async () => (await window.appears(".piece").then(window.painted)) - window.chosen);
      });
      if ((await app.grid()) !== givens) throw new Error("the photo was misread");
      await press("Back");
      return result;
    };
    const trace = (action) => longestTask(page, action);
    row("A 12-megapixel photo to the check screen, the first time (unslowed)", `${(await scan()).toFixed(0)} ms`, "1 s");
    const times = [];
    for (let run = 0; run < 10; run++) times.push(await scan());
    row("… later times", spread(times), "1 s");
    row("… longest task on the page (unslowed)", await scan(trace), "under 50 ms");
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    row("… with the page slowed", await scan(trace), "under 50 ms");
    return app;
  },

  async idle() {
    const app = await open();
    const watch = async () => {
      await sleep(1500);
      const before = await app.metric("ScriptDuration");
      const changes = await app.page.evaluate(async () => {
        let count = 0;
        const observer = new MutationObserver((records) => (count += records.length));
        observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
        await new Promise((resolve) => setTimeout(resolve, 10_000));
        observer.disconnect();
        return count;
      });
      return `${changes} DOM changes, ${(((await app.metric("ScriptDuration")) - before) * 1000).toFixed(0)} ms of script`;
    };
    await app.press("Hard");
    row("Ten idle seconds in play", await watch(), "one clock redraw a second");
    await app.press("Pause");
    row("Ten seconds paused", await watch(), "no work");
    await app.press("Resume");
    await app.page.evaluate(() => {
      Object.defineProperties(document, { visibilityState: { value: "hidden" }, hidden: { value: true } });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    row("Ten seconds hidden", await watch(), "no work");
    return app;
  },

  async memory() {
    const app = await open(1);
    const readings = [];
    await app.press("Normal");
    for (let game = 1; game <= 200; game++) {
      await solveQuickly(app);
      await app.page.evaluate(() => window.find("[role=dialog] button", "Next puzzle").click());
      await app.page.evaluate(() => window.appears("[role=timer]"));
      if (![20, 100, 200].includes(game)) continue;
      await app.session.send("HeapProfiler.collectGarbage");
      const [wasm, heap] = [await app.page.evaluate(() => window.memory.buffer.byteLength), await app.metric("JSHeapUsedSize")];
      readings.push(`${(wasm / 1e6).toFixed(1)} + ${(heap / 1e6).toFixed(1)} MB, ${await app.metric("Nodes")} nodes`);
    }
    row("Wasm + script memory after 20, 100 and 200 games (unslowed)", readings.join("; "), "flat");
    return app;
  },
};

heading("Web, CPU slowed 4x");
for (const [name, run] of Object.entries(benchmarks)) {
  if (only.length === 0 || only.includes(name)) await (await run())?.page.context().close();
}
await browser.close();
server.close();
