// Runs the app's jobs off the page's thread; src/shell/runner/worker.rs is the other end.
import * as ahop from "./ahop.js";

/** Outputs must leave in the order that their jobs came, even if one waits for a download. */
let queue = Promise.resolve();

/** @param {MessageEvent<WebAssembly.Module | [string, Uint8Array]>} message The page's program first, then jobs. */
self.onmessage = ({ data }) => {
  if (Array.isArray(data)) queue = queue.then(() => run(data[0], data[1])).catch(reportError);
  else ahop.initSync({ module: data });
};

/** @param {string} name A program's. @param {Uint8Array} job */
async function run(name, job) {
  /** @type {typeof ahop} */
  const program = await import(`./${name}.js`);
  // This fetches the program, unless it is already running.
  await program.default();
  try {
    const output = program.work(job);
    self.postMessage(output, [output.buffer]);
  } catch (crash) {
    // The page takes an uncaught error for a failed download.
    console.error(crash);
    self.postMessage(null);
  }
}
