// What must hold on every screen. One walk serves a language, and each stop is looked at in several views.
// A view with a fault leaves a screenshot, and with AHOP_SCREENSHOTS set every view does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, openApp, screenshot, setTextScale } from "./harness.js";
import { LONGEST, everyScreen } from "./screens.js";

/** Text that is clipped, controls that no scrolling brings under a finger, and a board that has to be scrolled. */
function layoutFaults(page, scale) {
  return page.evaluate((scale) => {
    const layer = document.querySelector("[aria-modal]") ?? document.querySelector(".stage");
    const found = [];
    const label = (element) => element.ariaLabel ?? element.textContent.slice(0, 40);
    const main = layer.querySelector("main:has(.board)");
    if (main?.scrollHeight > main?.clientHeight) found.push("the board's screen scrolls");
    const fitted = ".prompt p, .toast p";
    for (const element of layer.querySelectorAll(scale === 1 ? `${fitted}, .words:not(:has(.moments)), .line .notice` : fitted)) {
      if (element.scrollHeight > element.clientHeight + 1) found.push(`scrolls: ${label(element)}`);
    }
    for (const element of layer.querySelectorAll("*")) {
      if (element.closest(".board [role=grid], .coordinates, .spoken, .read-aloud, svg, textarea, .title h1, .title small, .ripple")) continue;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      const { overflowX, overflowY, webkitLineClamp } = getComputedStyle(element);
      const isControl = element.matches("button, input");
      const isWider = element.scrollWidth > element.clientWidth + 1;
      // The bar's title ends in an ellipsis where it must.
      const isTaller = element.scrollHeight > element.clientHeight + 4 && !(webkitLineClamp !== "none" && element.matches(".title > *"));
      if (isWider && (isControl || overflowX === "hidden")) found.push(`too wide: ${label(element)}`);
      if (isTaller && (isControl || overflowY === "hidden")) found.push(`too tall: ${label(element)}`);
      if (!isControl) continue;
      element.scrollIntoView({ block: "center", inline: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      if (height < 43.99) found.push(`too small: ${label(element)}`);
      if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
        found.push(`out of reach: ${label(element)}`);
      }
    }
    for (const element of [layer, ...layer.querySelectorAll("main")]) element.scrollTo(0, 0);
    return found;
  }, scale);
}

const everyRule = (page) => axeViolations(page);
/** The other rules give the same answer at any size and in any colours. */
const rulesOfLooks = (page) => axeViolations(page, ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]);

/** The walk itself is made in a language's last view. */
const VIEWS = [
  ["en", [
    { check: rulesOfLooks, size: [1180, 820], colorScheme: "dark", contrast: "more" },
    { check: everyRule, size: [390, 844] },
    { check: layoutFaults, size: [640, 360], scale: 2 },
    { check: layoutFaults, size: [320, 568], scale: 2 },
    { check: layoutFaults, size: [320, 568] },
  ]],
  ["ko", [
    { check: rulesOfLooks, size: [820, 1180], contrast: "more" },
    { check: everyRule, size: [390, 844], colorScheme: "dark" },
    { check: layoutFaults, size: [320, 568] },
    { check: layoutFaults, size: [360, 640], scale: 2 },
  ]],
  // German has the longest words.
  ...[...new Set([LONGEST, "de"])].map((language) => [language, [{ check: layoutFaults, size: [320, 568] }]]),
  ["ja", [{ check: layoutFaults, size: [568, 320] }]],
];

async function show(page, { size: [width, height], scale = 1, colorScheme = "light", contrast = "no-preference" }) {
  await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia({ colorScheme, contrast }), setTextScale(page, scale)]);
  // The page hears of all this just before a frame.
  const isShown = ([width, isHigh]) => innerWidth === width && document.querySelector(`.app[data-contrast=${isHigh}]`) !== null;
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForFunction(isShown, [width, contrast === "more"]);
}

for (const [language, views] of VIEWS) {
  test(`no screen has anything cut off, out of reach or inaccessible: ${language}`, async (t) => {
    const { page } = await openApp(t, { locale: language, seed: 1 });
    await show(page, views.at(-1));
    const faulty = [];
    for await (const stop of everyScreen(page, language)) {
      for (const view of views) {
        const { check, size, scale = 1 } = view;
        if (views.length > 1) await show(page, view);
        const [name, faults] = [`${language}-${size.join("x")}-${scale}-${stop}`, await check(page, scale)];
        for (const fault of faults) t.diagnostic(`${name}: ${fault}`);
        if (faults.length) faulty.push(name);
        if (faults.length || process.env.AHOP_SCREENSHOTS) await screenshot(page, name);
      }
    }
    assert.deepEqual(faulty, []);
    assert.equal(await page.locator("html").getAttribute("lang"), language);
  });
}
