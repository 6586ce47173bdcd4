// From a picture to a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GRID_SHARE, pictureOf } from "../support/picture.js";
import { blanksOf, solve } from "../support/sudoku.js";
import { fileOf } from "./fixtures.js";
import { openApp, started } from "./harness.js";
import { button, cellsNamed, choose, key, nameOf, press, readGrid, screen, square } from "./player.js";
import { PUZZLE } from "./screens.js";

const BLANKS = blanksOf(PUZZLE);
const SOLUTION = solve(PUZZLE);
const OWN = SOLUTION.replace(/./g, (digit, cell) => (BLANKS.indexOf(cell) % 4 === 0 ? digit : "."));
const HALF_DONE = PUZZLE.replace(/\./g, (_, cell) => OWN[cell]);

async function chooseFromHome(page, file) {
  await press(page, /^Your own puzzle/);
  await choose(page, /^Choose a picture/, file);
}

/** Gives the page `file` as a DataTransfer. */
const transferOf = (page, { buffer, mimeType }) =>
  page.evaluateHandle(
    ([bytes, type]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "picture", { type }));
      return transfer;
    },
    [[...buffer], mimeType],
  );

async function assertChecks(page, grid) {
  await screen(page, "check");
  assert.equal(await readGrid(page), grid);
}

test("a photo's digits and notes reach a hint, offline", async (t) => {
  const { page, server } = await openApp(t);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  await page.reload();
  const notes = { [BLANKS[1]]: [3, 7] };
  const photo = await pictureOf(page, { givens: PUZZLE, own: OWN, notes, size: [2400, 1800], type: "image/webp" });
  await press(page, /^Your own puzzle/);
  const [camera] = await Promise.all([page.waitForEvent("filechooser"), press(page, /^Take a photo/)]);
  assert.equal(await camera.element().getAttribute("capture"), "environment");
  await camera.setFiles(photo);
  await assertChecks(page, HALF_DONE);

  await press(page, "Hint now");
  await screen(page, "play");
  await page.locator(".card-slot .sheet").waitFor();
  assert.equal(await readGrid(page), HALF_DONE);
  assert.equal((await cellsNamed(page, /given/)).length, 81 - BLANKS.length);
  assert.match(await nameOf(page, BLANKS[1]), /notes 3 7/);
});

test("any square is shown beside its piece, and can be changed or made mine", async (t) => {
  const { page } = await openApp(t);
  await chooseFromHome(page, await pictureOf(page, { givens: PUZZLE }));
  await square(page, 1).tap();
  const piece = page.getByRole("img", { name: "Row 1, column 2, as in the picture" });
  assert.equal(await piece.evaluate((image) => image.decode().then(() => image.naturalWidth)), 96);
  await press(page, "It's mine");
  await press(page, "Change");
  await key(page, 8).tap();
  await page.getByText("Your own 8").waitFor();
  await page.keyboard.type("2m");
  assert.equal(await nameOf(page, 1), "Row 1, column 2, 2, given");
});

test("a picture can be dropped, pasted by key or by button, or shared with the installed app", async (t) => {
  const { page } = await openApp(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const transfer = await transferOf(page, await pictureOf(page, { givens: PUZZLE }));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await transfer.evaluate(({ files }) => navigator.clipboard.write([new ClipboardItem({ "image/png": files[0] })]));
  await press(page, /^Your own puzzle/);
  const ways = [
    () => page.dispatchEvent("main", "drop", { dataTransfer: transfer }),
    () => page.keyboard.press("ControlOrMeta+v"),
    () => press(page, "Paste a picture"),
  ];
  for (const send of ways) {
    await send();
    await assertChecks(page, PUZZLE);
    await press(page, "Back");
    await screen(page, "import");
  }

  // The system shares by posting the form that the manifest describes.
  await transfer.evaluate(async ({ files }) => {
    const { action, method, enctype, params } = (await (await fetch("app.webmanifest")).json()).share_target;
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files }));
    document.body.appendChild(form).submit();
  });
  await assertChecks(page, PUZZLE);
  assert.equal(await page.evaluate(() => fetch("shared-picture").then(() => "kept", () => "gone")), "gone");
  await page.reload();
  await started(page);
  await screen(page, "home");
});

test("where no grid is found, its corners are placed by dragging, tapping and the arrow keys", async (t) => {
  const { page } = await openApp(t);
  await chooseFromHome(page, await pictureOf(page, { givens: PUZZLE, lines: false }));
  await page.getByText(/^No Sudoku was found/).waitFor();
  await page.locator(".guard").waitFor({ state: "detached" });
  const { x, y, width } = await page.getByRole("img", { name: "Your picture" }).boundingBox();
  const [near, far] = [-1, 1].map((side) => (width * (1 + side * GRID_SHARE)) / 2);
  const gap = near - 0.15 * width;

  await page.mouse.move(x + 100, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 100 + gap, y + 100 + gap, { steps: 3 });
  await page.mouse.up();
  await page.touchscreen.tap(x + far, y + near);
  await page.touchscreen.tap(x + far, y + far);
  await button(page, /^Corner 4/).focus();
  for (const key of ["Shift+ArrowRight", "Shift+ArrowUp"]) await page.keyboard.press(key);
  const points = (await page.locator("polygon").getAttribute("points")).split(" ");
  assert.deepEqual(points.map((along) => Math.round(along / 20) * 20), [200, 200, 800, 200, 800, 800, 200, 800]);
  await press(page, "Read the grid");
  await assertChecks(page, PUZZLE);
});

test("a damaged, unknown or oversized picture is refused with its cause", async (t) => {
  const { page } = await openApp(t);
  const photo = await pictureOf(page, { givens: PUZZLE, type: "image/jpeg" });
  // The frame's header is made to claim 9,000 by 9,000 pixels.
  const vast = Buffer.from(photo.buffer);
  for (const offset of [5, 7]) vast.writeUInt16BE(9000, vast.indexOf("ffc00011", "hex") + offset);
  await press(page, /^Your own puzzle/);
  for (const [file, cause] of [
    [{ ...photo, buffer: photo.buffer.subarray(0, photo.buffer.length / 2) }, /damaged/],
    [fileOf(PUZZLE), /not a JPEG/],
    [{ ...photo, buffer: vast }, /too many pixels/],
  ]) {
    await choose(page, /^Choose a picture/, file);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
  }
});

test("a clash is told, and a corrected scan comes back after a reload without its picture", async (t) => {
  const { page } = await openApp(t);
  await chooseFromHome(page, await pictureOf(page, { givens: PUZZLE }));
  await square(page, BLANKS[0]).tap();
  await press(page, "Change");
  await press(page, "Mine");
  await key(page, PUZZLE[0]).tap();
  await page.getByText(/^The red digits clash/).waitFor();
  const corrected = await readGrid(page);
  await page.reload();
  await press(page, /^Go on with your scan/);
  await assertChecks(page, corrected);
  assert.equal(await page.locator("img").count(), 0);
});

test("Open a file scans a photo, and a dropped file is read as a picture or as text by what it holds", async (t) => {
  const { page } = await openApp(t);
  const photo = await pictureOf(page, { givens: PUZZLE, type: "image/jpeg" });
  const drop = async (buffer) => page.dispatchEvent("main", "drop", { dataTransfer: await transferOf(page, { buffer, mimeType: "" }) });
  await press(page, /^Your own puzzle/);
  await choose(page, /^Open a file/, photo);
  await assertChecks(page, PUZZLE);
  await drop(Buffer.from(`\ufeff${PUZZLE}\n${PUZZLE}`, "utf16le"));
  await page.getByRole("heading", { name: "2 found" }).waitFor();
  await drop(photo.buffer);
  await assertChecks(page, PUZZLE);
});
