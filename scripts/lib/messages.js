// Reads the app's messages, for what the build makes outside Rust.

import { existsSync, readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../../src/text/", import.meta.url);

/** Each language's tag, English first. */
export const LANGUAGES = readdirSync(FOLDER)
  .filter((name) => existsSync(new URL(`${name}/app.ftl`, FOLDER)))
  .sort((one, other) => Number(other === "en") - Number(one === "en"));

/** A language's Fluent source. @param {string} tag */
export function source(tag) {
  const folder = new URL(`${tag}/`, FOLDER);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  return files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
}

/** A message of one line and no variables. @param {string} tag @param {string} id */
export function message(tag, id) {
  const found = source(tag).match(new RegExp(`^${id} = ([^{\\n]+)$`, "m"));
  if (!found) throw new Error(`${tag} has no plain message ${id}`);
  return found[1];
}
