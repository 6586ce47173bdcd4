// Fingers on the board and the pad. A browser makes no click while a second finger is down, nor
// for a tap that follows a swipe, so here each press is followed. A button is then clicked by hand,
// and the app hears of all else as a gesture.

const LONG_PRESS_MS = 420;
/** How far outside a key a finger may lift, in pixels. */
const KEY_SLACK = 16;
/** A cage's combinations are left to the browser, which scrolls them. */
const PRESSABLE = ".controls :not(.combinations) > button, [aria-readonly=false] [role=gridcell]";

/**
 * As src/ui/board/gesture.rs reads it. A number is a square's cell, or for `hold` a key's digit.
 * @typedef {{ touch: number } | { dragTo: number } | "endDrag" | { tap: number } | { focus: number } | { hold: number }} Gesture
 */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {HTMLElement} control
 * @property {number[]} start
 * @property {number[]} last
 * @property {Set<Element>} crossed the squares that it has been in
 * @property {boolean} awaitsLift
 * @property {ReturnType<typeof setTimeout>} [timer]
 */

/** The press that is yet to do its work. @type {Press | undefined} */
let press;
/** The pointer last seen to come down on something pressable. @type {number | undefined} */
let ownPointer;
let liftedAt = -Infinity;

/** @param {EventTarget | null} target */
const pressable = (target) => (target instanceof Element && target.closest(PRESSABLE)) || undefined;

/** @param {EventTarget | null} target */
const squareOf = (target) => (target instanceof Element && target.closest("[role=gridcell]")) || undefined;

/** @param {Element} square */
const cellOf = (square) => Number(square.getAttribute("data-cell"));

/** Sends the app a gesture, and gives its answer: whether it needs to hear of the lift. @param {Gesture} gesture */
function tell(gesture) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("gesture"));
  input.value = JSON.stringify(gesture);
  return input.dispatchEvent(new Event("input", { bubbles: true, cancelable: true }));
}

function release() {
  const ended = press;
  press = undefined;
  clearTimeout(ended?.timer);
  ended?.control.removeAttribute("data-down");
  return ended;
}

function complete() {
  const ended = release();
  if (ended && ended.crossed.size > 1) tell("endDrag");
  else if (ended?.awaitsLift) ended.control.click();
}

/** Adds the squares on the way to `point`, however far the finger has come since it was last seen. @param {Press} drag @param {number[]} point */
function trace(drag, point) {
  const side = drag.control.getBoundingClientRect().width;
  const distanceFrom = (/** @type {number[]} */ [fromX, fromY]) => Math.hypot(point[0] - fromX, point[1] - fromY);
  // A wobble at the edge of a square stays a tap.
  if (drag.crossed.size === 1 && distanceFrom(drag.start) < side * 0.55) return;
  const steps = Math.ceil((5 * distanceFrom(drag.last)) / side);
  for (let step = 1; step <= steps; step++) {
    const [x, y] = drag.last.map((from, axis) => from + ((point[axis] - from) * step) / steps);
    const square = squareOf(document.elementFromPoint(x, y));
    if (!square || drag.crossed.has(square)) continue;
    const { left, top } = square.getBoundingClientRect();
    // Corners do not count, or a diagonal would take its neighbours too.
    if ([x - left, y - top].every((along) => Math.abs(along / side - 0.5) > 0.25)) continue;
    drag.crossed.add(square);
    tell({ dragTo: cellOf(square) });
  }
  drag.last = point;
}

// With the touch cancelled, the browser makes no click, fling or menu of its own.
addEventListener("touchstart", (event) => pressable(event.target) && event.cancelable && event.preventDefault(), {
  passive: false,
});
addEventListener("contextmenu", (event) => pressable(event.target) && event.preventDefault());

addEventListener(
  "pointerdown",
  ({ target, pointerId, clientX, clientY, button }) => {
    // The other thumb completes the press before it, so presses count in the order that they began.
    complete();
    const control = pressable(target);
    [ownPointer, liftedAt] = [control && pointerId, -Infinity];
    if (!(control instanceof HTMLElement) || button !== 0) return;
    const start = [clientX, clientY];
    const isButton = control.matches("button");
    const awaitsLift = isButton || tell({ touch: cellOf(control) });
    press = { pointer: pointerId, control, start, last: start, crossed: new Set([control]), awaitsLift };
    if (isButton) control.setAttribute("data-down", "");
    const hold = Number(control.dataset.digit);
    if (hold) press.timer = setTimeout(() => release() && tell({ hold }), LONG_PRESS_MS);
  },
  true,
);

addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (press?.pointer !== pointerId) return;
  if (!press.control.matches("button")) return trace(press, [clientX, clientY]);
  const { left, top, right, bottom } = press.control.getBoundingClientRect();
  if (Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) > KEY_SLACK) release();
});

addEventListener("pointerup", ({ pointerId, timeStamp }) => {
  if (pointerId === ownPointer) liftedAt = timeStamp;
  if (pointerId === press?.pointer) complete();
});
addEventListener("pointercancel", ({ pointerId }) => pointerId === press?.pointer && release());

// A mouse still clicks as it lifts. A click from a key or a screen reader has no lift before it.
addEventListener("click", (event) => event.isTrusted && event.timeStamp - liftedAt < 20 && event.stopPropagation(), true);

addEventListener("click", ({ target }) => {
  const square = squareOf(target);
  if (square) tell({ tap: cellOf(square) });
});

// On the document, so that focus.js can hold back a focus that only follows the selection.
document.addEventListener(
  "focus",
  ({ target }) => {
    const square = squareOf(target);
    if (square && square !== press?.control) tell({ focus: cellOf(square) });
  },
  true,
);
