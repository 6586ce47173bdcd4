// One rule for every dialog, card and screen: all of what has just appeared ignores the finger
// for a moment. Otherwise the second half of a double tap would press whatever the first opened.

/** Longer than the gap in a double tap, and shorter than it takes to read anything. */
const GUARD_MS = 400;
/** A slow phone may draw this late, with the second tap still waiting behind the work. */
const WATCH_MS = 1000;

const guard = Object.assign(document.createElement("div"), { className: "guard" });
for (const type of ["touchstart", "mousedown"]) guard.addEventListener(type, (event) => event.preventDefault());

/**
 * A button that keeps its place is a new one if its words change, or its card's title does.
 * @param {Element} control
 */
function wordsOf(control) {
  if (control.matches(".icon-button")) return control.getAttribute("aria-label");
  return control.matches(".button") ? `${control.closest(".sheet")?.querySelector("h2")?.textContent} ${control.textContent}` : "";
}

/** @type {{ control: Element, words: string | null, panel: Element | null, at: number } | undefined} */
let tap;
/** The dialog or finish on top. @type {Element | null} */
let shown = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Element} element */
const isInReach = (element) => element.isConnected && !element.closest("[inert]");

/** Covers the screen, or only `panel`, which leaves its board free. @param {Element | null} panel */
function raise(panel) {
  const box = panel && isInReach(panel) ? panel.getBoundingClientRect() : undefined;
  guard.style.cssText = box ? `inset: ${box.top}px auto auto ${box.left}px; width: ${box.width}px; height: ${box.height}px` : "";
  document.body.append(guard);
  clearTimeout(timer);
  [tap, timer] = [undefined, setTimeout(() => guard.remove(), GUARD_MS)];
}

addEventListener(
  "pointerup",
  ({ target }) => {
    const control = target instanceof Element && target.closest("button, [role=gridcell], .scrim");
    if (control) tap = { control, words: wordsOf(control), panel: control.closest(".panel"), at: performance.now() };
  },
  true,
);

new MutationObserver(() => {
  // These may come with no tap on them, as when a square's digit finishes the game.
  const before = shown;
  shown = document.querySelector(".dialog") ?? document.querySelector(".finish");
  if (shown && shown !== before) return raise(shown.closest(".panel"));
  if (!tap || performance.now() - tap.at > WATCH_MS) return;
  if (!isInReach(tap.control) || wordsOf(tap.control) !== tap.words) raise(tap.panel);
}).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["inert"] });
