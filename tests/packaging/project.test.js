// What all the packages share, and the scripts that make them.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { LANGUAGES } from "../../scripts/lib/messages.js";
import { serveFolder } from "../../scripts/lib/static-server.js";
import { ROOT, cargo, dioxus, filesIn, json, propertyList, run, text, xml } from "./files.js";

const info = propertyList(dioxus.application.ios_info_plist);

test("every launcher shows the same name", () => {
  const label = xml("android/res/values/ahop.xml").getElementsByTagName("string")[0].textContent;
  assert.deepEqual([info.CFBundleDisplayName, json("assets/web/app.webmanifest").short_name], [label, label]);
});

test("each phone gets the app's name in every language", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "ahop-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const system of ["android", "ios"]) assert.equal(run(`node scripts/lib/phone-languages.js ${system} ${folder}`).status, 0);
  assert.equal(readdirSync(folder).length, 2 * LANGUAGES.length);
  const written = (path) => readFileSync(join(folder, path), "utf8");
  assert.match(written("values-b+zh+Hans/ahop.xml"), /name="ahop_name">"Ahop ?数独"</);
  assert.match(written("ko.lproj/InfoPlist.strings"), /^"CFBundleDisplayName" = "아홉 스도쿠";$/m);
});

test("each language's store listing fits the stores' limits", () => {
  const limits = { Name: 30, Subtitle: 30, "Short description": 80, Keywords: 100, Description: 4000 };
  for (const tag of LANGUAGES) {
    const parts = text(`store/${tag}.md`).split(/^# (.*)$/m);
    for (const [name, limit] of Object.entries(limits)) {
      const words = parts[parts.indexOf(name) + 1].trim();
      assert.ok(words.length > 0 && words.length <= limit, `${tag}, ${name}: ${words.length} characters`);
    }
  }
});

test("whatever shows before the app has the app's two backgrounds", () => {
  const { colors } = json("ios/Assets.xcassets/Background.colorset/Contents.json");
  const ios = colors.map(({ color: { components: c } }) => `#${c.red}${c.green}${c.blue}`.replaceAll("0x", ""));
  const android = text("android/res/values/ahop.xml") + text("android/res/values-night/ahop.xml");
  const others = ["android/MainActivity.kt", "assets/web/index.html", "src/shell/platform/native/index.html"].map(text);
  for (const source of [ios.join().toLowerCase(), android, ...others]) assert.match(source, /#faf8f3[^]*#12151c/);
});

test("the scripts read the version and the oldest iOS as a parser does", () => {
  const [major, minor, patch] = cargo.package.version.split(/[.+-]/, 3).map(Number);
  const { stdout } = run("source scripts/lib/tools.sh; app_version; build_number; ios_minimum");
  const expected = [`${major}.${minor}.${patch}`, major * 1e6 + minor * 1e3 + patch, info.MinimumOSVersion];
  assert.equal(stdout, `${expected.join("\n")}\n`);
});

test("without its SDK, the Android build says what to install", () => {
  const { status, stderr } = run("scripts/build android", { ANDROID_HOME: join(ROOT, "no such folder") });
  assert.equal(status, 1);
  assert.match(stderr, /sdkmanager 'platforms;android-36'[^]*sdkmanager 'ndk;28\./);
});

test("without Xcode, the iOS build says what to install", () => {
  const { status, stderr } = run("scripts/build ios", { DEVELOPER_DIR: join(ROOT, "no such folder") });
  assert.equal(status, 1);
  assert.match(stderr, /Xcode 26/);
});

test("half of a signing set-up stops the build", () => {
  const android = run("scripts/build android", { AHOP_KEYSTORE: join(ROOT, "Cargo.toml") });
  assert.match(android.stderr, /needs AHOP_KEYSTORE_PASSWORD/);
  const ios = run("scripts/build ios", { AHOP_IOS_IDENTITY: "Apple Distribution" });
  assert.match(ios.stderr, /AHOP_IOS_PROFILE/);
  assert.deepEqual([android.status, ios.status], [1, 1]);
});

test("a web address that a phone cannot claim stops the build", () => {
  for (const [phone, address] of [["android", "example.org/ahop"], ["ios", 'https://example.org/?a="b"']]) {
    const { status, stderr } = run(`scripts/build ${phone}`, { AHOP_WEB_ADDRESS: address });
    assert.deepEqual([status, stderr.split(" must ")[0]], [1, "AHOP_WEB_ADDRESS"]);
  }
});

test("the styles and the page's scripts use no syntax that is newer than the oldest web views", () => {
  const [, chrome] = text("src/shell/platform/native/android/mod.rs").match(/OLDEST_CHROME: i32 = (\d+)/);
  const oldest = [`chrome${chrome}`, `ios${info.MinimumOSVersion}`];
  assert.match(text("docs/platforms.md"), new RegExp(`Chrome ${chrome} or Safari ${parseInt(info.MinimumOSVersion)}`));
  for (const path of [...filesIn("assets/styles", ".css"), ...filesIn("assets/page", ".js")]) {
    const loader = path.split(".").pop();
    // Prefixes are left out, since esbuild adds them even where they are there already.
    const compiled = (target) => transformSync(text(path), { loader, target }).code.replace(/^ *-webkit-.*\n/gm, "");
    assert.equal(compiled(oldest), compiled("esnext"), path);
    // Values that came later, which esbuild does not look at.
    assert.doesNotMatch(text(path), /: safe |color-mix\(|light-dark\(|subgrid|OffscreenCanvas/, path);
  }
});

test("the web server listens on loopback and serves nothing outside its folder", async (t) => {
  const server = await serveFolder(join(ROOT, "assets/web"));
  t.after(server.close);
  assert.equal(server.address, "127.0.0.1");
  const status = async (path) => (await fetch(`http://127.0.0.1:${server.port}${path}`)).status;
  assert.deepEqual([await status("/"), await status("/..%2f..%2fCargo.toml"), await status("/%")], [200, 404, 404]);
});

test("package-lock.json records no download address", () => {
  assert.deepEqual(Object.values(json("package-lock.json").packages).filter(({ resolved }) => resolved), []);
});
