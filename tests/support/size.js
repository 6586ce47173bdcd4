import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** All that the first game needs, in English. tests/browser/size.test.js holds the app to this list. */
export const FIRST_FILES = ["index.html", "start.js", "ahop.js", "ahop_bg.wasm", "worker.js", "icon.svg", "app.webmanifest"];
export const MOST_FIRST_BYTES = 1_000_000;
export const SCANNER_FILES = ["scanner.js", "scanner_bg.wasm", "picture-worker.js"];

/** The bytes that it takes to download some of the files in `folder`, each gzipped. @param {string} folder @param {string[]} names */
export function gzippedSize(folder, names) {
  const sizes = names.map((name) => gzipSync(readFileSync(join(folder, name)), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}
