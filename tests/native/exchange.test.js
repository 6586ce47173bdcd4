// Text and files that come from another app on the desktop.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PUZZLE } from "../browser/fixtures.js";
import { eventually, openWindow, run } from "./harness.js";

const OTHER_APP = fileURLToPath(new URL("other_app.py", import.meta.url));
const FONT = fileURLToPath(new URL("../../src/pdf/font/GothicA1-Medium.ttf", import.meta.url));

/** Has another app copy `contents`, or show a file of them to be dragged. */
async function offer(t, deed, contents) {
  const folder = mkdtempSync(join(tmpdir(), "ahop-offer-"));
  const path = join(folder, "my puzzle");
  writeFileSync(path, contents);
  const env = { ...process.env, GDK_BACKEND: "x11" };
  const other = spawn("/usr/bin/python3", [OTHER_APP, deed, path], { env, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => {
    other.kill();
    rmSync(folder, { recursive: true });
  });
  await once(other.stdout, "data");
}

/** Drags the other app's file onto the window, in steps as a hand does. */
async function drop() {
  const steps = [900, 700, 400, 300, 220, 200].flatMap((x) => ["mousemove", x, 150, "sleep", 0.3]);
  await run("xdotool", "mousemove", 950, 150, "sleep", 0.3, "mousedown", 1, ...steps, "mouseup", 1);
}

/** The button is under the tabs until the page is scrolled. */
async function openOwnPuzzle(app) {
  await eventually("the page to scroll", async () => {
    await run("xdotool", "mousemove", 200, 400, "click", "--repeat", 10, 5, "sleep", 1);
    return (await app.find(/^Your own puzzle/)).box[1] < 680;
  });
  await app.click(/^Your own puzzle/);
}

/** The file of a picture of the puzzle, in `format`. */
function picture(format) {
  const lines = Array.from({ length: 10 }, (_, n) => {
    const [from, to] = [40 + 60 * n, 40 + 60 * n + (n % 3 ? 0 : 2)];
    return `rectangle ${from},40 ${to},582 rectangle 40,${from} 582,${to}`;
  });
  const place = (cell) => `${59 + 60 * (cell % 9)},${85 + 60 * Math.floor(cell / 9)}`;
  const digits = [...PUZZLE].flatMap((digit, cell) => (digit === "." ? [] : `text ${place(cell)} '${digit}'`));
  const drawing = ["-font", FONT, "-pointsize", "40", "-draw", [...lines, ...digits].join(" ")];
  return execFileSync("convert", ["-size", "620x620", "xc:white", ...drawing, "-depth", "8", `${format}:-`], { maxBuffer: 1e7 });
}

test("a paste of 400 KB into the box is read whole", async (t) => {
  const app = await openWindow(t);
  await offer(t, "copy-text", `${PUZZLE}\n`.repeat(5000));
  await openOwnPuzzle(app);
  await app.click(/^Paste a puzzle.*81 squares/);
  await app.press("ctrl+v", "Tab", "Tab", "Return");
  await app.find(/5,?000 found/);
});

test("a dropped file of text opens its puzzle", async (t) => {
  const app = await openWindow(t);
  await offer(t, "drag", PUZZLE);
  await drop();
  await app.find(/^Row 1, column 2, 2/);
});

test("a dropped picture is scanned, even in a format that only the system reads", async (t) => {
  const app = await openWindow(t);
  await offer(t, "drag", picture("tiff"));
  await drop();
  await app.find(/^Check the scan/);
});

test("a copied picture is scanned", async (t) => {
  const app = await openWindow(t);
  await offer(t, "copy-picture", picture("png"));
  await openOwnPuzzle(app);
  await app.click(/^Paste a picture/);
  await app.find(/^Check the scan/);
});
