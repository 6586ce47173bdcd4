// A PDF from the app.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openApp } from "./harness.js";
import { button, pressEach, readGrid } from "./player.js";
import { PUZZLE } from "./screens.js";

test("a printed game links back to its own puzzle, and the game goes on afterwards", async (t) => {
  const { page, url } = await openApp(t);
  await pressEach(page, /^Hard/);
  const grid = await readGrid(page);
  await pressEach(page, "More", "Print this puzzle");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await button(page, "Make the PDF").dblclick();
  await page.getByText("The PDF is ready.").waitFor();
  await pressEach(page, "Back", "Hint", "Go on", "Show where");

  assert.equal(downloads.length, 1);
  assert.match(downloads[0].suggestedFilename(), /^ahop-Hard-[\d-]+\.pdf$/);
  const pdf = readFileSync(await downloads[0].path(), "latin1");
  const [code] = pdf.match(/#ahop=\w+/);
  assert.ok(pdf.startsWith("%PDF") && pdf.includes(url + code));
  assert.equal(await readGrid((await openApp(t, { fragment: code })).page), grid);
});

test("the browser's own Print has black digits and no keys, even in the dark theme", async (t) => {
  const { page } = await openApp(t, { colorScheme: "dark", fragment: `#p=${PUZZLE}` });
  await readGrid(page);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".digit.given").first().evaluate((digit) => getComputedStyle(digit).color), "rgb(0, 0, 0)");
  assert.equal(await page.getByRole("button", { name: /^(\d|Back|Hint)/ }).count(), 0);
  assert.ok(await page.getByRole("grid").isVisible());
});
