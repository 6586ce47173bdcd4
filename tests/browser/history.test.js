// The script that turns the browser's history into Back events, under a stand-in for the app.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { openApp, started } from "./harness.js";

const PAGE = `<!doctype html><link rel="icon" href="data:,"><div id="main"></div><script type="module">
  import { setBackDepth, watchHistory } from "./history.js";
  window.app = { depth: 0, events: [], show(depth) { setBackDepth((app.depth = depth)); } };
  watchHistory(
    () => { app.events.push("back"); app.depth--; requestAnimationFrame(() => app.show(app.depth)); },
    (link) => app.events.push(link),
  );
  main.innerHTML = "<button>ready</button>";
</script>`;

async function openAt(t, depth, fragment) {
  const folder = mkdtempSync(join(tmpdir(), "ahop-history-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), PAGE);
  copyFileSync(new URL("../../src/shell/platform/web/history.js", import.meta.url), join(folder, "history.js"));
  const { page } = await openApp(t, { folder, fragment });
  await page.evaluate((depth) => window.app.show(depth), depth);
  return page;
}

/** Waits until the app and the history both stand at `depth`, and gives the events so far. */
async function settled(page, depth) {
  await page.waitForFunction((depth) => window.app.depth === depth && history.state?.depth === depth, depth);
  return page.evaluate(() => window.app.events);
}

async function assertBackLeaves(page) {
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForURL("about:blank");
}

/** Runs `action` in the page and waits for the traversal that it causes. */
async function traverse(page, action) {
  await page.evaluate(`new Promise((done) => { addEventListener("popstate", () => done()); (${action})(); })`);
}

test("Back closes one thing at a time, then leaves", async (t) => {
  const page = await openAt(t, 2);
  await traverse(page, () => history.back());
  assert.deepEqual(await settled(page, 1), ["back"]);
  await traverse(page, () => history.back());
  assert.deepEqual(await settled(page, 0), ["back", "back"]);
  await assertBackLeaves(page);
});

test("a jump of several entries is several Backs", async (t) => {
  const page = await openAt(t, 3);
  await traverse(page, () => history.go(-2));
  assert.deepEqual(await settled(page, 1), ["back", "back"]);
});

test("Backs that come before the app has answered all count", async (t) => {
  const page = await openAt(t, 3);
  await traverse(page, () => {
    addEventListener("popstate", () => history.back(), { once: true });
    history.back();
  });
  assert.deepEqual(await settled(page, 1), ["back", "back"]);
});

test("closing in the app is no Back, and leaves no entry behind", async (t) => {
  const page = await openAt(t, 3);
  await traverse(page, () => [2, 1, 0].forEach(window.app.show));
  assert.deepEqual(await settled(page, 0), []);
  await assertBackLeaves(page);
});

test("closing one dialog and opening the next at once is no Back", async (t) => {
  const page = await openAt(t, 2);
  await traverse(page, () => [1, 2].forEach(window.app.show));
  assert.deepEqual(await settled(page, 2), []);
});

test("Forward reopens nothing and costs no extra Back", async (t) => {
  const page = await openAt(t, 1);
  await traverse(page, () => history.back());
  await settled(page, 0);
  await traverse(page, () => history.forward());
  assert.deepEqual(await settled(page, 0), ["back"]);
  await assertBackLeaves(page);
});

test("a reload drops the entries of what is no longer open", async (t) => {
  const page = await openAt(t, 2);
  await page.reload();
  await started(page);
  assert.deepEqual(await settled(page, 0), []);
  await assertBackLeaves(page);
});

test("a link is reported once, at the start or later, and is no Back", async (t) => {
  const page = await openAt(t, 1, "#p=first");
  await traverse(page, () => (location.hash = "p=second"));
  assert.deepEqual(await settled(page, 1), ["#p=first", "#p=second"]);
  assert.equal(new URL(page.url()).hash, "");
  await page.reload();
  await started(page);
  assert.deepEqual(await settled(page, 0), []);
  await assertBackLeaves(page);
});
