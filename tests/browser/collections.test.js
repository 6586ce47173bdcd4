// Files kept as collections, and favourites.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NEARLY_SOLVED, fileOf, manyPuzzles } from "./fixtures.js";
import { openApp, openTab, setTextScale } from "./harness.js";
import { button, choose, exportAll, finish, press, pressEach, readGrid, restore, saved, screen } from "./player.js";

const SHORT = NEARLY_SOLVED.slice("#p=".length);

async function openFile(page, name, lines) {
  await press(page, /^Your own puzzle/);
  await choose(page, /^Open a file/, { ...fileOf(lines.join("\n")), name });
  await screen(page, "collection");
}

/** Waits until the row that starts with `name` is wholly in view, and at the top if `isFirst`. */
const inView = (page, name, isFirst = false) =>
  page.waitForFunction(
    ([name, isFirst]) => {
      const list = document.querySelector(".long-list")?.getBoundingClientRect();
      const row = [...document.querySelectorAll("li")].find((each) => each.textContent.startsWith(`${name} `))?.getBoundingClientRect();
      return row && row.top >= list.top - 2 && (isFirst ? row.top < list.top + 4 : row.bottom <= list.bottom + 2);
    },
    [name, isFirst],
  );

test("a file is kept under its name, marks what is solved, and goes on to its next puzzle", async (t) => {
  const { page } = await openApp(t);
  const [second] = manyPuzzles(1);
  await openFile(page, "Sunday <b>.sdm", [SHORT, SHORT.slice(1), `${second} # Last`]);
  assert.equal(await page.locator("h1").textContent(), "Sunday <b>");
  assert.match(await page.getByRole("alert").textContent(), /Line 2.*80/);
  await press(page, /^Puzzle 1 Easy/);
  await finish(page);
  await press(page, "Next puzzle");
  await page.getByRole("heading", { name: /3\. Last/ }).waitFor();
  assert.equal(await readGrid(page), second);

  await page.reload();
  await pressEach(page, /^Your own puzzle/, /^Sunday <b> 1 of 2 solved/);
  await button(page, /^Puzzle 1 Easy · Solved in 0:\d\d/).waitFor();
  await button(page, /^3\. Last \w+$/).waitFor();
  await press(page, "Unsolved");
  await button(page, /^Puzzle 1/).waitFor({ state: "detached" });
});

test("titles in any script survive a file that is encoded in pieces", async (t) => {
  const { page } = await openApp(t);
  const title = "😀아".repeat(40);
  await openFile(page, "a.txt", manyPuzzles(4000).map((puzzle) => `${puzzle} # ${title}`));
  await pressEach(page, "Back", "Back");
  const { pages } = JSON.parse(readFileSync(await exportAll(page), "utf8"));
  assert.deepEqual(pages.flatMap(({ items }) => items.map(({ puzzle }) => puzzle.title)), Array(4000).fill(title));
});

test("a long collection scrolls to its end, goes to a number, and reopens there", async (t) => {
  const { page } = await openApp(t, { deviceScaleFactor: 3 });
  page.setDefaultTimeout(90_000);
  const puzzles = manyPuzzles(70_000);
  await openFile(page, "long.txt", puzzles);
  // Large text makes the list taller than a browser allows.
  for (const scale of [2, 1]) {
    await setTextScale(page, scale);
    await page.locator(".long-list").evaluate((list) => (list.scrollTop = list.scrollHeight));
    await inView(page, "Puzzle 70000");
    await page.getByRole("spinbutton").fill(`${31_000 + scale}`);
    await page.keyboard.press("Enter");
    await inView(page, `Puzzle ${31_000 + scale}`, true);
  }
  assert.ok((await page.locator("li").count()) < 30);
  await press(page, "Back");
  await saved(page);
  await page.reload();
  await pressEach(page, /^Your own puzzle/, /^long/);
  await inView(page, "Puzzle 31001", true);
  await page.getByRole("combobox").selectOption({ label: "Evil (14000)" });
  await inView(page, "Puzzle 5", true);
  await press(page, /^Puzzle 10 /);
  assert.equal(await readGrid(page), puzzles[9]);
});

test("a collection is renamed, removed after asking, and brought back by a restore", async (t) => {
  const { page } = await openApp(t);
  await openFile(page, "a.txt", manyPuzzles(3));
  await pressEach(page, "More", "Rename");
  await page.getByRole("textbox", { name: "Name" }).fill("기차");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "기차", level: 1 }).waitFor();
  await pressEach(page, "Back", "Back");
  const backup = await exportAll(page);
  await pressEach(page, "Play", /^Your own puzzle/, /^기차/, "More", "Remove");
  await page.getByText("Remove “기차” and its puzzles").waitFor();
  await press(page, "Remove");
  await screen(page, "import");
  await button(page, /^기차/).waitFor({ state: "detached" });
  await press(page, "Back");
  await restore(page, backup, "Collections added: 1");
  await pressEach(page, "Play", /^Your own puzzle/, /^기차 0 of 3/);
  await button(page, /^Puzzle 3/).waitFor();
});

test("a game's puzzle is kept as a favourite, which another tab sees and can drop with Undo", async (t) => {
  const phone = await openApp(t);
  await press(phone.page, /^Hard/);
  const grid = await readGrid(phone.page);
  await pressEach(phone.page, "More", "Keep as a favourite");
  await saved(phone.page);
  const page = await openTab(phone);
  await pressEach(page, /^Your own puzzle/, /^Favourites/, /^Remove from favourites/);
  await page.getByText("To keep a puzzle here").waitFor();
  await pressEach(page, "Undo", /^1\. Kept on \w+ \d+ Hard/);
  assert.equal(await readGrid(page), grid);
});
