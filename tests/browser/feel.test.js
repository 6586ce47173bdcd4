// How the app answers a move: motion, sound and the result. And the system's wish for contrast.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../support/sudoku.js";
import { centreOf, gesture } from "./fingers.js";
import { backup, fileOf, linkWithBlanks } from "./fixtures.js";
import { TODAY, openApp } from "./harness.js";
import { button, flipInGame, key, place, press, readGrid, restore, screen, square, typeOut } from "./player.js";
import { PUZZLE } from "./screens.js";

const COMPOSITED = ["opacity", "transform", "translate", "scale", "rotate"];

/** Each animation under way: its name, the properties that it changes, and the squares that it shows through. */
const animations = (page) =>
  page.evaluate(() =>
    document.getAnimations().map(({ animationName, effect }) => {
      const clip = effect.target.parentElement;
      const isShown = (square) => {
        const { x, y, width, height } = square.getBoundingClientRect();
        return document.elementsFromPoint(x + width / 2, y + height / 3).includes(clip);
      };
      clip.style.pointerEvents = "auto";
      const squares = [...document.querySelectorAll("[role=gridcell]")].filter(isShown).length;
      clip.style.pointerEvents = "";
      const properties = effect.getKeyframes().flatMap(Object.keys).filter((property) => !/offset|easing|composite/i.test(property));
      return { name: animationName, properties, squares };
    }),
  );

/**
 * With every animation held at its start, finishes a row, taps a square in it and writes the last digit, then opens
 * Review. Gives the animations that were under way at the two taps that followed a digit.
 */
async function playThroughMotion(t, reducedMotion) {
  const { page, context } = await openApp(t, { fragment: linkWithBlanks(0, 72), time: TODAY, reducedMotion });
  const debugging = await context.newCDPSession(page);
  await debugging.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const seen = [];
  await gesture(page, async (hand) => {
    const tap = async (control) => hand.tap(await centreOf(control));
    for (const control of [square(page, 0), key(page, 1)]) await tap(control);
    seen.push(await animations(page));
    await tap(square(page, 4));
    await page.getByRole("gridcell", { name: "Row 1, column 5", selected: true }).waitFor();
    for (const control of [square(page, 72), key(page, 9)]) await tap(control);
    await hand.wait(500);
    seen.push(await animations(page));
    await tap(button(page, "Review"));
  });
  await screen(page, "review");
  return seen;
}

test("a finished row and a win ripple on the compositor, and a tap meanwhile counts", async (t) => {
  const [row, win] = await playThroughMotion(t, "no-preference");
  const ripples = (all) => all.filter(({ name }) => name === "ripple").map(({ squares }) => squares);
  assert.deepEqual(ripples(row), [23], "its row, its box and every 1");
  assert.deepEqual(ripples(win), [81]);
  const properties = new Set([...row, ...win].flatMap(({ properties }) => properties));
  assert.deepEqual([...properties].filter((property) => !COMPOSITED.includes(property)), []);
});

test("nothing moves under reduced motion", async (t) => {
  assert.deepEqual(await playThroughMotion(t, "reduce"), [[], []]);
});

test("a digit makes a sound only while sound is on", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  const tones = await page.evaluateHandle(() => {
    const played = [];
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = function () {
      if (!played.includes(this)) played.push(this);
    };
    return played;
  });
  // Sounds come in order, so one from a silent move would be heard before the next.
  for (const [index, digit] of [4, 3].entries()) {
    await place(page, 2, 8);
    await flipInGame(page, "Sound");
    await place(page, 2, digit);
    await page.waitForFunction(([played, index]) => played.length > index, [tones, index]);
    assert.equal(await tones.evaluate(({ length }) => length), index + 1);
    if (index === 0) await flipInGame(page, "Sound");
  }
});

test("the result leaves the whole board in view, and compares the time with the player's own", async (t) => {
  const { page, url } = await openApp(t, { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });
  const earlier = backup(1);
  await restore(page, fileOf(JSON.stringify({ ...earlier, games: earlier.games.slice(0, 1) })), "one game added");
  await page.goto(`${url}#p=${PUZZLE}`);
  await typeOut(page, PUZZLE, solve(PUZZLE));
  const comparison = await page.getByRole("dialog").getByText("faster than your usual time").textContent();
  const time = await page.getByRole("dialog").getByRole("heading").textContent();
  const seconds = (words) => words.match(/\d+/g).reduce((sum, part) => sum * 60 + Number(part), 0);
  assert.equal(seconds(time) + seconds(comparison), seconds("17:08"), "the earlier game's time");

  assert.equal(await readGrid(page), solve(PUZZLE));
  const covered = await page.getByRole("gridcell").evaluateAll((all) =>
    all.filter((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );
  assert.equal(covered.length, 0);
});

test("contrast follows the system until the player chooses, and can follow it again", async (t) => {
  const { page } = await openApp(t, { contrast: "more" });
  const choose = (name) => page.getByRole("group", { name: "Contrast" }).getByRole("button", { name }).tap();
  const isHigh = (high) => page.locator(`.app[data-loaded=true][data-contrast=${high}]`).waitFor();
  const ink = () => page.getByRole("heading", { level: 1 }).evaluate((heading) => getComputedStyle(heading).color);
  await press(page, "Settings");
  await isHigh(true);
  const strong = await ink();
  await page.emulateMedia({ contrast: "no-preference" });
  await isHigh(false);
  assert.notEqual(await ink(), strong);

  await page.emulateMedia({ contrast: "more" });
  await isHigh(true);
  for (const [name, high] of [["Normal", false], ["System", true]]) {
    await choose(name);
    await isHigh(high);
    await page.reload();
    await press(page, "Settings");
    await isHigh(high);
  }

  // A hint's bands then have an edge in the full colour.
  await press(page, "Learn");
  await press(page, /^Hidden single/);
  const band = await page.locator(".drawing .blocks:has(path)").evaluate((bands) => {
    const { opacity, stroke, color } = getComputedStyle(bands);
    return { opacity, hasEdge: stroke === color };
  });
  assert.deepEqual(band, { opacity: "1", hasEdge: true });
});
