// Every step of a hint for every technique, on the smallest phones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { solve } from "../support/sudoku.js";
import { newPhone, openTab, screenshot } from "./harness.js";
import { press, readGrid, screen } from "./player.js";
import { LONGEST, messages } from "./screens.js";

const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");
const techniquesIn = (file) => [...source(`text/en/${file}.ftl`).matchAll(/^technique-([\w-]+) =/gm)].map(([, id]) => id);
const TECHNIQUES = techniquesIn("techniques");

/** Made by `ahop-cli generate --technique ID --seed 2`. The rarer techniques have the coach's positions. */
const COMMON = {
  "naked-single": "85.73.....6.4.........5............338..651..1.7.8...562..7......569.23...4.....7",
  "hidden-single": "8..73.....6.4.........5............33.2.651..1.7.8...562..7........9..38..4.....7",
  pointing: ".3..2..7.2.....16....1........496....5...2.....3...8.4..4...2....5.69....8...791.",
  claiming: "...3...5..312.6..89...........4..8.5.4.....96.6..3...1..4.7..6.....1......7..59..",
  "naked-pair": "..1.8..9464..7......5.2..3......9.......48...4683...........9.57......481.3.....7",
  "hidden-pair": "8..73.....6.4.......1.5............3382..51..1.7.8...5628...9....56..23.........7",
  "naked-triple": "...5....64......31..7..........5..64251..69...6.................2..49...9461.28..",
  "x-wing": ".4...528..........13.8.2..5....4...15...3......32.9.....162.9..62...75....7..1.4.",
  "xy-wing": "4...7.....1......6869...........1657..6..8.4...23....1...69..28.5.....9.....1.3..",
};
/** No puzzle is known to need it, so no hint gives it. Its lesson has the same card. */
const LESSON_ONLY = "unique-rectangle-5";

function puzzlesFor(technique) {
  const rare = source("coach/rare_positions.txt").matchAll(new RegExp(`^puzzle ${technique} (\\S+)`, "gm"));
  const asGivens = ([, grid]) => grid.replace(/[a-i]/g, (letter) => letter.charCodeAt(0) - 96);
  return [COMMON[technique], ...[...rare].map(asGivens)].filter(Boolean);
}

/**
 * Runs in the page, since there are thousands of steps. It follows hints until one for `technique` has ended, or else
 * an open lesson to its end, and gives what was untrue on the way. It keeps a copy of the screen for each new card.
 */
async function follow({ technique, solution, next }) {
  const $ = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const click = (control) =>
    new Promise((done) => {
      const watcher = new MutationObserver(() => $(".waiting") || done(watcher.disconnect()));
      watcher.observe($(".panel"), { subtree: true, childList: true, characterData: true });
      watcher.observe($(".passing"), { childList: true });
      control.click();
    });
  const faults = new Set();
  function inspect() {
    const fault = (what) => faults.add(`${what}: ${$(".panel").textContent.slice(0, 200)}`);
    const card = `${$("main").dataset.screen} ${$(".sheet, .prompt")?.textContent}`;
    if (!(window.cards ??= new Map()).has(card)) window.cards.set(card, $("main").cloneNode(true));
    const legend = all(".legend i").map((each) => each.dataset.role);
    for (const [cell, square] of all("[role=gridcell]").entries()) {
      for (const { role, digit } of [...square.querySelectorAll("[data-role]:not([data-role=lit])")].map((n) => n.dataset)) {
        if ($(".sheet") && !legend.includes(role)) fault(`no legend for ${role}`);
        if (solution && role === (solution[cell] === digit ? "struck" : "proved")) fault("untrue");
      }
    }
  }

  for (let isFound = false; !isFound; ) {
    if ($(".finish")) return { faults: [...faults] };
    if (!$(".sheet")) await click($("[data-slot=hint]"));
    const isLesson = !$("[data-screen=play]");
    isFound = isLesson || $(".sheet h2").textContent === technique;
    for (inspect(); !$("[data-role=struck], [data-role=proved]"); inspect()) await click($(".sheet .primary"));
    if (isLesson) break;
    const isPlacement = $("[data-role=proved]");
    if (isFound && !isPlacement) break;
    if (isPlacement && $(".sheet .primary").textContent !== next) faults.add("a digit does not lead to the pad");
    await click($(".sheet .primary"));
    if (!isPlacement) continue;
    inspect();
    if (!isFound) await click(all(".pad button")[$(".note[data-role=proved]").dataset.digit - 1]);
  }
  return { faults: [...faults], isFound: true };
}

/** Runs in the page. Puts each kept copy in the screen's place, and gives what is scrolled, cut or moved. */
async function layOutCards() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [faults, places] = [new Set(), {}];
  for (const [card, copy] of window.cards) {
    const fault = (what) => faults.add(`${what} at ${innerWidth}x${innerHeight}: ${card.slice(0, 200)}`);
    document.querySelector("main").replaceWith(copy.cloneNode(true));
    // Lets fit.js size the words.
    await null;
    for (const part of all("main, .sheet, .sheet :is(header, .words, footer, button, .arithmetic), .prompt p")) {
      if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1) fault("scrolled or cut");
    }
    for (const { right, bottom, height } of all(".panel button").map((each) => each.getBoundingClientRect())) {
      if (right > innerWidth || bottom > innerHeight || height < 43.99) fault("a button is out of reach");
    }
    const place = JSON.stringify(document.querySelector(".board").getBoundingClientRect());
    if (place !== (places[copy.dataset.screen] ??= place)) fault("the board moved");
  }
  return [...faults];
}

const SIZES = [[320, 568], [360, 640], [390, 763]];

for (const [colours, language, sizes] of [[false, "en", SIZES], [true, "en", SIZES], [true, "ko", SIZES.slice(0, 1)]]) {
  test(`no step of any technique's hint is scrolled, cut or untrue: ${colours ? "colours" : "plain"}, ${language}`, async (t) => {
    const phone = await newPhone(t, { viewport: { width: 320, height: 568 }, locale: language });
    // The lesson's position is then the same in every run.
    await phone.context.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers));
    const [page, say] = [await openTab(phone), messages(language)];
    if (colours) {
      await page.locator("nav button").last().tap();
      await page.getByRole("switch", { name: say("extra-marks") }).tap();
    }
    const walk = async (id) => {
      const solution = solve(await readGrid(page));
      return page.evaluate(follow, { technique: say.text(`technique-${id}`), solution, next: say.text("next") });
    };

    await page.locator("nav button").nth(1).tap();
    await press(page, say(`technique-${LESSON_ONLY}`));
    await press(page, say("lesson-page-example"));
    await page.locator(".progress").waitFor();
    const walks = [await walk(LESSON_ONLY)];

    assert.equal(TECHNIQUES.length, 49);
    for (const id of TECHNIQUES.filter((id) => id !== LESSON_ONLY)) {
      let isFound = false;
      for (const puzzle of puzzlesFor(id)) {
        await page.evaluate((puzzle) => void (location.hash = `#p=${puzzle}`), puzzle);
        await screen(page, "play");
        await page.waitForFunction(() => !document.querySelector(".sheet, .prompt, .waiting, .digit:not(.given)"));
        // Half of the walks have Auto's notes to remove, and half have no notes.
        if (colours && walks.length === 1) await press(page, say("auto"));
        walks.push(await walk(id));
        if ((isFound = walks.at(-1).isFound)) break;
      }
      assert.ok(isFound, `no hint gave ${id}`);
      if (process.env.AHOP_SCREENSHOTS) await screenshot(page, `hint-${language}-${id}`);
    }
    const faults = walks.flatMap((each) => each.faults);
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(layOutCards)));
    }
    assert.deepEqual([...new Set(faults)], []);
    const cards = await page.evaluate(() => window.cards.size);
    assert.ok(cards > 3 * TECHNIQUES.length, `only ${cards} cards`);
    t.diagnostic(`${cards} cards`);
  });
}

for (const language of ["en", LONGEST]) {
  test(`no step of another kind's lessons, or of a whole Killer's hints, is scrolled or cut: ${language}`, async (t) => {
    const phone = await newPhone(t, { viewport: { width: 320, height: 568 }, locale: language, seed: 1 });
    const [page, say] = [await openTab(phone), messages(language)];
    const walk = () => page.evaluate(follow, { next: say.text("next") });
    const faults = [];
    for (const id of ["kind-killer", "level-expert", "rules-read", "auto", "hint", "hint-warning-accept"]) await press(page, say(id));
    await page.locator(".sheet .primary", { hasText: say("hint-where") }).waitFor();
    faults.push(...(await walk()).faults);
    await press(page, say("back"));

    await page.locator("nav button").nth(1).tap();
    for (const id of ["killer", "shapes"].flatMap(techniquesIn)) {
      await press(page, say(`technique-${id}`));
      await press(page, say("lesson-page-example"));
      await page.locator(".sheet footer .primary").waitFor();
      await page.locator(".focus").waitFor({ state: "attached" });
      faults.push(...(await walk()).faults);
      if (process.env.AHOP_SCREENSHOTS) await screenshot(page, `hint-${language}-${id}`);
      await page.goBack();
    }
    for (const id of ["technique-rule-of-45", "lesson-page-example"]) await press(page, say(id));
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(layOutCards)));
    }
    assert.deepEqual([...new Set(faults)], []);
    assert.ok((await page.evaluate(() => window.cards.size)) > 200);
  });
}
