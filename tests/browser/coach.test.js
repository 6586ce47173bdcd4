// Hints, lessons and review.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUSES, PEERS, blanksOf, solve } from "../support/sudoku.js";
import { EVIL, NEARLY_SOLVED, NO_SINGLES } from "./fixtures.js";
import { openApp } from "./harness.js";
import { button, cellsNamed, nameOf, place, press, pressEach, readGrid, screen, square, typeOut, write } from "./player.js";
import { PUZZLE } from "./screens.js";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };
const [MOST_HINTS, MOST_SENTENCES] = [100, 60];

/** The cell and digit of each note that is drawn in `role`. */
const drawn = (page, role) =>
  page.locator("[role=gridcell]").evaluateAll(
    (all, role) =>
      all.flatMap((each, cell) => [...each.querySelectorAll(`[data-role=${role}]`)].map((n) => [cell, n.dataset.digit])),
    role,
  );

/** Opens a hint by keyboard and reads it to its end, which is the player's move or an offer to remove notes. */
async function readHint(page) {
  const ending = page.getByText(/^Your move: write/).or(button(page, /^Remove/));
  await page.keyboard.press("h");
  await button(page, "Show where").waitFor();
  for (let sentence = 0; !(await ending.isVisible()); sentence++) {
    assert.ok(sentence < MOST_SENTENCES, "the hint never ends");
    await page.keyboard.press("h");
  }
  return ending;
}

test("an Evil puzzle is finished by following hints alone", async (t) => {
  const { page } = await openApp(t, { ...SMALL_PHONE, fragment: `#p=${EVIL}` });
  const solution = solve(EVIL);
  await press(page, "Auto");
  let hints = 0;
  for (let grid = EVIL; grid !== solution; grid = await readGrid(page)) {
    assert.ok(++hints <= MOST_HINTS, "the hints go round in circles");
    const ending = await readHint(page);
    assert.equal(await readGrid(page), grid, "a hint fills no square");
    for (const [cell, digit] of await drawn(page, "struck")) assert.notEqual(solution[cell], digit);
    const digit = (await ending.textContent()).match(/write the (\d)/)?.[1];
    await (digit ? page.keyboard.press(digit) : ending.press("Enter"));
  }
  assert.ok(hints > blanksOf(EVIL).length, "an Evil puzzle takes more than singles");
  await page.getByRole("dialog", { name: /^Solved/ }).waitFor();
});

test("help is given only after a warning, and then the game sets no record", async (t) => {
  const { page } = await openApp(t);
  await pressEach(page, /^Starter/, "Hint", "Go on", "Close");
  const grid = await readGrid(page);
  await typeOut(page, grid, solve(grid));
  await page.getByRole("dialog").getByText("Assisted, so it sets no record").waitFor();
});

test("a note rubbed out under a drawn hint is seen to go", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${NO_SINGLES}` });
  await pressEach(page, "More", "Fill in all candidates", "Notes");
  await readHint(page);
  const [[cell, digit], ...others] = await drawn(page, "struck");
  await write(page, cell, digit);
  assert.doesNotMatch(await nameOf(page, cell), new RegExp(`notes.*${digit}`));
  assert.deepEqual(await drawn(page, "struck"), others);
  await page.getByText(/^Remove the crossed-out notes/).waitFor();
});

test("where to look draws the candidates that it speaks of, until the player turns to the board", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${NO_SINGLES}` });
  await pressEach(page, "Hint", "Show where");
  await page.getByText("The hint's candidates, not your notes").waitFor();
  const [cell] = await cellsNamed(page, /notes/);
  await square(page, cell).tap();
  await page.getByText(/^Find: /).waitFor();
  assert.deepEqual(await cellsNamed(page, /notes/), []);
});

test("a wrong digit is first only mentioned, then shown with the cost of going back, then gone back to", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  const [solution, [slip, ...later]] = [solve(PUZZLE), blanksOf(PUZZLE)];
  const pointedAt = page.getByRole("gridcell", { name: /highlighted/ });
  await write(page, slip, solution[slip] === "4" ? 7 : 4);
  for (const cell of later.slice(10, 12)) await write(page, cell, solution[cell]);
  await press(page, "Hint");
  await page.getByRole("heading", { name: "A digit is wrong" }).waitFor();
  assert.equal(await pointedAt.count(), 0);
  await press(page, "Show me");
  assert.match(await pointedAt.getAttribute("aria-label"), /^Row 1, column 3/);
  await page.getByText("Going back also takes back 2 right digits.").waitFor();
  await press(page, "Go back to it");
  assert.equal(await readGrid(page), PUZZLE);
});

test("a hint that is cancelled ends its worker, and the next is still answered", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  await press(page, "Hint");
  await button(page, "Show where").waitFor();
  await press(page, "Close");
  // Stands in for a search that takes too long.
  for (const worker of page.workers()) await worker.evaluate(() => void (self.onmessage = null));
  await press(page, "Hint");
  await Promise.all([Promise.any(page.workers().map((worker) => worker.waitForEvent("close"))), press(page, "Cancel")]);
  await page.getByText("Working on it").waitFor({ state: "detached" });
  await press(page, "Hint");
  await button(page, "Show where").waitFor();
});

test("the tour is played through to a Starter, and can go back a page", async (t) => {
  const { page } = await openApp(t, SMALL_PHONE);
  const says = (words) => page.getByText(words).waitFor();
  await pressEach(page, "Take the tour", "Next");
  await says("The thick lines make nine boxes");
  await press(page, "Previous");
  await says("each row across");
  await pressEach(page, "Next", "Next");
  await says("The shaded box lacks just one digit");
  await write(page, 10, 3);
  await says("put 8 in the outlined square");
  await write(page, 40, 8);
  await says("A row cannot have two 8s");
  assert.match(await nameOf(page, 40), /clashes/);
  await press(page, "Erase");
  await says("could be 2 or 6");
  await press(page, "Notes");
  for (const digit of [2, 6]) await write(page, 60, digit);
  await says("tap Hint and follow it");
  const [digit] = (await (await readHint(page)).textContent()).match(/\d/);
  await press(page, new RegExp(`^${digit},`));
  await press(page, "Play a Starter");
  await page.getByRole("heading", { name: "Starter" }).waitFor();
  await press(page, "Back");
  await button(page, /^Continue/).waitFor();
  assert.equal(await button(page, "Take the tour").count(), 0);
});

test("the list of lessons keeps its place", async (t) => {
  const { page } = await openApp(t, SMALL_PHONE);
  await press(page, "Learn");
  const lesson = button(page, /^XY-Chain/);
  await lesson.scrollIntoViewIfNeeded();
  const before = await lesson.boundingBox();
  await lesson.tap();
  await screen(page, "lesson");
  await press(page, "Back");
  await screen(page, "learn");
  assert.ok((await button(page, /^Hidden single/).boundingBox()).y < 0, "the list is scrolled");
  assert.deepEqual(await lesson.boundingBox(), before);
});

test("a slip becomes a weak spot, which comes back in ten minutes if it is missed", async (t) => {
  const { page } = await openApp(t, { fragment: NEARLY_SOLVED, time: "2027-01-02T03:00:00Z" });
  await page.clock.setFixedTime("2027-01-02T04:00:00Z");
  await place(page, 0, 2);
  await page.clock.fastForward("00:20");
  for (const digit of [1, 2, 3, 4]) await place(page, digit - 1, digit);
  await pressEach(page, "Back", "Learn", /^Your weak spots One position is ready/, "Hint", "Show where", "Show why", "Back");
  await button(page, /^Your weak spots The next comes back in 10 min/).waitFor();
});

test("a lesson checks the player's answer, and leads on to a whole puzzle", async (t) => {
  const { page } = await openApp(t, { seed: 1 });
  await press(page, "Learn");
  await press(page, /^Hidden single/);
  await press(page, "Try it");
  await button(page, "Hint").waitFor();
  const grid = await readGrid(page);
  const solution = solve(grid);
  await write(page, blanksOf(grid)[0], (solution[blanksOf(grid)[0]] % 9) + 1);
  await page.getByText("Look again").waitFor();
  const isHiddenSingle = (cell) =>
    HOUSES.some((house) => {
      const fits = (other) => grid[other] === "." && PEERS[other].every((peer) => grid[peer] !== solution[cell]);
      return house.includes(cell) && house.filter(fits).length === 1;
    });
  const cell = blanksOf(grid).findLast(isHiddenSingle);
  await write(page, cell, solution[cell]);
  await page.getByRole("heading", { name: /^Right/ }).waitFor();
  await press(page, "Use it in a game");
  await button(page, "Needs Hidden single +1").waitFor();
});

test("only what I know makes a puzzle within the ticked techniques", async (t) => {
  const { page } = await openApp(t, { seed: 1 });
  await press(page, "Learn");
  await press(page, /^Only what I know/);
  for (const name of ["Pointing", "Claiming", "Naked pair"]) await page.getByRole("switch", { name }).tap();
  await press(page, "Make my puzzle");
  await press(page, /^Needs/);
  const needs = await page.getByRole("dialog").locator(".row").allTextContents();
  assert.equal(needs[0], "Naked pair");
  assert.deepEqual(needs.filter((name) => !/^(Pointing|Claiming|Naked pair)$|single$/.test(name)), []);
});

test("a past game opens from the records, and its timeline scrubs", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  await typeOut(page, PUZZLE, solve(PUZZLE));
  await page.reload();
  await press(page, "Records");
  await press(page, /^Normal · your own/);
  await screen(page, "review");
  assert.equal(await readGrid(page), solve(PUZZLE));
  await page.getByRole("slider").fill("0");
  assert.equal(await readGrid(page), PUZZLE);
  await press(page, "Next move");
  assert.equal(blanksOf(await readGrid(page)).length, blanksOf(PUZZLE).length - 1);
});
