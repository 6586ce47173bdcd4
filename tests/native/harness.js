// Opens the desktop build on the test's own display, reads it through AT-SPI and drives it with real input.
//
//   const app = await openWindow(t);
//   await app.click(/^Easy/);
//   await app.find(/^Row 1, column 1/);

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = process.env.AHOP_BINARY ?? join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/ahop");
const TREE = fileURLToPath(new URL("accessibility_tree.py", import.meta.url));
const PATIENCE_MS = 60_000;
/** Twice as long as what has just appeared ignores the pointer. */
const READING_MS = 800;

/** Runs a program and gives what it printed. */
export async function run(program, ...args) {
  return (await promisify(execFile)(program, args.map(String))).stdout.trim();
}

/** Tries `attempt` until it gives something truthy. It may throw while the window is changing. */
export async function eventually(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** Starts the app with empty saves, for the length of test `t`. */
export async function openWindow(t) {
  const home = mkdtempSync(join(tmpdir(), "ahop-native-"));
  const app = new Window(home);
  t.after(async () => {
    await app.kill();
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  await app.start();
  return app;
}

class Window {
  constructor(home) {
    this.dataDir = join(home, "saves");
    this.env = {
      ...process.env,
      AHOP_DATA_DIR: this.dataDir,
      XDG_CACHE_HOME: home,
      XDG_DATA_HOME: home,
      GDK_BACKEND: "x11",
      LANGUAGE: "en_GB",
    };
  }

  /** Also starts the app again after `kill`, on the same saves. */
  async start() {
    this.process = spawn(BINARY, { env: this.env, stdio: ["ignore", "ignore", "inherit"] });
    this.exited = once(this.process, "exit");
    await eventually("the app to draw", async () => (await this.tree()).some(({ role }) => /button/.test(role)));
    await this.focus();
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  /** The X window's id. While the app replaces its window there are two, so this waits for one. */
  id() {
    const search = ["search", "--all", "--onlyvisible", "--pid", this.process.pid, "--name", "^Ahop Sudoku$"];
    return eventually("one window", async () => {
      const ids = (await run("xdotool", ...search)).split("\n");
      return ids.length === 1 && ids[0];
    });
  }

  /** There is no window manager to do it. It tries again if the window is replaced meanwhile. */
  async focus() {
    await eventually("the focus", async () => {
      await run("xdotool", "windowfocus", await this.id());
      return true;
    });
  }

  /** Waits until a save whose path matches `name` holds `text`. A file is only ever replaced whole. */
  async saved(name, text) {
    await eventually(`${text} in ${name}`, async () => {
      const paths = readdirSync(this.dataDir, { recursive: true });
      const saves = paths.filter((path) => name.test(path));
      return saves.some((path) => readFileSync(join(this.dataDir, path), "utf8").includes(text));
    });
  }

  /** Every accessible node, as `{ role, name, box: [x, y, width, height] }`. */
  async tree() {
    const nodes = JSON.parse(await run("/usr/bin/python3", TREE, this.process.pid));
    this.readAt = performance.now();
    return nodes;
  }

  /** Waits for a node whose name matches `pattern`. */
  find(pattern) {
    return eventually(pattern, async () => (await this.tree()).find(({ name }) => pattern.test(name)));
  }

  /** Clicks the middle of a node, or of the first whose name matches a pattern, once there has been time to read it. */
  async click(target) {
    const [x, y, width, height] = (target.box ? target : await this.find(target)).box;
    await sleep(Math.max(0, this.readAt + READING_MS - performance.now()));
    await run("xdotool", "mousemove", Math.round(x + width / 2), Math.round(y + height / 2), "click", 1);
  }

  /** Presses keys by their X names, such as `4`, `Right` and `ctrl+z`. */
  async press(...keys) {
    await run("xdotool", "key", ...keys);
  }

  /** Keeps a picture of the window as target/screenshots/NAME.png. */
  async screenshot(name) {
    const folder = join(ROOT, "target/screenshots");
    mkdirSync(folder, { recursive: true });
    await run("import", "-window", await this.id(), join(folder, `${name}.png`));
  }
}
