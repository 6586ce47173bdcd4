// Opens the web build in Chromium, as a phone with a touch screen.
//
//   test("the board fits", async (t) => {
//     const { page } = await openApp(t, { viewport: { width: 320, height: 568 }, colorScheme: "dark" });
//     await page.getByRole("button", { name: /^Easy/ }).tap();
//     assert.deepEqual(await axeViolations(page), []);
//   });

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { launchChromium } from "../support/chromium.js";
import { BASE, SCREENSHOTS, WEB_BUILD } from "../support/site.js";

export { WEB_BUILD };

/** When a test starts, unless it gives a `time`. */
export const TODAY = "2027-09-28T03:00:00Z";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, locale: "en-US", timezoneId: "UTC" };

/** Runs in the page. Unlike Playwright's clock, it leaves timers and `performance` as they are. */
function shiftDate(shift) {
  const now = Date.now;
  Date.now = () => now() + shift;
  window.Date = new Proxy(Date, { construct: (Real, parts) => new Real(...(parts.length ? parts : [Real.now()])) });
}

/** Runs in the page. The app asks for 64-bit numbers, and axe-core for bytes. */
function fixRandom(seed) {
  crypto.getRandomValues = (numbers) => numbers.fill(numbers.BYTES_PER_ELEMENT === 8 ? BigInt(seed) : seed);
}

/** Runs in the page. `gesture` in fingers.js brings the guard back while it plays. */
function hideGuard() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html:not([data-guarded]) .guard { display: none }");
  document.adoptedStyleSheets = [sheet];
}

let browser;
after(async () => (await browser)?.close());

/**
 * Serves `folder` on loopback and makes a fresh profile, both for the length of test `t`, which fails if a page
 * throws or asks for anything from another address. With a `time`, the clock starts there and the test can turn it.
 * With a `seed`, every start makes the same puzzles and game ids. Only an `unhurried` test waits for animations and
 * for the double-tap guard. Other options are Playwright's, for `newContext`.
 */
export async function newPhone(t, { folder = WEB_BUILD, time, seed, unhurried, ...options } = {}) {
  const server = await serveFolder(folder, { base: BASE });
  const url = `http://127.0.0.1:${server.port}${BASE}`;
  const reducedMotion = unhurried ? "no-preference" : "reduce";
  const context = await (await (browser ??= launchChromium())).newContext({ ...PHONE, reducedMotion, ...options });
  context.setDefaultTimeout(20_000);
  if (!unhurried) await context.addInitScript(hideGuard);
  if (time === undefined) await context.addInitScript(shiftDate, Date.parse(TODAY) - Date.now());
  else await context.clock.install({ time });
  if (seed) await context.addInitScript(fixRandom, seed);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
  context.on("request", (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(url)) faults.push(`asked for ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    server.close();
    assert.deepEqual(faults, []);
  });
  return { context, server, url };
}

/** Opens the app in a new tab of `phone`, at `fragment` if given. */
export async function openTab({ context, url }, fragment = "") {
  const page = await context.newPage();
  await page.goto(url + fragment);
  await started(page);
  return page;
}

/** `newPhone` and `openTab` in one. */
export async function openApp(t, { fragment, ...options } = {}) {
  const phone = await newPhone(t, options);
  return { ...phone, page: await openTab(phone, fragment) };
}

/** Waits until the app has drawn itself. */
export async function started(page) {
  await page.locator("#main button").first().waitFor({ state: "attached" });
}

/** Sends the page to the background or brings it back, which headless Chromium never does itself. */
export async function setVisibility(page, state) {
  await page.evaluate((state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    Object.defineProperty(document, "hidden", { value: state === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}

/** Scales text as the phones' setting does: 2 is 200%. */
export async function setTextScale(page, scale) {
  await page.evaluate((scale) => (document.documentElement.style.fontSize = `${scale * 100}%`), scale);
}

/** One line for each element that breaks one of axe-core's rules, those of WCAG 2.2 AA included, or one of `runOnly`. */
export async function axeViolations(page, runOnly) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { runOnly, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** Keeps a picture of the page as target/screenshots/NAME.png. */
export async function screenshot(page, name) {
  await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), animations: "disabled" });
}
