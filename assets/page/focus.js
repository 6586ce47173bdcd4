// The focus and the scroll position, which Dioxus has no quick way to set.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {EventTarget | null} target @param {string} selector */
const isIn = (target, selector) => target instanceof Element && target.closest(selector) !== null;

/** Where the focus returns when a dialog closes. @type {HTMLElement | null} */
let opener = null;
/** An arrow key moves the selection from anywhere, and the focus should go with it. */
let isSteering = false;
let isFollowing = false;
let isPointing = false;
/** A result takes the focus once, and does not hold it. @type {HTMLElement | null} */
let result = null;

addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && isIn(target, ".stage")) opener = target;
});
// The app knows where the selection is; news of a focus that only follows it could arrive stale.
addEventListener("focus", (event) => isFollowing && event.stopPropagation(), true);
addEventListener("keydown", ({ key }) => ([isSteering, isPointing] = [key.startsWith("Arrow"), false]), true);
addEventListener("pointerdown", () => ([isSteering, isPointing] = [false, true]), true);

/** The element that should take the focus now, if it has to move. */
function nextFocus() {
  const focused = document.activeElement;
  if (find("[aria-modal]")) return isIn(focused, "[aria-modal]") ? null : (find("[data-focus]") ?? find("#dialog-title"));
  const isNewResult = result !== (result = find("#finish-title"));
  if (isNewResult && result) return result;
  // Keys reach the app only through a focused element inside it.
  if (!isIn(focused, ".app")) return opener?.isConnected ? opener : (find(".sheet .primary") ?? find("h1"));
  return isSteering || isIn(focused, "[role=grid]") ? find("[role=gridcell][tabindex='0']") : null;
}

/** How far each list was scrolled, so that coming back finds the place. @type {Map<string | undefined, number>} */
const scrolled = new Map();
/** @type {(HTMLElement | null)[]} */
let [screen, revealed] = [null, null];

addEventListener("scroll", () => find("main > .page") && scrolled.set(screen?.dataset.screen, screen?.scrollTop ?? 0), true);

function placeScroll() {
  const [main, found] = [find("main"), find("[data-reveal] > *")];
  const place = scrolled.get(main?.dataset.screen);
  if (main !== screen && place) main?.scrollTo(0, place);
  else if (found !== revealed) found?.scrollIntoView({ block: "start" });
  [screen, revealed] = [main, found];
}

function follow() {
  const language = find(".app")?.lang;
  if (language && document.documentElement.lang !== language) document.documentElement.lang = language;

  isFollowing = true;
  const next = nextFocus();
  next?.focus({ preventScroll: true });
  if (next instanceof HTMLInputElement && next.matches("[data-focus]")) next.select();
  isFollowing = isSteering = false;
  placeScroll();
}

new MutationObserver(() => {
  if (!isPointing || find("main") === screen) return follow();
  // Focusing lays the new screen out, which would double the length of this task. Only a typist cannot wait.
  setTimeout(follow);
  requestAnimationFrame(follow);
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["tabindex", "lang"] });
