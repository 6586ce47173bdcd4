// Installing, starting offline and updating.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { NEARLY_SOLVED } from "./fixtures.js";
import { WEB_BUILD, newPhone, openApp, openTab, setVisibility, started } from "./harness.js";
import { holds, place, press, pressEach, screen } from "./player.js";

const STAMP = fileURLToPath(new URL("../../scripts/lib/stamp.js", import.meta.url));
const MARK = "globalThis.updated = true;";

function copyOfSite(t) {
  const folder = mkdtempSync(join(tmpdir(), "ahop-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(WEB_BUILD, folder, { recursive: true });
  return folder;
}

/** Opens a copy of the site that the test can change, and waits until it is kept offline. */
async function install(t, options) {
  const folder = copyOfSite(t);
  const app = await openApp(t, { folder, ...options });
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { ...app, folder };
}

function publishUpdate(folder) {
  appendFileSync(join(folder, "ahop.js"), MARK);
  execFileSync(process.execPath, [STAMP, folder]);
}

/** Returns to the app, which makes it look for an update, and says how the download ended. */
async function downloadUpdate(page) {
  const download = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((resolve) => {
      registration.onupdatefound = () => (registration.installing.onstatechange = ({ target }) => resolve(target.state));
    });
    return { ended };
  });
  await setVisibility(page, "hidden");
  await setVisibility(page, "visible");
  return download.evaluate(({ ended }) => ended);
}

async function restart(page) {
  await page.reload({ waitUntil: "commit" });
  await started(page);
}

const runsUpdate = (page) => page.evaluate(() => globalThis.updated === true);
const servedUpdate = async (page) => (await page.evaluate(async () => (await fetch("ahop.js")).text())).includes(MARK);

test("Chromium accepts the manifest and its icons", async (t) => {
  const { context, page, url } = await openApp(t);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const manifest = JSON.parse(data);
  assert.equal(manifest.display, "standalone");
  assert.equal(new URL(manifest.start_url, url).href, url);
  for (const { src, sizes } of manifest.icons) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(size, sizes);
  }
});

test("after one visit the app starts offline and makes a puzzle", async (t) => {
  const app = await install(t);
  await app.page.close();
  app.server.close();
  const page = await openTab(app, "?from=home-screen");
  await press(page, /^Easy/);
  await screen(page, "play");
});

test("offline, a Korean phone can look at Japanese, go back, and start again in Korean", async (t) => {
  const { page, server } = await install(t, { locale: "ko-KR" });
  server.close();
  await pressEach(page, "설정", /^언어/);
  await page.getByRole("radio", { name: "日本語" }).click();
  await page.getByRole("radio", { name: "システム" }).click();
  await page.locator(".app[lang=ko]").waitFor();
  await restart(page);
  assert.equal(await page.locator(".app").getAttribute("lang"), "ko");
});

test("a first offline copy that fails is tried again", async (t) => {
  const folder = copyOfSite(t);
  rmSync(join(folder, "printer.js"));
  const phone = await newPhone(t, { folder });
  await phone.context.addInitScript(() => {
    const { prototype } = window.ServiceWorkerContainer ?? class {};
    const { register } = prototype;
    prototype.register = async function (script) {
      const registration = await register.call(this, script);
      registration.installing?.addEventListener("statechange", ({ target }) => (window.ended = target.state));
      return registration;
    };
  });
  const page = await openTab(phone);
  await page.waitForFunction(() => window.ended === "redundant");
  cpSync(join(WEB_BUILD, "printer.js"), join(folder, "printer.js"));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  phone.server.close();
  await restart(page);
});

test("an update waits for the next start, and the game survives it", async (t) => {
  const { page, folder, server } = await install(t, { fragment: NEARLY_SOLVED });
  await place(page, 0, 1);

  publishUpdate(folder);
  assert.equal(await downloadUpdate(page), "installed");
  assert.equal(await servedUpdate(page), false);
  await holds(page, 0, 1);

  server.close();
  await restart(page);
  assert.equal(await runsUpdate(page), true);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  await press(page, /^Continue/);
  await holds(page, 0, 1);
});

test("an update waits while another tab runs the old version", async (t) => {
  const app = await install(t);
  publishUpdate(app.folder);
  assert.equal(await downloadUpdate(app.page), "installed");

  const second = await openTab(app);
  assert.equal(await runsUpdate(second), false);
  assert.equal(await servedUpdate(app.page), false);

  await app.page.close();
  await restart(second);
  assert.equal(await runsUpdate(second), true);
});

test("a half-uploaded update is refused until it is whole", async (t) => {
  const { page, folder } = await install(t);
  const script = join(folder, "ahop.js");
  const oldScript = readFileSync(script);
  publishUpdate(folder);
  const newScript = readFileSync(script);

  writeFileSync(script, oldScript);
  assert.equal(await downloadUpdate(page), "redundant");
  assert.equal(await servedUpdate(page), false);

  writeFileSync(script, newScript);
  assert.equal(await downloadUpdate(page), "installed");
  await restart(page);
  assert.equal(await runsUpdate(page), true);
});

test("an update that is withdrawn before the next start is never run", async (t) => {
  const { page, folder } = await install(t);
  publishUpdate(folder);
  assert.equal(await downloadUpdate(page), "installed");
  cpSync(WEB_BUILD, folder, { recursive: true });
  assert.equal(await downloadUpdate(page), "installed");
  await restart(page);
  assert.equal(await runsUpdate(page), false);
});
