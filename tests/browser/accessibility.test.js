// Playing by screen reader, by keyboard, and with low vision.

import assert from "node:assert/strict";
import { test } from "node:test";
import { blanksOf, solve } from "../support/sudoku.js";
import { axeViolations, openApp, screenshot } from "./harness.js";
import { button, nameOf, names, press, readGrid, screen, square } from "./player.js";
import { PUZZLE, everyScreen } from "./screens.js";

/** WCAG's relative luminance of a colour in the theme, such as `ink` or `tint green`. */
async function luminance(page, name) {
  const colour = await page.locator(".app").evaluate((app, [token, highlighter]) => {
    const probe = app.appendChild(document.createElement("i"));
    probe.dataset.colour = highlighter;
    probe.style.backgroundColor = `var(--${token})`;
    return getComputedStyle(probe).backgroundColor;
  }, name.split(" "));
  const channels = colour.match(/^rgb\((\d+), (\d+), (\d+)\)$/).slice(1).map((value) => value / 255);
  const [red, green, blue] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const [colorScheme, contrast, locale, viewport] of [
  ["light", "no-preference", "en", { width: 390, height: 844 }],
  ["dark", "no-preference", "ko", { width: 390, height: 844 }],
  ["light", "more", "ko", { width: 820, height: 1180 }],
  ["dark", "more", "en", { width: 1180, height: 820 }],
]) {
  const theme = `${colorScheme}${contrast === "more" ? "-contrast" : ""}`;
  test(`axe-core finds nothing on any screen: ${theme}, ${locale}`, async (t) => {
    const { page } = await openApp(t, { colorScheme, contrast, locale, viewport, reducedMotion: "reduce" });
    const found = [];
    for await (const name of everyScreen(page, locale)) {
      await page.locator(".guard").waitFor({ state: "detached" });
      found.push(...(await axeViolations(page)).map((violation) => `${name}: ${violation}`));
      await screenshot(page, `theme-${theme}-${locale}-${name}`);
    }
    assert.ok(found.length === 0, found.join("\n"));
    assert.equal(await page.locator("html").getAttribute("lang"), locale);
  });

  // axe-core passes no judgement on single characters, which is all that a board holds.
  test(`every ink on the board has AA contrast with every ground: ${theme}`, async (t) => {
    const { page } = await openApp(t, { colorScheme, contrast });
    await page.locator(`.app[data-contrast=${contrast === "more"}]`).waitFor();
    const tints = ["green", "orange", "purple", "teal"].map((colour) => `tint ${colour}`);
    const grounds = ["surface", "peer", "pair", "same", "area", ...tints];
    const pairs = [
      ...["ink", "accent", "muted", "conflict"].flatMap((ink) => grounds.map((ground) => [ink, ground, 4.5])),
      ...["accent", "pattern", "contrast"].map((ground) => ["on-accent", ground, 4.5]),
      ["muted", "lit", 4.5],
      ["frame", "surface", 3],
      ...(contrast === "more" ? [["same", "surface", 1.9], ["peer", "surface", 1.5]] : []),
      ["area-edge", "area", 3],
    ];
    for (const [ink, ground, least] of pairs) {
      const [darker, lighter] = [await luminance(page, ink), await luminance(page, ground)].sort((a, b) => a - b);
      const ratio = (lighter + 0.05) / (darker + 0.05);
      assert.ok(ratio >= least, `${ink} on ${ground} is ${ratio.toFixed(2)}`);
    }
  });
}

test("squares speak their digit, notes and clashes, and moves and houses are announced", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  const spoken = () => page.locator(".spoken[aria-live]").textContent();
  // A screen reader activates things with a bare click, and no pointer events.
  const activate = (locator) => locator.dispatchEvent("click");
  assert.deepEqual((await names(page)).slice(1, 3), ["Row 1, column 2, 2, given", "Row 1, column 3, empty"]);

  await activate(square(page, 2));
  await activate(button(page, /^9/));
  assert.equal(await nameOf(page, 2), "Row 1, column 3, 9, clashes");
  assert.equal(await spoken(), "Row 1, column 3, 9. Clashes with row 1 column 9");
  await activate(button(page, "Undo"));
  assert.equal(await spoken(), "Undone. Row 1, column 3, empty");
  await activate(button(page, "Notes"));
  await activate(button(page, /^4/));
  assert.equal(await nameOf(page, 2), "Row 1, column 3, empty, notes 4");
  await activate(button(page, "Read the row"));
  assert.equal(await spoken(), "row 1: 5, 2, empty, 1, empty, 6, empty, empty, 9");
  await activate(button(page, "Read the box"));
  assert.equal(await spoken(), "the top left box: 5, 2, empty, empty, 1, empty, empty, empty, empty");
});

test("a game is played by keyboard alone, with the focus always in view", async (t) => {
  const { page } = await openApp(t, { isMobile: false, hasTouch: false, viewport: { width: 1024, height: 768 } });
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () =>
    page.evaluate(() => {
      const { activeElement } = document;
      return { name: activeElement.ariaLabel ?? activeElement.textContent, ring: getComputedStyle(activeElement).outlineStyle };
    });
  const tabTo = async (name) => {
    for (let stops = 0; !name.test((await focused()).name); stops++) {
      assert.ok(stops < 30, `Tab never reaches ${name}`);
      await type("Tab");
      assert.equal((await focused()).ring, "solid");
    }
  };

  await tabTo(/^Easy/);
  await type("Enter");
  await screen(page, "play");
  await tabTo(/^More/);
  await type("Enter");
  await tabTo(/^Restart/);
  await type("Escape");
  assert.equal((await focused()).name, "More");

  const grid = await readGrid(page);
  const solution = solve(grid);
  await tabTo(/^Row 1, column 1/);
  for (let cell = 0; cell <= blanksOf(grid).at(-1); cell++) {
    if (cell > 0) await type("ArrowRight", ...(cell % 9 ? [] : ["ArrowDown"]));
    if (cell === blanksOf(grid)[0]) {
      await type("n", "1", "n", "Shift+Digit2", "3", "Delete");
      assert.deepEqual(await focused(), { name: await nameOf(page, cell), ring: "solid" });
      assert.match(await nameOf(page, cell), /empty, notes 1 2$/);
      await type("Control+z");
      assert.equal((await readGrid(page))[cell], "3");
      await type("y");
    }
    if (grid[cell] === ".") await type(solution[cell]);
  }
  await tabTo(/^Next puzzle/);
  await type("Enter");
  assert.ok(blanksOf(await readGrid(page)).length > 40);
});

test("the language and theme follow the system until the player chooses", async (t) => {
  const { page } = await openApp(t, { locale: "ko-KR", colorScheme: "dark" });
  await press(page, "설정");
  await press(page, /^언어/);
  await page.getByRole("radio", { name: "English" }).tap();
  await press(page, "Close");
  await press(page, "Light");
  await press(page, "High");
  await page.reload();
  await button(page, /^Today/).waitFor();
  const colours = await page.locator(".app").evaluate((app) => {
    const { color, backgroundColor } = getComputedStyle(app);
    return [color, backgroundColor];
  });
  assert.deepEqual(colours, ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
});
