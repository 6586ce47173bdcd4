// Text and files into and out of the page.

/** The browser needs a download's address for a while after the click. */
const DOWNLOAD_MS = 60_000;
/** A request can hang for ever on a poor connection. */
const FETCH_MS = 10_000;
/** How much text is encoded in one task. */
const PIECE_BYTES = 1 << 19;

/** Rejects where there is no share sheet. @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) throw error;
  }
}

/** One of the app's own files. Rejects if it does not come in time. @param {string} name */
export async function fetchText(name) {
  const request = new AbortController();
  setTimeout(() => request.abort(), FETCH_MS);
  return (await fetch(name, { cache: "no-cache", signal: request.signal })).text();
}

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
}

/** @returns {Promise<string>} */
export async function paste() {
  return navigator.clipboard.readText();
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export const blobOf = (bytes) => new Blob([bytes]);

/** @param {string} name @param {Blob[]} pieces */
export function download(name, pieces) {
  const link = document.createElement("a");
  // A phone offers to open a download only if it knows its type.
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  link.href = URL.createObjectURL(new Blob(pieces, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** Encoding megabytes at once would hold up the page. @param {string} text @returns {Promise<Blob>} */
async function encodeInPieces(text) {
  const bytes = new Uint8Array(3 * text.length);
  let [read, written] = [0, 0];
  while (read < text.length) {
    // The room runs out before the text does, so no character is cut in two.
    const piece = new TextEncoder().encodeInto(text.slice(read, read + PIECE_BYTES + 1), bytes.subarray(written, written + PIECE_BYTES));
    [read, written] = [read + piece.read, written + piece.written];
    await new Promise((resolve) => setTimeout(resolve));
  }
  return blobOf(bytes.subarray(0, written));
}

/** Unlike `file.text()`, this honours a UTF-16 byte order mark. @param {File} file @returns {Promise<Blob>} */
export function readAsUtf8(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(encodeInPieces(String(reader.result)));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {string} types those to offer, or empty for any
 * @param {string} [camera] the one to use in place of the picker
 * @returns {Promise<File | undefined>}
 */
export function chooseFile(types, camera) {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = types;
  if (camera) input.setAttribute("capture", camera);
  input.hidden = true;
  // Safari reports nothing from an input outside the document.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}
