// Gives a web build its version, which is a hash of its files, and lists those
// files in its service worker. Usage: node stamp.js FOLDER

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";

process.chdir(process.argv[2]);
const WORKER = "service-worker.js";
const names = readdirSync(".").sort();

/** @param {string} name */
function integrity(name) {
  return `sha256-${createHash("sha256").update(readFileSync(name)).digest("base64")}`;
}

/** @param {string} name @param {RegExp} pattern @param {string} replacement */
function rewrite(name, pattern, replacement) {
  const text = readFileSync(name, "utf8");
  if (!pattern.test(text)) throw new Error(`${name} has no place for ${pattern}`);
  writeFileSync(name, text.replace(pattern, replacement));
}

const version = createHash("sha256").update(names.map(integrity).join()).digest("hex").slice(0, 16);
rewrite("index.html", /data-version="\w*"/, `data-version="${version}"`);
rewrite("index.html", /data-bytes="\d*"/, `data-bytes="${statSync("ahop_bg.wasm").size}"`);
const files = Object.fromEntries(names.filter((name) => name !== WORKER).map((name) => [name, integrity(name)]));
rewrite(WORKER, /^const RELEASE = .*$/m, `const RELEASE = ${JSON.stringify({ version, files })};`);
