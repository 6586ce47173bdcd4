// A page in Chromium, as a phone with its CPU slowed.
// Taps are raw touch events: Playwright's own locators would add work to the page.

import { setTimeout as sleep } from "node:timers/promises";
import { gridFromNames } from "../../tests/support/sudoku.js";

/** Runs in the page before the app does. */
function instrument() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const made = await instantiate(...source);
    window.memory = made.instance.exports.memory;
    return made;
  };
  window.find = (selector, text = "") =>
    [...document.querySelectorAll(selector)].find((each) => (each.ariaLabel ?? each.textContent).startsWith(text));
  window.appears = (...what) =>
    new Promise((resolve) => {
      const look = () => window.find(...what) && (observer.disconnect(), resolve(window.find(...what)));
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, characterData: true });
      look();
    });
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  addEventListener("pointerup", ({ timeStamp }) => (window.lifted = timeStamp), true);
  // Added before the app's own listeners, which do its work at once.
  const timers = {};
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, () => timers[type]?.(), true);
  // The work between an input and its frame: the handlers and the DOM changes, then style, layout and paint.
  window.timeFrame = (type) =>
    new Promise((resolve) => {
      timers[type] = async () => {
        delete timers[type];
        const began = performance.now();
        await new Promise((changed) => {
          const observer = new MutationObserver(() => (observer.disconnect(), changed()));
          observer.observe(window.find("[role=grid]"), { subtree: true, attributes: true });
        });
        const script = performance.now() - began;
        requestAnimationFrame(() => {
          const [frame, { port1, port2 }] = [performance.now(), new MessageChannel()];
          port1.onmessage = () => resolve(script + performance.now() - frame);
          port2.postMessage(null);
        });
      };
    });
  if (sessionStorage.resume) {
    window.resumed = window.appears("button", "Continue").then((button) => button.click());
    window.resumed = window.resumed.then(() => window.appears("[role=grid]")).then(window.painted);
  }
}

/** Opens the page that `server` serves. */
export async function openPhone(browser, server, slowdown = 4) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await context.addInitScript(instrument);
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${server.port}/`);
  await page.evaluate(() => document.querySelector("script") && navigator.serviceWorker.ready);
  await sleep(1000);
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

  const place = (...what) =>
    page.evaluate(async (what) => {
      const element = await window.appears(...what);
      await Promise.all(element.closest("[role=dialog]")?.getAnimations().map(({ finished }) => finished) ?? []);
      while (document.querySelector(".guard")) await new Promise((resolve) => setTimeout(resolve, 50));
      element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, what);
  const tap = async (...what) => page.touchscreen.tap(...(await place(...what)));
  const metric = async (name) => (await session.send("Performance.getMetrics")).metrics.find((m) => m.name === name).value;
  const grid = async () =>
    gridFromNames(
      await page.evaluate(async () =>
        [...(await window.appears("[role=grid]")).querySelectorAll("[role=gridcell]")].map((each) => each.ariaLabel),
      ),
    );
  return { page, session, place, tap, metric, grid, press: (name) => tap("button", name) };
}
