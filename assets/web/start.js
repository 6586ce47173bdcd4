// Starts the app. If a newer version has been downloaded, switches to it first,
// so that an update never interrupts a game.

import init from "./ahop.js";

/** The first wait before trying again to keep an offline copy. Each is twice the last. */
const RETRY_MS = 5000;

// Missing without HTTPS.
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
const { version, bytes } = document.documentElement.dataset;

if ((await versionToStart()) === version) {
  const program = await fetch("ahop_bg.wasm");
  // A download that breaks off fails `init` too, and index.html then offers to try again.
  showProgress(program.clone()).catch(() => undefined);
  await Promise.all([firstScreen(), init({ module_or_path: program })]);
  document.getElementById("loading")?.remove();
  if (workers) keepOfflineCopy(workers);
} else {
  location.reload();
}

/** @param {Response} download */
async function showProgress({ body }) {
  const [bar, reader] = [document.querySelector("progress"), body?.getReader()];
  for (let chunk; bar && (chunk = (await reader?.read())?.value); ) {
    bar.value += chunk.length / Number(bytes);
    dispatchEvent(new Event("progress"));
  }
}

/** The app draws nothing until it has its saves and its language. @returns {Promise<void>} */
function firstScreen() {
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".stage")) return;
      observer.disconnect();
      resolve();
    }).observe(document.body, { subtree: true, childList: true });
  });
}

/** @returns {Promise<string | undefined>} */
function versionToStart() {
  return new Promise((resolve) => {
    if (!workers?.controller) return resolve(version);
    workers.onmessage = ({ data }) => resolve(data ?? version);
    workers.controller.postMessage({ request: "start" });
  });
}

/** @param {ServiceWorkerContainer} workers */
async function keepOfflineCopy(workers) {
  // The browser forgets a worker whose first download fails, so each try registers it afresh.
  const register = () => workers.register("service-worker.js").catch(() => undefined);
  const update = async () => document.hidden || (await register())?.update().catch(() => "offline");
  // An installed app can stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", update);
  addEventListener("online", update);

  let kept;
  for (let wait = RETRY_MS; !kept; wait *= 2) {
    register();
    kept = await Promise.race([workers.ready, new Promise((resolve) => setTimeout(resolve, wait))]);
  }
  if (!workers.controller) kept.active?.postMessage({ request: "adopt", version });
}
