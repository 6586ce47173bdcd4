// Plays the app as a person would, through its accessible names.

import { blanksOf, gridFromNames, solve } from "../support/sudoku.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).first().tap();
export const square = (page, cell) => page.locator("[role=gridcell]").nth(cell);
export const key = (page, digit) => page.locator(".pad button").nth(digit - 1);
export const nameOf = (page, cell) => square(page, cell).getAttribute("aria-label");
export const screen = (page, name) => page.locator(`main[data-screen=${name}]`).waitFor();

export async function names(page) {
  await square(page, 80).waitFor();
  return page.locator("[role=gridcell]").evaluateAll((all) => all.map((each) => each.ariaLabel));
}

export const readGrid = async (page) => gridFromNames(await names(page));

/** Waits until a square holds `digit`. */
export const holds = (page, cell, digit) =>
  page.getByRole("gridcell", { name: `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}, ${digit}` }).waitFor();

/** The cells whose accessible names match `pattern`. */
export const cellsNamed = async (page, pattern) => (await names(page)).flatMap((name, cell) => (pattern.test(name) ? [cell] : []));

/** Presses each button in turn. */
export async function pressEach(page, ...buttons) {
  for (const name of buttons) await press(page, name);
}

/** Taps a square and a digit. */
export async function write(page, cell, digit) {
  await square(page, cell).tap();
  await key(page, digit).tap();
}

/** Writes a digit, and waits to see it. */
export async function place(page, cell, digit) {
  await write(page, cell, digit);
  await holds(page, cell, digit);
}

/** Taps in the true digit of every blank square, and waits for the finish. */
export async function finish(page) {
  const grid = await readGrid(page);
  const solution = solve(grid);
  for (const cell of blanksOf(grid)) await write(page, cell, solution[cell]);
  await page.getByRole("dialog").waitFor();
}

/** Finishes by keyboard, from the first square. */
export async function typeOut(page, grid, solution) {
  await square(page, 0).click();
  for (let cell = 0; cell <= grid.lastIndexOf("."); cell++) {
    if (cell > 0) await page.keyboard.press("ArrowRight");
    if (cell > 0 && cell % 9 === 0) await page.keyboard.press("ArrowDown");
    if (grid[cell] === ".") await page.keyboard.press(solution[cell]);
  }
  await page.getByRole("dialog").waitFor();
}

/** Flips a switch in Settings, from the home screen and back. */
export async function flip(page, name) {
  await press(page, "Settings");
  await page.getByRole("switch", { name }).tap();
  await press(page, "Play");
}

/** Flips a switch in the game's own settings, and returns to the game. */
export async function flipInGame(page, name) {
  await pressEach(page, "More", "Settings");
  await page.getByRole("switch", { name }).tap();
  await press(page, "Close");
}

/** Presses a button that asks for a file, and chooses `file`, as Playwright's `setFiles` takes it. */
export async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(file);
}

/** Restores `file`, and waits for the app to say `answer`. */
export async function restore(page, file, answer) {
  await press(page, "Settings");
  await choose(page, /^Restore/, file);
  await page.getByText(answer).waitFor();
}

/** Exports everything, and gives the file's path. */
export async function exportAll(page) {
  await press(page, "Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, /^Export/)]);
  return download.path();
}

/** Waits until every change has gone from localStorage into IndexedDB. */
export async function saved(page) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("ahop/unsaved/")));
}

export async function seconds(page) {
  const [minutes, rest] = (await page.getByRole("timer").textContent()).split(":");
  return minutes * 60 + Number(rest);
}
