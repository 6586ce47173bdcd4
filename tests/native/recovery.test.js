// iOS kills a suspended app's page. The desktop shares the code that recovers from that.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, openWindow, run } from "./harness.js";

test("when its page dies, the app comes back in a new window just where it was", async (t) => {
  const app = await openWindow(t);
  await app.click(/^Easy/);
  const empty = await app.find(/^Row \d, column \d, empty/);
  const filled = new RegExp(`^${empty.name.split("empty")[0]}4`);
  await app.click(empty);
  await app.click(/^4/);
  await app.find(filled);

  const first = await app.id();
  const leaveAndReturn = async () => {
    await run("xdotool", "windowunmap", "--sync", first, "windowmap", first);
    await app.focus();
  };
  await leaveAndReturn();
  await app.find(filled);
  assert.equal(await app.id(), first, "a healthy page is kept");

  process.kill(Number(await run("pgrep", "-P", app.process.pid, "WebKitWebProc")), "SIGKILL");
  await leaveAndReturn();
  await eventually("a new window", async () => (await app.id()) !== first);
  await app.find(filled);
  await app.focus();
  await app.click(/^Undo/);
  await app.find(new RegExp(`^${empty.name}`));
});
