// What shows before the app does: progress, a retry, and the chosen theme.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pictureOf } from "../support/picture.js";
import { PUZZLE } from "./fixtures.js";
import { WEB_BUILD, newPhone, openApp, started } from "./harness.js";
import { button, choose, press, pressEach, screen } from "./player.js";

const PROGRAM = "ahop_bg.wasm";
const NO_OFFLINE_COPY = { serviceWorkers: "block" };

/** A blank tab on a phone that has never had the app. */
async function firstVisit(t) {
  const { context, url } = await newPhone(t, NO_OFFLINE_COPY);
  return { page: await context.newPage(), url };
}

/** Sends only the first half of `file` to `page`, then leaves each download to `halfway(response, rest)`. */
async function sendHalf(t, page, file, halfway) {
  const bytes = readFileSync(join(WEB_BUILD, file));
  const half = bytes.length >> 1;
  const server = createServer((_, response) => {
    const type = file === PROGRAM ? "application/wasm" : "text/javascript";
    response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length });
    response.write(bytes.subarray(0, half), () => halfway(response, bytes.subarray(half)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  await page.route(`**/${file}`, (route) => route.continue({ url: `http://127.0.0.1:${server.address().port}/` }));
}

async function assertRetryWorks(page, url) {
  await page.goto(url);
  await page.getByRole("alert").getByText("Ahop could not be loaded").waitFor();
  assert.equal(await page.getByRole("progressbar").count(), 0);
  await page.unrouteAll();
  await pressEach(page, "Try again", /^Easy/);
  await screen(page, "play");
}

test("a first load shows how far it has come", async (t) => {
  const { page, url } = await firstVisit(t);
  let sendRest;
  await sendHalf(t, page, PROGRAM, (response, rest) => (sendRest = () => response.end(rest)));
  await page.goto(url, { waitUntil: "commit" });
  const bar = page.getByRole("progressbar");
  await page.waitForFunction(({ position }) => Math.abs(position - 0.5) < 0.01, await bar.elementHandle());
  assert.equal(await button(page, "Try again").count(), 0);
  sendRest();
  await started(page);
  await bar.waitFor({ state: "detached" });
});

for (const file of [PROGRAM, "ahop.js", "start.js"]) {
  test(`with ${file} refused, a first load offers a retry that works`, async (t) => {
    const { page, url } = await firstVisit(t);
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503, body: "Busy" }));
    await assertRetryWorks(page, url);
  });
}

for (const file of [PROGRAM, "ahop.js"]) {
  test(`with ${file} cut off, a first load offers a retry that works`, async (t) => {
    const { page, url } = await firstVisit(t);
    await sendHalf(t, page, file, (response) => response.destroy());
    await assertRetryWorks(page, url);
  });
}

test("a download that hangs offers a retry, until it moves again", async (t) => {
  const { context, url } = await newPhone(t, { ...NO_OFFLINE_COPY, time: new Date("2027-01-11T12:00Z") });
  const page = await context.newPage();
  let sendRest;
  await sendHalf(t, page, PROGRAM, (response, rest) => (sendRest = () => response.end(rest)));
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("progress")?.position > 0.49);
  // The last of the first half may yet come, and start the wait afresh.
  while (!(await button(page, "Try again").count())) await context.clock.fastForward(25_000);
  sendRest();
  await started(page);
  await button(page, "Try again").waitFor({ state: "detached" });
});

test("a part that cannot be downloaded names the connection, and works once it can", async (t) => {
  const { context, page } = await openApp(t, NO_OFFLINE_COPY);
  const picture = await pictureOf(page, { givens: PUZZLE });
  await press(page, /^Your own puzzle/);
  for (const [file, place] of [["picture-worker.js", ".problem"], ["scanner_bg.wasm", ".toast"]]) {
    await context.route(`**/${file}`, (route) => route.abort());
    await choose(page, /^Choose a picture/, picture);
    await page.locator(place, { hasText: "Check your connection" }).waitFor();
    await context.unrouteAll();
  }
  await choose(page, /^Choose a picture/, picture);
  await screen(page, "check");
});

test("a browser that cannot shrink a picture does not call it damaged", async (t) => {
  const { page } = await openApp(t, NO_OFFLINE_COPY);
  const picture = await pictureOf(page, { givens: PUZZLE });
  await page.evaluate(() => delete window.OffscreenCanvas);
  await press(page, /^Your own puzzle/);
  await choose(page, /^Choose a picture/, picture);
  await page.getByRole("alert").getByText("This browser is too old").waitFor();
});

test("a chosen dark theme is never light while the app loads", async (t) => {
  const { page } = await openApp(t, { ...NO_OFFLINE_COPY, colorScheme: "light" });
  await press(page, "Settings");
  await press(page, "Dark");
  await page.getByRole("button", { name: "Dark", pressed: true }).waitFor();
  // Every change to the page could be painted, so each is looked at.
  await page.addInitScript(() => {
    window.papers = new Set();
    new MutationObserver(() => {
      if (!document.body) return;
      const colours = document.elementsFromPoint(2, 2).map((each) => getComputedStyle(each).backgroundColor);
      window.papers.add(colours.find((colour) => colour !== "rgba(0, 0, 0, 0)"));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.reload();
  await started(page);
  assert.deepEqual(await page.evaluate(() => [...window.papers]), ["rgb(18, 21, 28)"]);
});
