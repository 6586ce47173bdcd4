// Typing a puzzle in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blanksOf, solve } from "../support/sudoku.js";
import { openApp } from "./harness.js";
import { button, cellsNamed, key, nameOf, press, pressEach, readGrid, screen, square, write } from "./player.js";
import { PUZZLE, messages } from "./screens.js";

async function openEditor(page, say = messages("en")) {
  await pressEach(page, say("own-puzzle"), say("import-type"));
  await screen(page, "editor");
}

test("a puzzle typed in can be played once it has one solution", async (t) => {
  const { page } = await openApp(t);
  await openEditor(page);
  await page.keyboard.type(PUZZLE.slice(0, 70));
  await page.getByText(/^Keep going/).waitFor();
  assert.ok(await button(page, "Hint now").isDisabled());
  await page.keyboard.type(PUZZLE.slice(70));
  await press(page, "Play");
  await screen(page, "play");
  assert.equal(await readGrid(page), PUZZLE);
});

test("a held key writes the player's own digit, and both kinds are still there after a reload", async (t) => {
  const { page } = await openApp(t);
  await openEditor(page);
  await page.keyboard.type("52");
  await key(page, 7).click({ delay: 700 });
  await page.reload();
  await openEditor(page);
  assert.equal(await readGrid(page), "527".padEnd(81, "."));
  assert.deepEqual(await cellsNamed(page, /given/), [0, 1]);
});

test("Hint now finds a wrong digit of the player's own", async (t) => {
  const { page } = await openApp(t);
  await openEditor(page);
  await page.keyboard.type(PUZZLE);
  await press(page, "Mine");
  const [right, wrong] = blanksOf(PUZZLE);
  await key(page, solve(PUZZLE)[right]).tap();
  await key(page, 5).tap();
  await pressEach(page, "Hint now", "Show me");
  await page.getByText(/^The 5 in .* is wrong/).waitFor();
  assert.match(await nameOf(page, wrong), /, 5, clashes/);
});

test("a mistyped given is dashed, and named to screen readers", async (t) => {
  const { page } = await openApp(t);
  await openEditor(page);
  await page.keyboard.type(PUZZLE.replace("5", "2"));
  await page.locator("[aria-live]", { hasText: /^No solution.*Row 1, column 1, 2/ }).waitFor();
  assert.match(await nameOf(page, 0), /may be mistyped/);
  assert.equal(await square(page, 0).evaluate((each) => getComputedStyle(each, "::after").borderStyle), "dashed");
  await write(page, 0, 5);
  await button(page, "Play").waitFor();
  assert.deepEqual(await cellsNamed(page, /mistyped/), []);
});

test("the keyboard alone mends a skipped square, adds own digits and gets a hint", async (t) => {
  const { page } = await openApp(t);
  await openEditor(page);
  await page.keyboard.type(PUZZLE.slice(1));
  for (const name of ["ArrowDown", "ArrowRight", "i", "i", "d", "9", "z", "5", "2", "m", "8", "h"]) await page.keyboard.press(name);
  await button(page, "Show where").waitFor();
  assert.equal(await readGrid(page), `528${PUZZLE.slice(3)}`);
});

for (const language of ["en", "ko"]) {
  test(`the advice is never cut off and never moves the keys, in ${language}`, async (t) => {
    const { page } = await openApp(t, { locale: language });
    await openEditor(page, messages(language));
    const keysAt = {};
    // Each is typed on top of the last, and brings other advice.
    for (const keys of ["", "m", "m5", "5", "33", "zzzz", PUZZLE.slice(0, 73), PUZZLE.slice(73), "m"]) {
      await page.keyboard.type(keys);
      for (const [width, height] of [[320, 568], [568, 320], [390, 763], [844, 390], [768, 1024]]) {
        await page.setViewportSize({ width, height });
        const where = `at ${width}x${height} after "${keys}"`;
        const scrolled = await page.locator("main, .prompt p").evaluateAll((all) => all.filter((each) => each.scrollHeight > each.clientHeight).length);
        assert.equal(scrolled, 0, where);
        const box = await key(page, 1).boundingBox();
        assert.ok(Math.min(box.width, box.height) >= 47.99, where);
        assert.deepEqual(box, (keysAt[width] ??= box), where);
      }
    }
  });
}
