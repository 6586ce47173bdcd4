// Nothing is lost in the browser: reloads, crashes, second tabs, and storage that is full, refused or damaged.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NEARLY_SOLVED, backup, fileOf, longGame } from "./fixtures.js";
import { newPhone, openApp, openTab, setVisibility, started } from "./harness.js";
import { button, exportAll, holds, key, place, press, pressEach, restore, saved, square, write } from "./player.js";

/** Later than everything in the backups, so that none of it looks like the work of a clock that was ahead. */
const AFTER_BACKUPS = "2027-06-01";

/** Waits for the app to warn with these `words`, and closes the warning. */
function heed(page, words) {
  return page.getByRole("alert").filter({ hasText: words }).getByRole("button").tap();
}

function restoreBackup(page, contents, answer = `${contents.games.length} games added`) {
  return restore(page, fileOf(JSON.stringify(contents)), answer);
}

async function resume(phone) {
  const page = await openTab(phone);
  await press(page, /^Continue/);
  return page;
}

/** Runs `job(store, argument)` in the page, in a transaction on the saves, and gives its request's result. */
function inDatabase(page, job, argument) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("ahop").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("saves", "readwrite");
      const request = (${job})(transaction.objectStore("saves"), ${JSON.stringify(argument)});
      transaction.oncomplete = () => resolve(request.result);
      database.close();
    };
  })`);
}

/** Keeps IndexedDB busy from a tab of its own, until that tab is closed. */
async function holdDatabase(phone) {
  const page = await phone.context.newPage();
  await page.goto(`${phone.url}icon.svg`);
  await page.evaluate(
    () =>
      new Promise((holding) => {
        indexedDB.open("ahop").onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction("saves", "readwrite").objectStore("saves");
          const again = () => (store.count().onsuccess = () => holding(void again()));
          again();
        };
      }),
  );
  return page;
}

async function crash({ context, page }) {
  const debugging = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void debugging.send("Page.crash").catch(() => {})]);
}

/** Makes each of the browser's `stores` throw, as blocking a site's data does. */
function refuse({ context }, ...stores) {
  return context.addInitScript((stores) => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    stores.forEach((store) => Object.defineProperty(window, store, { get }));
  }, stores);
}

test("a move survives a reload begun in the same instant", async (t) => {
  const { page } = await openApp(t, { fragment: NEARLY_SOLVED });
  await square(page, 0).tap();
  const reloaded = page.waitForEvent("load");
  await key(page, 1).evaluate((one) => {
    one.click();
    location.reload();
  });
  await reloaded;
  await press(page, /^Continue/);
  await holds(page, 0, 1);
});

test("a finish that never reached IndexedDB survives a crash, and counts once", async (t) => {
  const phone = await openApp(t, { fragment: NEARLY_SOLVED });
  await place(phone.page, 0, 1);
  await saved(phone.page);
  const holder = await holdDatabase(phone);
  for (const digit of [2, 3, 4]) await place(phone.page, digit - 1, digit);
  await crash(phone);
  await holder.close();

  for (const page of await Promise.all([openTab(phone), openTab(phone)])) {
    assert.equal(await button(page, /^Continue/).count(), 0);
    await press(page, "Records");
    await button(page, /Solved in/).first().waitFor();
    assert.equal(await button(page, /Solved in/).count(), 1);
  }
});

test("a finish is written with strict durability, and a move is not kept waiting for it", async (t) => {
  const { page } = await openApp(t, { fragment: NEARLY_SOLVED });
  const durabilities = await page.evaluateHandle(() => {
    const [seen, { put }] = [[], IDBObjectStore.prototype];
    IDBObjectStore.prototype.put = function (...entry) {
      seen.push(this.transaction.durability);
      return put.apply(this, entry);
    };
    return seen;
  });
  async function durabilitiesOf(digit) {
    await write(page, digit - 1, digit);
    await page.waitForFunction((seen) => seen.length > 0, durabilities);
    await saved(page);
    return durabilities.evaluate((seen) => [...new Set(seen.splice(0))]);
  }
  for (const digit of [1, 2, 3]) assert.deepEqual(await durabilitiesOf(digit), ["default"]);
  assert.equal((await durabilitiesOf(4))[0], "strict");
});

test("two tabs that take one game different ways keep both", async (t) => {
  const phone = await openApp(t, { fragment: NEARLY_SOLVED });
  await place(phone.page, 0, 1);
  const second = await resume(phone);
  await place(phone.page, 1, 2);
  await saved(phone.page);
  await place(second, 2, 3);
  await second.getByText("Both versions are kept").first().waitFor();
  await place(second, 3, 4);

  const { games } = JSON.parse(readFileSync(await exportAll(await openTab(phone)), "utf8"));
  const digits = games.map(({ log }) => log.map(([, move]) => move.do.place[1]).join(""));
  assert.deepEqual(digits.sort(), ["12", "134"]);
});

test("a stale tab overwrites nothing, and catches up when it is shown", async (t) => {
  const phone = await openApp(t, { fragment: NEARLY_SOLVED });
  await place(phone.page, 0, 1);
  await place(await resume(phone), 1, 2);
  await setVisibility(phone.page, "hidden");
  await setVisibility(phone.page, "visible");
  await holds(phone.page, 1, 2);
  await button(await openTab(phone), "All unfinished games (1)").waitFor();
});

test("with all storage refused, the player is told once, plays on and can export", async (t) => {
  const phone = await newPhone(t);
  await refuse(phone, "localStorage", "indexedDB");
  const page = await openTab(phone, NEARLY_SOLVED);
  await heed(page, "not letting Ahop save");
  await place(page, 0, 1);
  await press(page, "Back");
  const { games } = JSON.parse(readFileSync(await exportAll(page), "utf8"));
  assert.equal(games[0].log.length, 1);
  assert.equal(await page.getByRole("alert").count(), 0);
});

for (const store of ["localStorage", "indexedDB"]) {
  test(`with ${store} refused, the other store keeps the game`, async (t) => {
    const phone = await newPhone(t);
    await refuse(phone, store);
    const page = await openTab(phone, NEARLY_SOLVED);
    if (store === "indexedDB") await heed(page, "not letting Ahop save");
    await place(page, 0, 1);
    await place(page, 1, 2);
    await holds(await resume(phone), 1, 2);
  });
}

test("with storage full, the player is told, and all is saved once there is room", async (t) => {
  const phone = await newPhone(t, { serviceWorkers: "block" });
  const page = await phone.context.newPage();
  await page.goto(`${phone.url}icon.svg`);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const debugging = await phone.context.newCDPSession(page);
  const origin = new URL(phone.url).origin;
  await debugging.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(phone.url + NEARLY_SOLVED);
  await heed(page, "Storage is full");
  await place(page, 0, 1);

  await debugging.send("Storage.overrideQuotaForOrigin", { origin });
  await place(page, 1, 2);
  await page.getByText("Saving works again").waitFor();
  const reopened = await resume(phone);
  await holds(reopened, 0, 1);
  await holds(reopened, 1, 2);
});

test("a damaged save is set aside and a newer one is left alone", async (t) => {
  const { page } = await openApp(t, { time: AFTER_BACKUPS });
  await restoreBackup(page, backup(1));
  const put = (entry) => inDatabase(page, (store, [key, value]) => store.put(value, key), entry);
  const get = (key) => inDatabase(page, (store, key) => store.get(key), key);

  await put(["records", '{"version":1,"da']);
  await page.reload();
  await heed(page, "set aside");
  await button(page, /^Normal.*17:08/).waitFor();
  assert.equal(await get("set-aside/records-1"), '{"version":1,"da');

  await put(["settings", '{"version":999}']);
  await page.reload();
  await heed(page, "newer Ahop");
  await press(page, "Skip");
  await button(page, "Skip").waitFor({ state: "detached" });
  assert.equal(await get("settings"), '{"version":999}');
});

test("changes that version 1 left unsaved load, and unreadable ones are kept", async (t) => {
  const { page } = await openApp(t);
  const [finished, , , , , open] = backup(1).games;
  const changes = [{ game: finished }, { game: open }, { discard: open }, { settings: { introduced: true } }];
  const texts = [...changes.map((data) => JSON.stringify({ version: 1, data })), "{", '{"version":999}'];
  await page.evaluate((texts) => texts.forEach((text, n) => localStorage.setItem(`ahop/unsaved/${n}`, text)), texts);
  await page.reload();
  await button(page, /^Normal.*17:08/).waitFor();
  assert.equal(await button(page, /^(Continue|Skip)/).count(), 0);
  await page.waitForFunction(() => Object.keys(localStorage).filter((key) => key.startsWith("ahop/unsaved/")).length === 1);
  const kept = await page.evaluate(() => [localStorage["ahop/set-aside/4"], localStorage["ahop/unsaved/5"]]);
  assert.deepEqual(kept, texts.slice(4));
});

test("a native export restores here, once, and exports as it came; a bad file changes nothing", async (t) => {
  const { page } = await openApp(t, { time: AFTER_BACKUPS });
  const original = backup(3);
  await restore(page, fileOf(JSON.stringify(original).slice(0, -20)), "That export is damaged");
  assert.deepEqual(await inDatabase(page, (store) => store.getAllKeys()), []);

  await restoreBackup(page, original);
  await restoreBackup(page, original, "already here");
  await page.reload();
  await started(page);
  assert.deepEqual(JSON.parse(readFileSync(await exportAll(page))), original);
});

test("in a very long game, a move that never reached the database survives a crash", async (t) => {
  const phone = await openApp(t, { time: AFTER_BACKUPS });
  await restore(phone.page, longGame(5000), "one game added");
  await pressEach(phone.page, "Play", /^Continue/);
  await place(phone.page, 2, 4);
  await saved(phone.page);
  const holder = await holdDatabase(phone);
  await place(phone.page, 4, 7);
  const unsaved = await phone.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("ahop/unsaved/")));
  assert.ok(unsaved.length > 0 && unsaved.join().length < 2000, `${unsaved.join().length} characters`);
  await crash(phone);
  await holder.close();

  const page = await resume(phone);
  await holds(page, 2, 4);
  await holds(page, 4, 7);
});
