// Killer and the other kinds, from Home to the finish.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, gesture } from "./fingers.js";
import { TODAY, openApp, openTab } from "./harness.js";
import { button, key, nameOf, press, pressEach, saved, square } from "./player.js";

const SMALL = { viewport: { width: 320, height: 568 }, seed: 1 };

const start = (page, kind, level) => pressEach(page, kind, new RegExp(`^${level}`), "Got it");

test("a Killer's struck combination outlasts a restart, and is undone", async (t) => {
  const { page, ...phone } = await openApp(t, SMALL);
  await start(page, "Killer", "Medium");
  await square(page, 0).tap();
  assert.match(await nameOf(page, 0), /cage/);
  await page.locator(".combinations button").first().tap();
  await page.locator(".combinations [aria-pressed=true]").waitFor();
  await saved(page);
  await page.close();

  const again = await openTab(phone);
  await press(again, /^Continue/);
  await square(again, 0).tap();
  await again.locator(".combinations [aria-pressed=true]").waitFor();
  await press(again, "Undo");
  await again.locator(".combinations [aria-pressed=true]").waitFor({ state: "detached" });
});

test("the rule of 45 colours the cages that it adds up, each as in its sum", async (t) => {
  const { page } = await openApp(t, SMALL);
  await pressEach(page, "Learn", /^Rule of 45/, "Example", "Next");
  await page.locator(".arithmetic [data-patch]").first().waitFor();
  const tints = (selector) => page.locator(selector).evaluateAll((all) => [...new Set(all.map((each) => each.dataset.patch))].sort());
  assert.deepEqual(await tints(".patches [data-patch]"), await tints(".arithmetic [data-patch]"));
});

test("a 4x4 has four keys, and is played to a record of its own", async (t) => {
  const { page } = await openApp(t, SMALL);
  await start(page, "4×4", "Easy");
  await press(page, "Auto");
  assert.equal(await page.getByRole("gridcell").count(), 16);
  assert.equal(await page.locator(".pad button").count(), 4);
  const blanks = await page.getByRole("gridcell", { name: /empty/ }).count();
  for (let left = blanks; left > 0; left--) {
    await page.getByRole("gridcell", { name: /empty/ }).nth(left).waitFor({ state: "detached" });
    const single = page.getByRole("gridcell", { name: /notes? \d$/ }).first();
    const digit = (await single.getAttribute("aria-label")).at(-1);
    await single.tap();
    await key(page, digit).tap();
  }
  await page.getByRole("dialog").waitFor();
  await press(page, "Back");
  await button(page, /^Easy.*\d:\d\d/).waitFor();
  await press(page, "Classic");
  await button(page, /^Normal/).waitFor();
  assert.equal(await button(page, /^Easy.*\d:\d\d/).count(), 0);
});

test("a drag draws a cage in the editor, and the keys give its total", async (t) => {
  const { page } = await openApp(t, { ...SMALL, time: TODAY });
  await pressEach(page, /^Your own puzzle/, /^Type one in/, /Kind of puzzle$/, "Killer");
  const [from, to] = [await centreOf(square(page, 0)), await centreOf(square(page, 2))];
  await gesture(page, async (hand) => {
    await hand.wait(500);
    await hand.drag(from, to, 120);
  });
  for (const digit of [1, 7]) await key(page, digit).tap();
  await page.getByText("Squares with no cage: 78. The totals so far come to 17 of 405.").first().waitFor();
});
