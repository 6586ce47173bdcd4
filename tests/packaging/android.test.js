// What the Android build would otherwise find only with the SDK, or only on a phone.

import assert from "node:assert/strict";
import { basename, dirname } from "node:path";
import { test } from "node:test";
import { dioxus, elements, filesIn, parseXml, run, text, xml } from "./files.js";

const manifest = xml(dioxus.application.android_manifest);
const kotlin = text(dioxus.application.android_main_activity);
const allKotlin = filesIn("android", ".kt").map(text).join("\n");
const resources = filesIn("android/res", ".xml");
const rust = filesIn("src/shell/platform/native/android", ".rs").map(text).join("\n");
const [application] = elements(manifest, "application");
const [activity] = elements(manifest, "activity");

const resource = (reference) => xml(`android/res/${reference.slice(1)}.xml`);

test("the SDK levels agree with one another", () => {
  assert.equal(dioxus.android.compile_sdk, dioxus.android.target_sdk);
  assert.equal(dioxus.android.min_sdk, dioxus.application.android_min_sdk_version);
});

test("the manifest, the activity and Dioxus.toml name the same app", () => {
  const [, pack] = kotlin.match(/^package (\S+)/m);
  const [, name] = kotlin.match(/^class (\w+) : WryActivity\(\)/m);
  assert.equal(activity.name, `${pack}.${name}`);
  assert.ok(kotlin.includes(`typealias BuildConfig = ${dioxus.bundle.identifier}.BuildConfig`));
});

test("every resource is used, defined and safe from dx", () => {
  const defined = resources.flatMap((path) => {
    const document = xml(path);
    assert.match(basename(path), /^ahop/);
    const [folder] = basename(dirname(path)).split("-");
    if (folder !== "values") return [`@${folder}/${basename(path, ".xml")}`];
    return ["color", "string", "style"].flatMap((kind) => elements(document, kind).map(({ name }) => `@${kind}/${name}`));
  });
  const used = [dioxus.application.android_manifest, ...resources].flatMap((path) => text(path).match(/@\w+\/\w+/g) ?? []);
  assert.deepEqual(new Set(used), new Set(defined));
});

test("backups and transfers carry the folder of saves", () => {
  const saves = { domain: "file", path: rust.match(/\.join\("(\w+)"\)/)[1] };
  assert.deepEqual(elements(resource(application.fullBackupContent), "include"), [saves]);
  assert.deepEqual(elements(resource(application.dataExtractionRules), "include"), [saves, saves]);
});

test("Rust and Kotlin agree on each method and its JNI signature", () => {
  const codes = { Boolean: "Z", ByteArray: "[B", Float: "F", Int: "I", String: "Ljava/lang/String;", Unit: "V" };
  const declared = [...kotlin.matchAll(/^ {4}(?:private external )?fun (\w+)\((.*?)\)(?:: (\w+))?/gm)].map(
    ([, name, parameters, result = "Unit"]) => {
      const types = [...parameters.matchAll(/: (\w+)/g)].map(([, type]) => codes[type]);
      return `${name}(${types.join("")})${codes[result]}`;
    },
  );
  const called = [...rust.matchAll(/"(\w+)",\s+"(\(.*?\).*?)"/g)];
  assert.ok(called.length > 0);
  assert.deepEqual(new Set(called.map(([, name, signature]) => name + signature)), new Set(declared));
  for (const answer of ["CANCELLED", "WRITTEN"]) {
    assert.equal(rust.match(`${answer}: jint = (-\\d)`)[1], allKotlin.match(`${answer} = (-\\d)`)[1]);
  }
});

test("the app asks for no permission but the one for its own socket", () => {
  assert.deepEqual(elements(manifest, "uses-permission"), [{ name: "android.permission.INTERNET" }]);
});

test("the camera app is let into the photo's folder and no other", () => {
  const [provider] = elements(manifest, "provider");
  assert.equal(provider.authorities, `\${applicationId}${allKotlin.match(/packageName}([.\w]+)"/)[1]}`);
  assert.equal(provider.exported, "false");
  const paths = resource(elements(manifest, "meta-data").find(({ name }) => /PROVIDER_PATHS/.test(name)).resource);
  assert.deepEqual(elements(paths, "*").flatMap(({ path }) => path ?? []), [allKotlin.match(/cacheDir, "(\w+\/)/)[1]]);
});

test("links to the web app go to the activity that takes shared things", () => {
  const [, receiver] = elements(manifest, "activity");
  assert.match(allKotlin, new RegExp(`^class ${receiver.name.split(".").pop()} : Activity`, "m"));
  const script = "source scripts/lib/tools.sh; source scripts/lib/links.sh; read_web_address; android_links_manifest";
  for (const [address, data] of [
    ["https://Example.org/games/ahop/", { scheme: "https", host: "example.org", path: "/games/ahop/" }],
    ["http://example.org:8080", { scheme: "http", host: "example.org" }],
  ]) {
    const links = parseXml(run(script, { AHOP_WEB_ADDRESS: address }).stdout);
    assert.deepEqual([elements(links, "activity")[0].name, elements(links, "data")], [receiver.name, [data]]);
  }
});
