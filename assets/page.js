// What a page must do for itself, because it cannot wait for a round trip to
// Rust or has no Dioxus API: drags, the focus and the scroll position.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {EventTarget | null} target @param {string} selector */
const isIn = (target, selector) => target instanceof Element && target.closest(selector) !== null;

/** The squares that the pointer has crossed since it came down on the board. @type {Set<Element>} */
const crossed = new Set();
let isDown = false;

/** @param {Element | undefined} square @param {string} type */
const tell = (square, type) => square?.dispatchEvent(new Event(type, { bubbles: true }));

addEventListener("pointerdown", ({ target }) => {
  const square = target instanceof Element && target.closest("[aria-readonly=false] [role=gridcell]");
  crossed.clear();
  if (square) crossed.add(square);
  isDown = Boolean(square);
});

addEventListener("pointermove", ({ clientX, clientY }) => {
  const square = isDown && document.elementFromPoint(clientX, clientY)?.closest("[role=gridcell]");
  if (!square || crossed.has(square)) return;
  const { x, y, width } = square.getBoundingClientRect();
  // A drag must reach the middle of a square, so that a wobble at the edge stays a tap.
  if (Math.hypot(clientX - x - width / 2, clientY - y - width / 2) > width * 0.4) return;
  crossed.add(square);
  tell(square, "select");
});

addEventListener("pointercancel", () => (isDown = false));
addEventListener("pointerup", () => {
  if (isDown && crossed.size > 1) tell([...crossed][0], "selectionchange");
  isDown = false;
});

// A mouse that ends a drag where it began clicks there too. A screen reader's click has no detail.
addEventListener("click", (event) => crossed.size > 1 && event.detail > 0 && event.stopPropagation(), true);

/** @type {ReturnType<typeof setTimeout> | undefined} */
let holding;
let wasHeld = false;
addEventListener("pointerdown", ({ target }) => {
  const key = target instanceof Element && target.closest(".pad button");
  wasHeld = false;
  if (key) holding = setTimeout(() => ((wasHeld = true), tell(key, "select")), 420);
});
for (const type of ["pointerup", "pointerout"]) addEventListener(type, () => clearTimeout(holding));
addEventListener("click", (event) => wasHeld && event.detail > 0 && event.stopPropagation(), true);

// A long press pencils a digit, so it must not open the system's menu too.
addEventListener("contextmenu", (event) => {
  if (isIn(event.target, ".board, .pad")) event.preventDefault();
});

/** Where the focus returns when a dialog closes. @type {HTMLElement | null} */
let opener = null;
/** An arrow key moves the selection from anywhere, and the focus should go with it. */
let isSteering = false;
let isFollowing = false;

addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && isIn(target, ".stage")) opener = target;
});
// The app knows where the selection is; news of a focus that only follows it could arrive stale.
addEventListener("focus", (event) => isFollowing && event.stopPropagation(), true);
addEventListener("keydown", ({ key }) => (isSteering = key.startsWith("Arrow")), true);
addEventListener("pointerdown", () => (isSteering = false), true);

/** The element that should take the focus now, if it has to move. */
function nextFocus() {
  const focused = document.activeElement;
  if (find("[role=dialog]")) return isIn(focused, "[role=dialog], .notices") ? null : find("#dialog-title");
  // Keys reach the app only through a focused element inside it.
  if (!isIn(focused, ".app")) return opener?.isConnected ? opener : find("h1");
  return isSteering || isIn(focused, "[role=grid]") ? find("[role=gridcell][tabindex='0']") : null;
}

/** How far each list was scrolled, so that coming back finds the place. @type {Map<string | undefined, number>} */
const scrolled = new Map();
/** @type {(HTMLElement | null)[]} */
let [screen, revealed] = [null, null];

addEventListener("scroll", () => find("main > .page") && scrolled.set(screen?.dataset.screen, screen?.scrollTop ?? 0), true);

function placeScroll() {
  const [main, result] = [find("main"), find("[data-reveal] > *")];
  const place = scrolled.get(main?.dataset.screen);
  if (main !== screen && place) main?.scrollTo(0, place);
  else if (result !== revealed) result?.scrollIntoView({ block: "start" });
  [screen, revealed] = [main, result];
}

new MutationObserver(() => {
  const language = find(".app")?.lang;
  if (language && document.documentElement.lang !== language) document.documentElement.lang = language;

  isFollowing = true;
  nextFocus()?.focus({ preventScroll: true });
  isFollowing = isSteering = false;
  placeScroll();
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["tabindex", "lang"] });
