// Links from one phone to another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blanksOf, solve } from "../support/sudoku.js";
import { openApp } from "./harness.js";
import { press, pressEach, readGrid, square, typeOut, write } from "./player.js";
import { PUZZLE } from "./screens.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** The day whose board is `PUZZLE`, and a later one. */
const [ITS_DAY, LATER] = ["2027-01-02T03:00:00Z", "2027-02-02T03:00:00Z"];

/** Presses the buttons, and gives the message that they copy. */
async function shared(page, ...buttons) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await pressEach(page, ...buttons);
  let text = "";
  while (!text) text = await page.evaluate(() => navigator.clipboard.readText());
  return text;
}

const fragmentOf = (message) => message.slice(message.indexOf("#"));

async function finishAfter(page, time) {
  assert.equal(await readGrid(page), PUZZLE);
  await page.clock.fastForward(time);
  await typeOut(page, PUZZLE, solve(PUZZLE));
}

test("a puzzle's link is the app's own address, and a position's opens with its digits and notes", async (t) => {
  const { page, url } = await openApp(t, { ...CLIPBOARD, fragment: `?from=chat#p=${PUZZLE}` });
  const [first, second] = blanksOf(await readGrid(page));
  await write(page, first, 4);
  await press(page, "Notes");
  await write(page, second, 7);
  const puzzle = await shared(page, "More", "Share the puzzle");
  assert.equal(puzzle.replace(/=\w+$/, "=CODE"), `Try this Sudoku (level: Normal).\n${url}#ahop=CODE`);

  const fragment = fragmentOf(await shared(page, "More", "Share this position"));
  const friend = await openApp(t, { fragment: `${fragment}).` });
  assert.equal(await readGrid(friend.page), await readGrid(page));
  assert.match(await square(friend.page, second).getAttribute("aria-label"), /notes 7/);

  await friend.page.goto(friend.url + fragment.slice(0, -3));
  assert.match(await friend.page.getByRole("alert").textContent(), /cut short/);
});

test("a challenge ends with both times, for the friend and then for the sender", async (t) => {
  const sender = await openApp(t, { ...CLIPBOARD, time: LATER, fragment: `#p=${PUZZLE}` });
  await finishAfter(sender.page, "09:00");
  const message = await shared(sender.page, "Challenge");

  const { page } = await openApp(t, { ...CLIPBOARD, time: LATER });
  await press(page, /^Your own puzzle/);
  await page.getByRole("textbox").fill(message);
  await pressEach(page, "Read it", "Play");
  await finishAfter(page, "04:00");
  assert.match(await page.getByRole("dialog").textContent(), /You 4:\d\d Friend 9:\d\d You were .* faster/);

  await sender.page.goto(sender.url + fragmentOf(await shared(page, "Challenge")));
  const times = sender.page.getByRole("dialog", { name: "A friend's challenge" });
  assert.match(await times.textContent(), /You 9:\d\d Friend 4:\d\d Your friend was .* faster/);
});

test("a daily result is shared with its streak, and is a challenge on the friend's own daily", async (t) => {
  const { page } = await openApp(t, { ...CLIPBOARD, time: ITS_DAY });
  await press(page, /^Today/);
  await finishAfter(page, "05:00");
  await page.reload();
  const message = await shared(page, /^Today/, "Share");
  assert.match(message, /^Ahop Sudoku, Jan 2, 2027: solved in \d+:\d\d\n1-day streak\nhttp\S+#ahop=\w+$/);
  const friend = await openApp(t, { time: ITS_DAY, fragment: fragmentOf(message) });
  await friend.page.getByRole("heading", { name: "Daily · Jan 2" }).waitFor({ state: "attached" });
});
