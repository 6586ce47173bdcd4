import assert from "node:assert/strict";
import { test } from "node:test";
import { gzippedSize } from "../support/size.js";
import { WEB_BUILD } from "./harness.js";

const LIMIT = 700_000;

test("the whole web app gzips to at most 700 KB", (t) => {
  const bytes = gzippedSize(WEB_BUILD);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= LIMIT, `it is ${bytes - LIMIT} bytes over`);
});
