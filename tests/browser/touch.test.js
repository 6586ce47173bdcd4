// Fast play with raw touches: double taps, two thumbs, drags and slow presses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blanksOf } from "../support/sudoku.js";
import { centreOf, gesture } from "./fingers.js";
import { linkWithBlanks } from "./fixtures.js";
import { TODAY, openApp } from "./harness.js";
import { button, cellsNamed, flip, key, nameOf, place, press, pressEach, readGrid, square } from "./player.js";

/** Between a first tap's end and the second's start: the time in ms, and the drift in pixels. */
const DOUBLE_TAPS = [[80, [3, -2]], [180, [-4, 3]], [300, [2, 4]]];
/** An overlap this wide holds both taps. */
const OVERLAP = 10;
const SIZES = [[844, 390], [390, 844], [360, 640], [320, 568], [390, 763], [412, 915], [640, 360], [768, 1024], [1024, 768]];

const ROW = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const DIAGONAL = ROW.map((index) => index * 10);
/** The first row and the diagonal are blank, and so many 1s that no test uses that digit up. */
const OPEN_PUZZLE = linkWithBlanks(...ROW, ...DIAGONAL, 15, 21, 35, 41, 47);

const open = async (t, fragment) => (await openApp(t, { fragment, time: TODAY, seed: 1 })).page;
const squares = (page, cells) => Promise.all(cells.map((cell) => centreOf(square(page, cell))));
const keys = (page, digits) => Promise.all(digits.map((digit) => centreOf(key(page, digit))));
const firstRow = async (page) => (await readGrid(page)).slice(0, 9);
const selected = (page) =>
  page.locator("[role=gridcell]").evaluateAll((all) => all.flatMap((each, cell) => (each.ariaSelected === "true" ? [cell] : [])));

/** Where `controls` come to rest on a screen of this size, scrolled no further than the first of them needs. */
async function boxesAt(page, [width, height], controls) {
  await page.setViewportSize({ width, height });
  await controls.first().waitFor();
  return controls.evaluateAll((all) => {
    document.getAnimations().forEach((animation) => animation.finish());
    for (let parent = all[0]; (parent = parent.parentElement); ) parent.scrollTop = 0;
    all[0].scrollIntoView({ block: "nearest" });
    return all.map((each) => each.getBoundingClientRect().toJSON());
  });
}

/** The middle of what two boxes share, if that is room enough for a double tap. */
function overlap(a, b) {
  const spans = [["left", "right"], ["top", "bottom"]].map(([from, to]) => [Math.max(a[from], b[from]), Math.min(a[to], b[to])]);
  return spans.every(([from, to]) => to - from >= OVERLAP) ? spans.map(([from, to]) => (from + to) / 2) : undefined;
}

/**
 * Checks that a double tap on `first` spares `second`, which appears in its place, and that a later tap there presses it.
 * `arrange` brings up `first`, and is run again after `leave`. A press on `second` takes away one of `spared`.
 */
async function assertSpared(t, page, { arrange, first, second, spared = second, leave }) {
  const boxes = async (controls) => {
    const all = [];
    for (const size of SIZES) all.push(await boxesAt(page, size, controls));
    return all;
  };
  await arrange();
  const before = await boxes(first);
  await first.tap();
  const after = await boxes(second);
  const count = await spared.count();
  const points = before.map(([box], index) => after[index].map((other) => overlap(box, other)).find(Boolean));
  const index = points.findIndex(Boolean);
  assert.ok(index >= 0, "at no size would the second tap land on the new control");
  const [size, point] = [SIZES[index], points[index]];
  t.diagnostic(`at ${size.join("x")}`);

  for (const [gap, drift] of DOUBLE_TAPS) {
    const drifted = point.map((along, axis) => along + drift[axis]);
    await leave();
    await arrange();
    await boxesAt(page, size, first);
    await gesture(page, async (hand) => {
      await hand.tap(point);
      await boxesAt(page, size, second);
      await hand.wait(gap);
      await hand.tap(drifted);
    });
    assert.equal(await spared.count(), count, `a second tap after ${gap} ms pressed it`);
  }
  await gesture(page, (hand) => hand.tap(point));
  await spared.nth(count - 1).waitFor({ state: "detached" });
}

const escape = (page) => () => page.keyboard.press("Escape");

/** The home screen, with a Medium game under way. */
async function withGameGoing(t) {
  const page = await open(t);
  await press(page, /^Medium/);
  await place(page, blanksOf(await readGrid(page))[0], 5);
  await press(page, "Back");
  return page;
}

test("a double tap on a level does not discard its game", async (t) => {
  const page = await withGameGoing(t);
  await assertSpared(t, page, {
    arrange: () => {},
    first: button(page, /^Medium/),
    second: button(page, "New puzzle"),
    leave: escape(page),
  });
});

test("a double tap on a bin does not discard its game", async (t) => {
  const page = await withGameGoing(t);
  const first = button(page, "Discard Medium");
  await assertSpared(t, page, {
    arrange: async () => (await first.isVisible()) || press(page, /^All unfinished/),
    first,
    second: button(page, "Discard"),
    leave: escape(page),
  });
});

test("a double tap on the last digit does not skip the result", async (t) => {
  const page = await open(t);
  await assertSpared(t, page, {
    async arrange() {
      await page.evaluate((link) => (location.hash = link), linkWithBlanks(8));
      await page.getByRole("gridcell", { name: "empty" }).tap();
    },
    first: key(page, 9),
    second: page.getByRole("dialog").getByRole("button", { name: /^(Review|Home|Next puzzle)$/ }),
    leave: escape(page),
  });
});

test("a double tap on Hint does not accept the loss of a record", async (t) => {
  const page = await open(t);
  await press(page, /^Medium/);
  await assertSpared(t, page, {
    arrange: () => {},
    first: button(page, "Hint"),
    second: button(page, "Go on"),
    leave: () => press(page, "Close"),
  });
});

test("a double tap on Check neither accepts its warning nor closes it", async (t) => {
  const page = await open(t);
  await press(page, /^Medium/);
  await assertSpared(t, page, {
    arrange: () => press(page, "More"),
    first: button(page, "Check for mistakes"),
    second: button(page, "Go on").or(page.getByRole("gridcell")),
    spared: button(page, "Go on"),
    leave: () => press(page, "Close"),
  });
});

test("a double tap on Show me does not remove the wrong digits", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  await place(page, 0, 2);
  await assertSpared(t, page, {
    arrange: () => press(page, "Hint"),
    first: button(page, "Show me"),
    second: button(page, "Remove wrong digit"),
    leave: () => press(page, "Close"),
  });
});

test("a double tap on Resume does not write the digit in hand", async (t) => {
  const page = await open(t);
  await flip(page, /^Digit first/);
  await page.evaluate((link) => (location.hash = link), linkWithBlanks(31, 39, 40, 41, 49));
  await key(page, 9).tap();
  await assertSpared(t, page, {
    arrange: () => press(page, "Pause"),
    first: button(page, "Resume"),
    second: page.getByRole("gridcell", { name: "empty" }),
    leave: () => {},
  });
});

/** Taps each point, 80 ms apart. */
function tapQuickly(page, points) {
  return gesture(page, async (hand) => {
    for (const point of points) {
      await hand.tap(point);
      await hand.wait(80);
    }
  });
}

test("quick taps on neighbouring squares, keys and Undo all count", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  const [row, [one, two, three]] = [await squares(page, ROW), await keys(page, [1, 2, 3])];
  const [undo, notes] = [await centreOf(button(page, "Undo")), await centreOf(button(page, "Notes"))];
  await tapQuickly(page, [one, ...row.slice(0, 5)]);
  assert.equal(await firstRow(page), "11111....");
  await tapQuickly(page, [undo, undo, undo]);
  assert.equal(await firstRow(page), "11.......");
  await tapQuickly(page, [one, notes, row[8], one, two, two, three]);
  assert.match(await nameOf(page, 8), /notes 1 3$/);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("a double tap on the tour's Next turns one page", async (t) => {
  const page = await open(t);
  await press(page, "Take the tour");
  await tapQuickly(page, Array(2).fill(await centreOf(button(page, "Next"))));
  await page.getByRole("heading", { name: "Boxes" }).waitFor();
});

test("quick taps on Next each turn a sentence", async (t) => {
  const page = await open(t);
  // The shortest XY-Chain has three links and a conclusion.
  await pressEach(page, "Learn", /^XY-Chain/, "Example");
  const card = page.getByRole("region");
  const turn = (name) => button(card, name).press("Enter");
  for (let sentence = 0; sentence < 3; sentence++) await turn("Next");
  const fourth = await card.textContent();
  for (let sentence = 0; sentence < 3; sentence++) await turn("Back");
  assert.notEqual(await card.textContent(), fourth);
  await tapQuickly(page, Array(3).fill(await centreOf(button(card, "Next"))));
  assert.equal(await card.textContent(), fourth);
});

for (const [firstDown, firstUp] of [["square", "square"], ["square", "key"], ["key", "key"], ["key", "square"]]) {
  test(`two thumbs both count, with the ${firstDown} down first and the ${firstUp} up first`, async (t) => {
    const page = await open(t, OPEN_PUZZLE);
    // A key that comes first writes in the square before, and the other thumb moves on.
    await square(page, 0).tap();
    const points = [await centreOf(square(page, 4)), await centreOf(key(page, 5))];
    const order = (first) => (first === "square" ? [0, 1] : [1, 0]);
    await gesture(page, async (hand) => {
      for (const [index, thumb] of [...order(firstDown), ...order(firstUp)].entries()) {
        await (index < 2 ? hand.down(points[thumb], thumb) : hand.up(thumb));
        await hand.wait([60, 20, 40, 0][index]);
      }
    });
    assert.equal(await firstRow(page), firstDown === "square" ? "....5...." : "5........");
    assert.deepEqual(await selected(page), [4]);
  });
}

test("a brisk swipe takes the whole row, and a tap straight after it counts", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  const [[from, to], [six]] = [await squares(page, [0, 8]), await keys(page, [6])];
  await gesture(page, async (hand) => {
    await hand.drag(from, to, 120, 6);
    await hand.wait(80);
    await hand.tap(six);
  });
  assert.deepEqual([await selected(page), await cellsNamed(page, /notes 6$/)], [ROW, ROW]);
});

test("a slow drag 17 px off the row's centre takes the whole row", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  const [from, to] = (await squares(page, [0, 8])).map(([x, y]) => [x, y + 17]);
  await gesture(page, (hand) => hand.drag(from, to, 900, 30));
  assert.deepEqual(await selected(page), ROW);
});

test("a diagonal drag takes no square beside it", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  const [from, to] = (await squares(page, [0, 80])).map(([x, y]) => [x + 4, y - 3]);
  await gesture(page, (hand) => hand.drag(from, to, 450));
  assert.deepEqual(await selected(page), DIAGONAL);
});

test("a tap on a square is one message, with its lift too only if a digit is in hand", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  const sent = await page.evaluateHandle(() => {
    const messages = [];
    addEventListener("input", ({ target }) => messages.push(JSON.parse(target.value)));
    return messages;
  });
  await key(page, 1).tap();
  await square(page, 0).tap();
  await key(page, 1).tap();
  await square(page, 1).tap();
  await square(page, 2).click();
  assert.deepEqual(await sent.jsonValue(), [{ touch: 0 }, { tap: 0 }, { touch: 1 }, { touch: 2 }]);
  assert.deepEqual([await firstRow(page), await selected(page)], ["1........", [2]]);
});

test("the selection's ring and its three shades lie over their squares", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  await square(page, 0).tap();
  await square(page, 50).tap();
  const covered = await page.locator(".peers, .selected").evaluateAll((layers) =>
    layers.map((layer) => {
      const [edges, all] = [layer.getBoundingClientRect(), [...document.querySelectorAll("[role=gridcell]")]];
      const cornerAt = (x, y) => all.findIndex((each) => [x, y].every((side) => Math.abs(each.getBoundingClientRect()[side] - edges[side]) < 0.5));
      return [cornerAt("left", "top"), cornerAt("right", "bottom")];
    }),
  );
  assert.deepEqual(covered, [[45, 53], [5, 77], [30, 50], [50, 50]]);
});

test("a long press on a key pencils it", async (t) => {
  const page = await open(t, OPEN_PUZZLE);
  await square(page, 0).tap();
  const [two] = await keys(page, [2]);
  await gesture(page, (hand) => hand.hold(two, 700));
  assert.match(await nameOf(page, 0), /empty, notes 2$/);
});

test("in Digit first, a slow press on another key picks it up as a note", async (t) => {
  const page = await open(t);
  await flip(page, /^Digit first/);
  await page.evaluate((link) => (location.hash = link), OPEN_PUZZLE);
  await key(page, 1).tap();
  for (let times = 0; times < 2; times++) await square(page, 0).tap();
  const [two] = await keys(page, [2]);
  await gesture(page, (hand) => hand.hold(two, 700));
  await square(page, 1).tap();
  assert.deepEqual([await firstRow(page), await cellsNamed(page, /notes 2$/)], [".........", [1]]);
});
