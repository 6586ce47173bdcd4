// What is downloaded, and when.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../../scripts/lib/messages.js";
import { FIRST_FILES, MOST_FIRST_BYTES, SCANNER_FILES, gzippedSize } from "../support/size.js";
import { WEB_BUILD, newPhone } from "./harness.js";
import { press, screen } from "./player.js";
import { messages } from "./screens.js";

const filesFor = (tag) => (tag === "en" ? FIRST_FILES : [...FIRST_FILES, `messages-${tag}.txt`]);

test("what is fetched before the first game gzips to at most 1 MB, in every language", (t) => {
  for (const tag of LANGUAGES) {
    const bytes = gzippedSize(WEB_BUILD, filesFor(tag));
    t.diagnostic(`${tag}: ${bytes} bytes`);
    assert.ok(bytes <= MOST_FIRST_BYTES, `${tag} is ${bytes - MOST_FIRST_BYTES} bytes over`);
  }
});

test("the scanner gzips to at most 600 KB", (t) => {
  const bytes = gzippedSize(WEB_BUILD, SCANNER_FILES);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 600_000);
});

for (const tag of ["en", "ko"]) {
  test(`a first game and its hint fetch nothing else: ${tag}`, async (t) => {
    const { context, url } = await newPhone(t, { locale: tag, serviceWorkers: "block" });
    const fetched = new Set();
    context.on("request", (request) => fetched.add(request.url().slice(url.length) || "index.html"));
    const [page, words] = [await context.newPage(), messages(tag)];
    await page.goto(url);
    await press(page, words("level-expert"));
    await screen(page, "play");
    for (const id of ["hint", "hint-warning-accept", "hint-where"]) await press(page, words(id));
    assert.ok(fetched.has("ahop_bg.wasm"));
    assert.deepEqual([...fetched].filter((name) => !filesFor(tag).includes(name)), []);
  });
}
