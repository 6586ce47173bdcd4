// What a hurried hand relies on: nothing is pressed unread, and the keys and the clock stay where they are.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blanksOf } from "../support/sudoku.js";
import { centreOf, gesture } from "./fingers.js";
import { NEARLY_SOLVED, PUZZLE, linkWithBlanks } from "./fixtures.js";
import { TODAY, openApp } from "./harness.js";
import { button, key, nameOf, place, press, pressEach, readGrid, screen, square } from "./player.js";

const SIZES = [[320, 568], [390, 844], [844, 390]];

const open = async (t, options) => (await openApp(t, { time: TODAY, seed: 1, ...options })).page;
const tapAt = (page, point) => gesture(page, (hand) => hand.tap(point));

/** The home screen, with a Hard game under way. */
async function withHardGoing(t, options) {
  const page = await open(t, options);
  await press(page, /^Hard/);
  await place(page, blanksOf(await readGrid(page))[0], 5);
  await press(page, "Back");
  return page;
}

test("a tap on the left of a level's row, and 100 ms later on the right, presses nothing in its dialog", async (t) => {
  const page = await withHardGoing(t);
  const [row, replace] = [button(page, /^Hard/), button(page, "New puzzle")];
  await row.scrollIntoViewIfNeeded();
  const { x, y, height } = await row.boundingBox();
  let right;
  await gesture(page, async (hand) => {
    await hand.tap([x + 20, y + height / 2]);
    const box = await replace.boundingBox();
    right = [box.x + box.width - 20, box.y + box.height / 2];
    await hand.wait(100);
    await hand.tap(right);
  });
  assert.ok(right[0] > x + 200, "the second tap is far from the first");
  assert.ok(await replace.isVisible());
  await tapAt(page, right);
  await screen(page, "play");
});

test("a tap on a key's place, straight after a finish that a square's tap brought, presses nothing", async (t) => {
  const page = await open(t, { fragment: linkWithBlanks(8) });
  await key(page, 9).tap();
  const [last, pad] = [await centreOf(square(page, 8)), await page.locator(".panel").boundingBox()];
  const next = button(page, "Next puzzle");
  let point;
  await gesture(page, async (hand) => {
    await hand.tap(last);
    point = await centreOf(next);
    await hand.wait(100);
    await hand.tap(point);
  });
  assert.ok(point[1] > pad.y && point[1] < pad.y + pad.height, "the button is where the keys were");
  assert.ok(await next.isVisible());
  assert.equal(await page.locator(".waiting").count(), 0);
  await tapAt(page, point);
  await next.waitFor({ state: "detached" });
});

test("a double tap on Pause stays paused, and a later tap there resumes", async (t) => {
  const page = await open(t, { fragment: `#p=${PUZZLE}` });
  const point = await centreOf(button(page, "Pause"));
  for (const gap of [80, 180, 300]) {
    await gesture(page, async (hand) => {
      await hand.tap(point);
      await hand.wait(gap);
      await hand.tap(point);
    });
    assert.equal(await page.getByRole("gridcell").count(), 0, `resumed after ${gap} ms`);
    await tapAt(page, point);
    await square(page, 0).waitFor();
  }
});

/** The boxes of the board and the keys, at each size. */
async function places(page) {
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    found.push(await page.locator(".board, .pad button").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON())));
  }
  return found;
}

test("the keys do not move when a digit is in hand or the grid is full", async (t) => {
  const page = await open(t, { fragment: NEARLY_SOLVED });
  await screen(page, "play");
  const before = await places(page);
  await key(page, 1).tap();
  await page.getByText("1 is in hand").first().waitFor();
  assert.deepEqual(await places(page), before);
  await press(page, "Put down");
  for (const [cell, digit] of [1, 2, 3, 3].entries()) await place(page, cell, digit);
  await page.getByText("The grid is full").first().waitFor();
  assert.deepEqual(await places(page), before);
});

test("a toast neither covers the clock nor moves the keys", async (t) => {
  const page = await withHardGoing(t);
  await press(page, /^Continue/);
  const before = await places(page);
  await pressEach(page, "Back", /^Hard/);
  // The clock stands still in a gesture, so the toast stays.
  await gesture(page, async () => {
    await button(page, "New puzzle").dispatchEvent("click");
    await screen(page, "play");
    const toast = page.locator(".toast");
    await toast.waitFor();
    assert.deepEqual(await places(page), before);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const [a, b] = [await toast.boundingBox(), await page.locator("[role=timer]").boundingBox()];
      const isApart = a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
      assert.ok(isApart, `at ${width}x${height}`);
      assert.ok(await page.locator("[role=timer]").isVisible(), `at ${width}x${height}`);
    }
  });
});

test("Shift with the number pad pencils, and does not move", async (t) => {
  const page = await open(t, { fragment: `#p=${PUZZLE}`, isMobile: false, hasTouch: false });
  await square(page, 2).click();
  // Windows lifts Shift and sends the key's other meaning; Linux sends that meaning with Shift still down.
  const session = await page.context().newCDPSession(page);
  for (const [code, key, modifiers] of [["Numpad4", "ArrowLeft", 0], ["Numpad8", "ArrowUp", 8], ["Numpad7", "7", 8]]) {
    for (const type of ["rawKeyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, code, key, modifiers, location: 3 });
  }
  assert.equal(await nameOf(page, 2), "Row 1, column 3, empty, notes 4 7 8");
  assert.equal(await page.getByRole("gridcell", { selected: true }).getAttribute("aria-label"), await nameOf(page, 2));
});
