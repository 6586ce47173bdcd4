// The screen, the vibrator and the clock. The puzzle worker loads this module
// too, so nothing at its top level may touch the page.

/** @param {(hidden: boolean) => void} onChange */
export function watchVisibility(onChange) {
  let wasHidden = false;
  /** @param {boolean} hidden */
  function report(hidden) {
    if (hidden === wasHidden) return;
    wasHidden = hidden;
    onChange(hidden);
    // The browser drops the lock whenever the page is hidden.
    keepAwake(wantAwake);
  }
  document.addEventListener("visibilitychange", () => report(document.hidden));
  addEventListener("pagehide", () => report(true));
  addEventListener("pageshow", () => report(document.hidden));
  report(document.hidden);
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, Math.ceil(milliseconds)));
}

/** Not a timer, which would crawl while the tab is hidden. @returns {Promise<unknown>} */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** @returns {bigint} */
export function randomSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/** @param {Uint8Array} pattern milliseconds on, off, on and so forth */
export function vibrate(pattern) {
  navigator.vibrate?.([...pattern]);
}

let wantAwake = false;
/** Requests are queued, so that a release cannot overtake its lock. @type {Promise<WakeLockSentinel | undefined>} */
let wakeLock = Promise.resolve(undefined);

/** @param {boolean} awake */
export function keepAwake(awake) {
  wantAwake = awake;
  wakeLock = wakeLock
    .then(async (lock) => {
      if (wantAwake) return lock?.released === false ? lock : navigator.wakeLock?.request("screen");
      await lock?.release();
      return undefined;
    })
    // Refused while hidden or on a low battery; the screen then dims as usual.
    .catch(() => undefined);
}

/** @param {boolean | undefined} dark `undefined` follows the system */
export function setDarkChrome(dark) {
  const chosen = dark ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme = dark === undefined ? "system" : chosen);
  try {
    // index.html reads this before the app has loaded.
    localStorage.setItem("ahop/theme", theme);
  } catch {
    // The settings have the real copy, so this costs only a flash at launch.
  }
  for (const meta of document.querySelectorAll("meta[data-scheme]")) {
    const scheme = meta.getAttribute("data-scheme");
    const override = scheme === chosen ? "all" : "not all";
    meta.setAttribute("media", dark === undefined ? `(prefers-color-scheme: ${scheme})` : override);
  }
}
