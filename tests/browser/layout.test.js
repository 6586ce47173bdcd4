// Every screen size, and large text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, source } from "../../scripts/lib/messages.js";
import { solve } from "../support/sudoku.js";
import { openApp, screenshot, setTextScale } from "./harness.js";
import { button, flip, press, pressEach, screen, square, typeOut, write } from "./player.js";
import { LONGEST, PUZZLE, everyScreen } from "./screens.js";

const PHONES = [[320, 568], [360, 640], [375, 667], [360, 719], [360, 720], [390, 763], [390, 844], [430, 932]];
const TABLETS = [[600, 960], [673, 841], [768, 1024], [820, 1180], [1024, 1366]];
const SPLIT_VIEWS = [[320, 1024], [507, 768], [678, 1024], [694, 768]];
const SIZES = [...PHONES, ...TABLETS].flatMap(([width, height]) => [[width, height], [height, width]]).concat(SPLIT_VIEWS);

function measure(page) {
  return page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const main = document.querySelector("main");
    const shown = [...main.querySelectorAll("button:not(.read-aloud)")].filter((each) => each.checkVisibility());
    return {
      board: box(main.querySelector(".board")),
      keys: [...main.querySelectorAll(".pad button")].map(box),
      controls: shown.map((each) => ({ name: each.ariaLabel ?? each.textContent, ...box(each) })),
      scrolls: main.scrollHeight > main.clientHeight || main.scrollWidth > main.clientWidth,
    };
  });
}

function assertFits({ board, keys, controls, scrolls }, [width, height]) {
  const where = `at ${width}x${height}`;
  assert.ok(Math.abs(board.width - board.height) < 1, `the board is square ${where}`);
  assert.ok(board.width >= (width < height ? 0.85 * width : 0.75 * height), `the board is ${board.width} wide ${where}`);
  assert.ok(!scrolls, `no scrolling ${where}`);
  for (const key of keys) assert.ok(Math.min(key.width, key.height) >= 47.99, `a key is ${key.width}x${key.height} ${where}`);
  for (const box of [{ name: "the board", ...board }, ...controls]) {
    assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `${box.name} shows ${where}`);
    assert.ok(box.height >= 43.99, `${box.name} is ${box.height} tall ${where}`);
  }
}

const rowsOf = ({ keys }) => new Set(keys.map((key) => key.top)).size;

for (const [colours, scale] of [[false, 1], [true, 1], [true, 2]]) {
  test(`board and keys fit every size, and a hint never moves the board: colours ${colours}, ${scale}x text`, async (t) => {
    const { page } = await openApp(t);
    await setTextScale(page, scale);
    if (colours) await flip(page, /^Centre marks/);
    await page.evaluate((puzzle) => void (location.hash = `#p=${puzzle}`), PUZZLE);
    await screen(page, "play");
    const states = [];
    const measureAll = async () => {
      states.push([]);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        states.at(-1).push(await measure(page));
        assertFits(states.at(-1).at(-1), [width, height]);
      }
    };
    await measureAll();
    for (const name of ["Hint", "Show where", "Show why"]) await press(page, name);
    await measureAll();
    await square(page, 2).tap();
    await measureAll();
    for (const state of states) assert.deepEqual(state.map(({ board }) => board), states[0].map(({ board }) => board));
    const at = (size) => states[0][SIZES.findIndex((each) => `${each}` === size)];
    assert.deepEqual(["320,568", "360,640", "390,763", "844,390", "768,1024"].map((size) => rowsOf(at(size))), [2, 2, 3, 3, 1]);
  });
}

test("a taller phone never gets a smaller board, and the system's bars are allowed for", async (t) => {
  const { page } = await openApp(t, { fragment: `#p=${PUZZLE}` });
  await screen(page, "play");
  for (const width of [320, 360, 412]) {
    const widths = [];
    for (let height = 568; height <= 900; height += 12) {
      await page.setViewportSize({ width, height });
      widths.push((await measure(page)).board.width);
    }
    assert.deepEqual(widths, widths.toSorted((a, b) => a - b));
  }
  await page.setViewportSize({ width: 375, height: 667 });
  await page.addStyleTag({ content: ".app { --top: 24px !important; --bottom: 34px !important }" });
  const layout = await measure(page);
  assertFits(layout, [375, 667 - 34]);
  assert.ok(layout.controls.every((control) => control.top >= 24));
});

test("left-handed, the pad is left of the board on a wide screen", async (t) => {
  const { page } = await openApp(t);
  await flip(page, /^Left-handed/);
  await press(page, /^Easy/);
  await screen(page, "play");
  for (const [width, height] of SIZES.filter(([width, height]) => width > height)) {
    await page.setViewportSize({ width, height });
    const layout = await measure(page);
    assertFits(layout, [width, height]);
    assert.ok(layout.keys[8].right <= layout.board.left);
  }
});

test("a colour hides neither the selection nor the highlight, and centre marks leave notes alone", async (t) => {
  const { page } = await openApp(t);
  await flip(page, /^Centre marks/);
  await page.evaluate((puzzle) => void (location.hash = `#p=${puzzle}`), PUZZLE);
  const picture = async (cell) => (await square(page, cell).screenshot({ animations: "disabled" })).toString("base64");
  // The first square is a 5, as is the 32nd; the 18th is empty, and the 9th is a 9.
  await square(page, 0).tap();
  await press(page, "orange");
  const looks = [];
  for (const selected of [0, 31, 8]) {
    await square(page, selected).tap();
    looks.push(await picture(0));
  }
  assert.equal(new Set(looks).size, 3);

  await press(page, "Notes");
  for (let digit = 1; digit <= 9; digit++) await write(page, 17, digit);
  const { x, y, width, height } = await square(page, 17).boundingBox();
  const bands = [0, 0.68].map((top) => ({ x, y: y + top * height, width, height: 0.32 * height }));
  const edges = async () => [await page.screenshot({ clip: bands[0] }), await page.screenshot({ clip: bands[1] })];
  const [before, whole] = [await edges(), await picture(17)];
  await press(page, "Centre");
  for (const digit of [1, 5, 8]) await write(page, 17, digit);
  assert.deepEqual(await edges(), before);
  assert.notEqual(await picture(17), whole);
});

for (const [width, height] of [[320, 568], [568, 320]]) {
  test(`titles are whole, Next puzzle is on one line and a drill's keys are centred at ${width}x${height}`, async (t) => {
    const { page } = await openApp(t, { viewport: { width, height }, fragment: `#p=${PUZZLE}` });
    const isWhole = (text) => text.evaluate((it) => it.scrollWidth <= it.clientWidth && it.offsetHeight <= 30);
    await screen(page, "play");
    assert.ok(await isWhole(page.getByRole("heading", { name: /your own/ })));
    await typeOut(page, PUZZLE, solve(PUZZLE));
    const lines = await button(page, "Next puzzle").evaluate((it) => {
      const range = new Range();
      range.selectNodeContents(it);
      return range.getClientRects().length;
    });
    assert.equal(lines, 1);
    await pressEach(page, "Back", "Learn", /^Hidden rectangle/, "Try it");
    await page.locator(".prompt").waitFor();
    assert.ok(await isWhole(page.getByRole("heading", { name: "Hidden rectangle" })));
    const [{ keys }, prompt] = [await measure(page), await page.locator(".prompt").boundingBox()];
    assert.ok(Math.abs(keys[0].left - prompt.x) < 1 && Math.abs(keys[4].right - prompt.x - prompt.width) < 1);
  });
}

test("each of the tour's instructions is whole in every language, and grows with the text", async (t) => {
  const { page } = await openApp(t, { reducedMotion: "reduce" });
  await pressEach(page, "Take the tour", "Next", "Next");
  await page.locator(".prompt").waitFor();
  const sentences = LANGUAGES.flatMap((tag) => {
    const found = source(tag).matchAll(/^tour-(?!lines|boxes|done)[\w-]+ = (.{20,})$/gm);
    return [...found].map(([, words]) => [tag, words.replace(/\{.*?\}/g, "8")]);
  });
  assert.ok(sentences.length >= 7 * LANGUAGES.length);
  for (const [width, height, scale, least] of [[320, 568, 1, 13], [320, 568, 2, 16], [568, 320, 2, 13], [390, 844, 2, 24]]) {
    await page.setViewportSize({ width, height });
    await setTextScale(page, scale);
    const faulty = await page.locator(".prompt p").evaluate(async (prompt, [sentences, least]) => {
      const found = [];
      for (const [tag, words] of sentences) {
        [prompt.closest(".app").lang, prompt.textContent] = [tag, words];
        await null;
        const size = parseFloat(getComputedStyle(prompt).fontSize);
        if (prompt.scrollHeight > prompt.clientHeight + 1 || size < least) found.push(`${size}px: ${words}`);
      }
      return found;
    }, [sentences, least]);
    assert.deepEqual(faulty, [], `at ${width}x${height}, ${scale}x text`);
  }
});

test("Korean breaks only at spaces, and Japanese and Chinese anywhere but before a stop", async (t) => {
  const { page } = await openApp(t);
  const lineStarts = (tag, words) =>
    page.locator(".app").evaluate((app, [tag, words]) => {
      app.lang = tag;
      const box = app.appendChild(Object.assign(document.createElement("p"), { textContent: words, style: "width: 4.5em" }));
      const lefts = [...words].map((_, index) => {
        const range = new Range();
        range.setStart(box.firstChild, index);
        range.setEnd(box.firstChild, index + 1);
        return range.getBoundingClientRect().left;
      });
      return [...words].filter((letter, index) => letter !== " " && lefts[index] === lefts[0]).join("");
    }, [tag, words]);
  assert.equal(await lineStarts("ko", "빈 칸에는요 숫자를"), "빈칸숫");
  assert.equal(await lineStarts("ja", "正解です。次は"), "正す");
  assert.equal(await lineStarts("zh-Hans", "现在试试。好的"), "现试");
});

/** Text that is clipped, controls that no scrolling brings under a finger, and a board that has to be scrolled. */
async function faults(page, scale) {
  await page.locator(".guard").waitFor({ state: "detached" });
  return page.evaluate((scale) => {
    const layer = document.querySelector("[aria-modal]") ?? document.querySelector(".stage");
    const found = [];
    const label = (element) => element.ariaLabel ?? element.textContent.slice(0, 40);
    const main = layer.querySelector("main:has(.board)");
    if (main?.scrollHeight > main?.clientHeight) found.push("the board's screen scrolls");
    const fitted = ".prompt p, .toast p";
    for (const element of layer.querySelectorAll(scale === 1 ? `${fitted}, .words:not(:has(.moments)), .title .notice` : fitted)) {
      if (element.scrollHeight > element.clientHeight + 1) found.push(`scrolls: ${label(element)}`);
    }
    for (const element of layer.querySelectorAll("*")) {
      if (element.closest(".board [role=grid], .coordinates, .spoken, .read-aloud, svg, textarea, .title h1, .title small, .ripple")) continue;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      const { overflowX, overflowY } = getComputedStyle(element);
      const isControl = element.matches("button, input");
      const isWider = element.scrollWidth > element.clientWidth + 1;
      const isTaller = element.scrollHeight > element.clientHeight + 4;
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

for (const [width, height, scale, language] of [
  [320, 568, 1, "en"],
  [320, 568, 1, "ko"],
  [320, 568, 1, LONGEST],
  [568, 320, 1, "ja"],
  [320, 568, 2, "en"],
  [360, 640, 2, "ko"],
  [640, 360, 2, "en"],
]) {
  test(`nothing is cut off or out of reach at ${width}x${height}, ${scale * 100}% text, in ${language}`, async (t) => {
    const { page } = await openApp(t, { viewport: { width, height }, locale: language, reducedMotion: "reduce" });
    await setTextScale(page, scale);
    const found = [];
    for await (const name of everyScreen(page, language)) {
      found.push(...(await faults(page, scale)).map((fault) => `${name}: ${fault}`));
      await screenshot(page, `text-${width}x${height}-${scale}-${language}-${name}`);
    }
    assert.deepEqual(found, []);
  });
}
