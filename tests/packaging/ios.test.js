// What the iOS build would otherwise find only with Xcode, or only in review.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES } from "../../scripts/lib/messages.js";
import { bytes, cargo, dioxus, json, propertyList, run } from "./files.js";

const info = propertyList(dioxus.application.ios_info_plist);

test("the plist, Cargo.toml and Dioxus.toml name the same app", () => {
  assert.equal(info.CFBundleIdentifier, dioxus.bundle.identifier);
  assert.equal(info.CFBundleExecutable, cargo.package["default-run"]);
});

test("the launch screen's colour is in the asset catalogue, for light and for dark", () => {
  assert.equal(json(`ios/Assets.xcassets/${info.UILaunchScreen.UIColorName}.colorset/Contents.json`).colors.length, 2);
});

test("the icon is 1024 pixels square, with no alpha channel", () => {
  const folder = "ios/Assets.xcassets/AppIcon.appiconset";
  const png = bytes(`${folder}/${json(`${folder}/Contents.json`).images[0].filename}`);
  const RGB = 2;
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20), png[25]], [1024, 1024, RGB]);
});

test("the privacy manifest parses", () => {
  assert.doesNotThrow(() => propertyList("ios/PrivacyInfo.xcprivacy"));
});

test("the camera and the photos are the only permissions, and each language gives both reasons", (t) => {
  const reasons = Object.keys(info).filter((key) => key.endsWith("UsageDescription"));
  assert.deepEqual(reasons, ["NSCameraUsageDescription", "NSPhotoLibraryUsageDescription"]);
  const folder = mkdtempSync(join(tmpdir(), "ahop-"));
  t.after(() => rmSync(folder, { recursive: true }));
  run(`node scripts/lib/phone-languages.js ios ${folder}`);
  for (const tag of LANGUAGES) {
    const lines = readFileSync(join(folder, `${tag}.lproj/InfoPlist.strings`), "utf8").trim().split("\n");
    const strings = Object.fromEntries(lines.map((line) => line.match(/^"(\w+)" = "([^"]+)";$/).slice(1)));
    assert.deepEqual(Object.keys(strings), ["CFBundleDisplayName", ...reasons], tag);
    for (const key of reasons) assert.equal(strings[key] === info[key], tag === "en", `${key} in ${tag}`);
  }
});
