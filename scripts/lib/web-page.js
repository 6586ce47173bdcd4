// Puts the styles and scripts in a web build's page, where the browser reads them while the app downloads.
// Usage: node web-page.js FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const listed = readFileSync("assets/page.txt", "utf8").split(/\r?\n/);
/** @param {string} extension */
const filesOf = (extension) => listed.filter((path) => path.endsWith(extension)).map((path) => readFileSync(`assets/${path}`, "utf8"));

const styles = transformSync(filesOf(".css").join(""), { loader: "css", minifyWhitespace: true });
const scripts = transformSync(`"use strict";{${filesOf(".js").join("}{")}}`, { minify: true });
const path = `${process.argv[2]}/index.html`;
const page = readFileSync(path, "utf8");
writeFileSync(path, page.replace("/* STYLES */", () => styles.code).replace("/* SCRIPTS */", () => scripts.code));
