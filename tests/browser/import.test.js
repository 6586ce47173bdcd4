// The player's own puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf } from "./fixtures.js";
import { openApp } from "./harness.js";
import { choose, press, pressEach, readGrid } from "./player.js";
import { PUZZLE } from "./screens.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function openFile(page, text, encoding) {
  await press(page, /^Your own puzzle/);
  await choose(page, /^Open a file/, fileOf(text, encoding));
}

test("a link opens its puzzle, and a bad one says what is wrong", async (t) => {
  const { page, url } = await openApp(t, { fragment: `#p=${PUZZLE.replaceAll(".", "0")}` });
  assert.equal(await readGrid(page), PUZZLE);
  await page.goto(`${url}#p=55${PUZZLE.slice(2)}`);
  assert.match(await page.getByRole("alert").textContent(), /two 5s in row 1/i);
});

test("a pasted puzzle gives its level and techniques, and its title stays text", async (t) => {
  const { page } = await openApp(t);
  const title = "Sunday <img src=x> & <b>more";
  // As it stands it is a daily board, whose date would take the title's place.
  const backwards = [...PUZZLE].reverse().join("");
  await press(page, /^Your own puzzle/);
  await page.getByRole("textbox").fill([title, ...backwards.match(/.{9}/g)].join("\n"));
  await press(page, "Read it");
  const dialog = page.getByRole("dialog", { name: title });
  assert.match(await dialog.textContent(), /exactly one solution.*Normal.*Hidden single/);
  await dialog.getByRole("button", { name: "Play" }).tap();
  assert.equal(await readGrid(page), backwards);
  assert.equal(await page.locator("h1").textContent(), `Normal · ${title}`);
});

test("the Paste button reads what was copied, and says so if nothing was", async (t) => {
  const { page } = await openApp(t, CLIPBOARD);
  const copy = (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await copy("");
  await pressEach(page, /^Your own puzzle/, "Paste");
  await page.getByText("No copied text could be read").waitFor();
  await copy(PUZZLE);
  await pressEach(page, "Paste", "Play");
  assert.equal(await readGrid(page), PUZZLE);
});

test("a paste of many puzzles gives a list to pick from, which can be kept", async (t) => {
  const { page } = await openApp(t);
  const backwards = [...PUZZLE].reverse().join("");
  await press(page, /^Your own puzzle/);
  await page.getByRole("textbox").fill(`${PUZZLE}\n`.repeat(99) + backwards);
  await press(page, "Read it");
  await page.getByRole("heading", { name: "100 found" }).waitFor();
  await page.getByRole("spinbutton").fill("4");
  await page.keyboard.press("Enter");
  await pressEach(page, /^Puzzle 100/, "Play");
  assert.equal(await readGrid(page), backwards);
  await pressEach(page, "Back", "Keep as a collection");
  await page.getByRole("heading", { name: /^Pasted on/ }).waitFor();
});

test("a file saved as UTF-16 reads like any other", async (t) => {
  const { page } = await openApp(t);
  await openFile(page, `\ufeff일요일\r\n${PUZZLE.match(/.{9}/g).join("\r\n")}`, "utf16le");
  await page.getByRole("dialog", { name: "일요일" }).getByRole("button", { name: "Play" }).tap();
  assert.equal(await readGrid(page), PUZZLE);
});

test("a file past the limit is refused", async (t) => {
  const { page } = await openApp(t);
  await openFile(page, ".".repeat(17 << 20));
  assert.match(await page.getByRole("alert").textContent(), /16 MB/);
});
