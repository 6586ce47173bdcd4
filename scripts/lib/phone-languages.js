// Writes what a phone shows outside the app, in each language: its name, and why it wants the camera and photos.
// Usage: node phone-languages.js android RES_FOLDER, or node phone-languages.js ios APP_FOLDER

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { LANGUAGES, message } from "./messages.js";

const IOS_KEYS = {
  CFBundleDisplayName: "app-title",
  NSCameraUsageDescription: "camera-purpose",
  // The app never asks for the library, but the store refuses the camera's class without this.
  NSPhotoLibraryUsageDescription: "photos-purpose",
};

/** @type {Record<string, (tag: string) => [string, string]>} Each gives a file's path and its text. */
const FILES = {
  android: (tag) => [
    `values-b+${tag.replace("-", "+")}/ahop.xml`,
    `<resources>\n    <string name="ahop_name">${quoted(tag, "app-title")}</string>\n</resources>\n`,
  ],
  ios: (tag) => [
    `${tag}.lproj/InfoPlist.strings`,
    Object.entries(IOS_KEYS).map(([key, id]) => `"${key}" = ${quoted(tag, id)};\n`).join(""),
  ],
};

/** @param {string} tag @param {string} id */
function quoted(tag, id) {
  return JSON.stringify(message(tag, id));
}

const [system, folder] = process.argv.slice(2);
process.chdir(folder);
for (const [path, text] of LANGUAGES.map(FILES[system])) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
