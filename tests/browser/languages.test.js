// Fetching the language in use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPhone, openApp, started } from "./harness.js";
import { button, pressEach } from "./player.js";

const NO_OFFLINE_COPY = { serviceWorkers: "block" };

test("the system's language is there from the first frame", async (t) => {
  const { context, url } = await newPhone(t, { ...NO_OFFLINE_COPY, locale: "de-AT" });
  const page = await context.newPage();
  await page.addInitScript(() => {
    window.tabs = new Set();
    const note = () => document.querySelector(".tabs") && window.tabs.add(document.querySelector(".app").lang);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto(url);
  await started(page);
  assert.deepEqual(await page.evaluate(() => [...window.tabs]), ["de"]);
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector("[rel=manifest]").href)).json());
  assert.equal(manifest.lang, "de");
});

test("a language that cannot be fetched is told, and can be chosen again", async (t) => {
  const { page } = await openApp(t, NO_OFFLINE_COPY);
  await page.route("**/messages-*", (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in to the Wi-Fi" }));
  await pressEach(page, "Settings", /^Language/);
  const pick = (name) => page.getByRole("radio", { name }).click();
  await pick("한국어");
  await page.getByText("한국어 could not be downloaded").waitFor();
  await page.unrouteAll();
  await pick("한국어");
  await button(page, "닫기").waitFor();
});

test("a language whose request hangs leaves the loading page in view, and is then given up", async (t) => {
  const { context, url } = await newPhone(t, { ...NO_OFFLINE_COPY, locale: "ko", time: new Date("2027-01-11T12:00Z") });
  const page = await context.newPage();
  await page.route("**/messages-*", () => {});
  await Promise.all([page.waitForRequest("**/messages-ko.txt"), page.goto(url)]);
  await page.getByRole("progressbar").waitFor();
  await context.clock.fastForward(10_000);
  await page.getByText("한국어 could not be downloaded").waitFor();
});

test("a message that a language lacks is shown in English", async (t) => {
  const { context, url } = await newPhone(t, { ...NO_OFFLINE_COPY, locale: "ko" });
  const page = await context.newPage();
  await page.route("**/messages-ko.txt", (route) => route.fulfill({ body: "# ko\n\ntab-learn = 배우기\n" }));
  await page.goto(url);
  await started(page);
  assert.deepEqual(await page.locator(".tabs button").allTextContents(), ["Play", "배우기", "Records", "Settings"]);
});
