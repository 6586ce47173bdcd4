// Playing in the desktop window, which shares its renderer with the phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blanksOf, gridFromNames, solve } from "../support/sudoku.js";
import { eventually, openWindow } from "./harness.js";

/** The 81 squares as AT-SPI has them, once they satisfy `wanted`. */
function squares(app, wanted = () => true) {
  return eventually("the board", async () => {
    const found = (await app.tree()).filter(({ role }) => role === "table cell");
    return found.length === 81 && wanted(found.map(({ name }) => name)) && found;
  });
}

test("a game played with real input survives a kill, and so does its record", async (t) => {
  const app = await openWindow(t);
  await app.find(/^Today/);
  await app.click(/^Easy/);
  const board = await squares(app);
  const grid = gridFromNames(board.map(({ name }) => name));
  const solution = solve(grid);
  const [noted, ...rest] = blanksOf(grid);
  const keys = (await app.tree()).filter(({ role, name }) => /button/.test(role) && /^\d,/.test(name));

  await app.click(board[noted]);
  await app.press("n", "3", "8", "n");
  for (const cell of rest.slice(0, 20)) {
    await app.click(board[cell]);
    await app.click(keys[solution[cell] - 1]);
  }
  const played = await squares(app, (names) => blanksOf(gridFromNames(names)).length === rest.length - 19);
  assert.match(played[noted].name, /empty, notes 3 8$/);
  await app.screenshot("native-play");

  // A kill may lose the move in flight, so wait for the last one to reach the disk.
  await app.saved(/^games\/\w+\.json$/, `[${rest[19]},${solution[rest[19]]}]`);
  await app.kill();
  await app.start();
  await app.click(/^Continue/);
  const resumed = await squares(app);
  assert.deepEqual(resumed.map(({ name }) => name), played.map(({ name }) => name));

  await app.press("ctrl+z");
  await squares(app, (names) => /empty/.test(names[rest[19]]));
  for (const cell of [noted, ...rest.slice(19)]) {
    await app.click(resumed[cell]);
    await app.press(solution[cell]);
  }
  await eventually("the finish", async () => (await app.tree()).some(({ role }) => role === "dialog"));
  await app.screenshot("native-finish");

  await app.saved(/^records\.json$/, '"easy"');
  await app.kill();
  await app.start();
  await app.find(/^Easy.*Best time \d+:\d\d/);
  await app.screenshot("native-home");
  assert.ok(!(await app.tree()).some(({ name }) => /^Continue/.test(name)));
});
