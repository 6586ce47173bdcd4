// Pictures into the page: chosen, pasted, dropped or shared. The page only measures them; a worker
// decodes and shrinks them. The jobs' worker loads this module too, so nothing at its top level
// may touch the page.

/** @typedef {"too-large" | "too-many-pixels" | "damaged" | "unknown-format" | "not-fetched" | "old-browser" | "failed"} Fault */

/** A file of these types that will not decode is damaged. Any other may just be of a kind unknown here. */
const KNOWN_TYPES = ["image/jpeg", "image/png", "image/webp"];
/** How a JPEG, a PNG, a WebP and a HEIC start. */
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG|RIFF|[^]{4}ftyp)/;

/** @type {(file: Blob) => void} */
let scan;

/** Whether this is a phone or a tablet. Elsewhere, asking for the camera only opens the picker. */
export function hasCamera() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @returns {Promise<Blob | undefined>} */
export async function pastePicture() {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((type) => type.startsWith("image/"));
    if (type) return item.getType(type);
  }
  return undefined;
}

/** Not every picture's file has a type, so its first bytes are looked at too. @param {Blob} file */
async function isPicture(file) {
  const start = await file.slice(0, 8).arrayBuffer().catch(() => new ArrayBuffer(0));
  return file.type.startsWith("image/") || SIGNATURE.test(String.fromCharCode(...new Uint8Array(start)));
}

/** Sends a file to the scanner if it is a picture, and says whether it was. @param {Blob} file */
export async function divertPicture(file) {
  const isDiverted = await isPicture(file);
  if (isDiverted) scan(file);
  return isDiverted;
}

/**
 * Call it before `watchHistory`, which drops the fragment.
 * @param {(file: Blob | undefined) => void} onPicture
 * @param {(file: File) => void} onText called with any other file that is dropped
 */
export function watchFiles(onPicture, onText) {
  scan = onPicture;
  addEventListener("paste", (event) => {
    const { clipboardData: data, target } = event;
    const file = [...(data?.files ?? [])].find(({ type }) => type.startsWith("image/"));
    // A spreadsheet copies its cells both as text and as a picture.
    if (!file || (target instanceof HTMLTextAreaElement && data?.types.includes("text/plain"))) return;
    event.preventDefault();
    onPicture(file);
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (!(await divertPicture(file))) onText(file);
  });
  // See assets/web/share-worker.js.
  if (location.hash === "#shared-picture") {
    const file = fetch("shared-picture").then((response) => (response.ok ? response.blob() : undefined));
    file.catch(() => undefined).then(onPicture);
  }
}

/**
 * Gives a JPEG small enough to scan. Both limits are checked before any pixel is decoded.
 * @param {Blob | undefined} file @param {number} maxBytes @param {number} maxPixels
 * @returns {Promise<Uint8Array | Fault>}
 */
export async function shrinkPicture(file, maxBytes, maxPixels) {
  if (!file) return "failed";
  if (!globalThis.OffscreenCanvas) return "old-browser";
  if (file.size > maxBytes) return "too-large";
  const undecodable = KNOWN_TYPES.includes(file.type) ? "damaged" : "unknown-format";
  // Started now, so that it loads while the picture is measured.
  const worker = new Worker("picture-worker.js");
  /** @type {Promise<Uint8Array | Fault>} */
  const answer = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data ?? undecodable);
    worker.onerror = () => resolve("not-fetched");
  });
  try {
    const pixels = await countPixels(file);
    if (!pixels) return undecodable;
    if (pixels > maxPixels) return "too-many-pixels";
    worker.postMessage(file);
    return await answer;
  } finally {
    worker.terminate();
  }
}

/** An image that is never drawn is read only as far as its size. @param {Blob} file @returns {Promise<number>} */
function countPixels(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise((resolve) => {
    image.onload = image.onerror = () => {
      resolve(image.naturalWidth * image.naturalHeight);
      URL.revokeObjectURL(image.src);
    };
  });
}
