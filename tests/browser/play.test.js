// Playing by touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PEERS, blanksOf, solve } from "../support/sudoku.js";
import { centreOf } from "./fingers.js";
import { EVIL, NEARLY_SOLVED } from "./fixtures.js";
import { openApp, setVisibility, started } from "./harness.js";
import {
  button, cellsNamed, finish, flip, flipInGame, holds, key, nameOf, names, place, press, pressEach, readGrid, screen, seconds,
  square, write,
} from "./player.js";
import { PUZZLE } from "./screens.js";

const clashing = (page) =>
  page.locator("[role=gridcell]").evaluateAll((all) => all.flatMap((each, cell) => (each.ariaInvalid ? [cell] : [])));

test("a whole game, with notes, a clash and a reload in the middle, sets a record that lasts", async (t) => {
  const { page } = await openApp(t, { unhurried: true });
  await press(page, /^Easy/);
  const grid = await readGrid(page);
  const solution = solve(grid);
  const [noted, slipped, ...rest] = blanksOf(grid);

  await press(page, "Notes");
  for (const digit of [3, 7, 8, 7]) await write(page, noted, digit);
  assert.match(await nameOf(page, noted), /empty, notes 3 8$/);
  await press(page, "Notes");

  const digit = grid[PEERS[slipped].find((peer) => grid[peer] !== ".")];
  await write(page, slipped, digit);
  const twins = PEERS[slipped].filter((peer) => grid[peer] === digit);
  assert.deepEqual(await clashing(page), [slipped, ...twins].sort((a, b) => a - b));
  await press(page, "Erase");
  assert.deepEqual(await clashing(page), []);

  for (const cell of rest.slice(0, 20)) await write(page, cell, solution[cell]);
  const before = await names(page);
  await page.reload();
  await press(page, /^Continue/);
  assert.deepEqual(await names(page), before);
  await press(page, "Undo");
  assert.match(await nameOf(page, rest[19]), /empty/);
  await press(page, "Redo");
  assert.deepEqual(await names(page), before);

  await finish(page);
  const [time] = (await page.getByRole("dialog").textContent()).match(/\d+:\d\d/);
  await page.reload();
  await button(page, new RegExp(`^Easy.*Best time ${time}`)).waitFor();
  assert.equal(await button(page, /^Continue/).count(), 0);
});

test("each key says how many of its digit remain", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  const solution = solve(PUZZLE);
  const fours = blanksOf(PUZZLE).filter((cell) => solution[cell] === "4");
  await button(page, `4, ${fours.length} left`).waitFor();
  for (const cell of fours) await write(page, cell, 4);
  await button(page, "4, all placed").waitFor();
});

test("a square then a digit, or a digit then squares, with no setting", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  const [first, second, third] = blanksOf(PUZZLE);
  await key(page, 7).tap();
  for (const cell of [first, second]) await square(page, cell).tap();
  await key(page, 7).tap();
  await square(page, third).tap();
  assert.match(await nameOf(page, third), /empty$/, "the 7 was put down");
  await key(page, 4).tap();
  const grid = await readGrid(page);
  assert.deepEqual([grid[first], grid[second], grid[third]], ["7", "7", "4"]);
});

test("Auto shows the candidates as the board changes, and keeps the player's own notes", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  const [noted, written] = blanksOf(PUZZLE);
  async function assertCandidates() {
    const [grid, shown] = [await readGrid(page), await names(page)];
    for (const cell of blanksOf(grid)) {
      const candidates = [..."123456789"].filter((digit) => PEERS[cell].every((peer) => grid[peer] !== digit));
      assert.equal(shown[cell].split(", notes ")[1], candidates.join(" "));
    }
  }
  await press(page, "Notes");
  await write(page, noted, 1);
  await pressEach(page, "Notes", "Auto");
  await assertCandidates();
  await place(page, written, solve(PUZZLE)[written]);
  await assertCandidates();
  await press(page, "Erase");
  await assertCandidates();
  await press(page, "Auto");
  assert.deepEqual(await cellsNamed(page, /notes/), [noted]);
  assert.match(await nameOf(page, noted), /notes 1$/);
});

test("a setting changed from the game works at once, and lasts", async (t) => {
  const { page } = await openApp(t, { fragment: NEARLY_SOLVED });
  await place(page, 0, 2);
  assert.deepEqual(await cellsNamed(page, /wrong/), []);
  await flipInGame(page, /^Mark wrong digits/);
  assert.deepEqual(await cellsNamed(page, /wrong/), [0]);
  await page.reload();
  await press(page, "Settings");
  assert.ok(await page.getByRole("switch", { name: /^Mark wrong digits/ }).isChecked());
});

test("a full grid with a clash says so, and is solved once mended", async (t) => {
  const { page } = await openApp(t, { fragment: NEARLY_SOLVED });
  for (const [cell, digit] of [1, 2, 3, 3].entries()) await place(page, cell, digit);
  await page.getByText("The grid is full, but the red digits clash.").waitFor();
  await key(page, 4).tap();
  await page.getByRole("dialog", { name: /^Solved/ }).waitFor();
});

test("a discard names its game and can be undone, from the list or after a new puzzle", async (t) => {
  const { page } = await openApp(t);
  await press(page, /^Medium/);
  const [cell] = blanksOf(await readGrid(page));
  await place(page, cell, 5);
  const grid = await readGrid(page);
  const notice = page.getByText("Discarded “Medium”.");
  const undo = () => press(notice.locator(".."), "Undo");

  await pressEach(page, "Back", /^All unfinished/, "Discard Medium");
  await page.getByRole("dialog").getByText("“Medium”").waitFor();
  await press(page, "Discard");
  await notice.waitFor();
  assert.equal(await button(page, /^Continue/).count(), 0);
  await undo();

  await pressEach(page, /^Medium/, "New puzzle");
  assert.notEqual(await readGrid(page), grid);
  await undo();
  await holds(page, cell, 5);
  await page.reload();
  await button(page, "All unfinished games (1)").waitFor();
  await press(page, /^Continue/);
  assert.equal(await readGrid(page), grid);
});

test("a mouse selects only while its button is down, and a drag that returns is still a drag", async (t) => {
  const { page } = await openApp(t, { isMobile: false, hasTouch: false });
  await button(page, /^Hard/).click();
  const [first, second, third] = await Promise.all([0, 1, 2].map((cell) => centreOf(square(page, cell))));
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of [second, first]) await page.mouse.move(...point, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(...third, { steps: 8 });
  assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 2);
});

test("the clock stops for a pause and the background, and ignores the device's clock", async (t) => {
  const { page } = await openApp(t, { time: "2027-01-02T03:00:00Z" });
  await press(page, /^Easy/);
  await screen(page, "play");
  await page.clock.fastForward("10:00");
  await setVisibility(page, "hidden");
  await page.clock.fastForward("20:00");
  await setVisibility(page, "visible");
  await press(page, "Pause");
  assert.equal(await page.getByRole("gridcell").count(), 0);
  await setVisibility(page, "hidden");
  await setVisibility(page, "visible");
  await page.clock.fastForward("20:00");
  await press(page, "Resume");
  await page.clock.setSystemTime(new Date("2031-06-01T00:00:00Z"));
  await square(page, 0).tap();
  assert.equal(Math.floor((await seconds(page)) / 300), 2, "only the first ten minutes count");
});

test("the clock and the Hint button can be put away", async (t) => {
  const { page } = await openApp(t);
  await flip(page, "Show the clock");
  await flip(page, "Offer hints");
  await page.reload();
  await press(page, /^Easy/);
  await screen(page, "play");
  assert.equal((await page.getByRole("timer").count()) + (await button(page, "Hint").count()), 0);
});

test("pinned dates give the boards that they give natively, in any time zone", async (t) => {
  const pinned = readFileSync(new URL("../engine/daily.rs", import.meta.url), "utf8").matchAll(/(\d{5}),\s+"(.{81})"/g);
  const { page } = await openApp(t, { time: 0, timezoneId: "America/Los_Angeles" });
  let checked = 0;
  for (const [, day, givens] of pinned) {
    await page.clock.setSystemTime(day * 86_400_000);
    await page.reload();
    await press(page, /^Today/);
    assert.equal(await readGrid(page), givens);
    checked++;
  }
  assert.ok(checked >= 5);
});

test("today's board rolls over at midnight in Korea while the app is open", async (t) => {
  const { page } = await openApp(t, { time: "2027-01-02T14:50:00Z" });
  await button(page, /^Today.*Jan 2/).waitFor();
  await page.clock.fastForward("10:00");
  await button(page, /^Today.*Jan 3/).waitFor();
});

test("Back closes a dialog, then the screen, then the app", async (t) => {
  const { page } = await openApp(t);
  const back = () => page.evaluate(() => void setTimeout(() => history.back()));
  await press(page, /^Medium/);
  await press(page, "More");
  await page.getByRole("dialog").waitFor();
  await back();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await screen(page, "play");
  await back();
  await button(page, /^Continue/).waitFor();
  await back();
  await page.waitForURL("about:blank");
});

test("turning the phone and switching the theme keep the game", async (t) => {
  const { page } = await openApp(t);
  await press(page, /^Easy/);
  await write(page, blanksOf(await readGrid(page))[0], 1);
  const before = await names(page);
  const paper = () => page.locator(".app").evaluate((app) => getComputedStyle(app).backgroundColor);
  assert.equal(await paper(), "rgb(250, 248, 243)");
  await page.setViewportSize({ width: 844, height: 390 });
  await page.emulateMedia({ colorScheme: "dark" });
  await started(page);
  assert.deepEqual([await names(page), await paper()], [before, "rgb(18, 21, 28)"]);
});

test("two games of the player's own differ in the list of unfinished ones", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${EVIL}` });
  await screen(page, "play");
  await page.evaluate((puzzle) => void (location.hash = `#p=${puzzle}`), [...EVIL].reverse().join(""));
  await holds(page, 76, EVIL[4]);
  await pressEach(page, "Back", /^All unfinished/);
  const rows = page.getByRole("button", { name: /your own .* played · started \w+ \d+, \d\d:\d\d$/ });
  await rows.nth(1).waitFor();
  assert.notEqual(await rows.nth(0).locator(".miniature").innerHTML(), await rows.nth(1).locator(".miniature").innerHTML());
});
