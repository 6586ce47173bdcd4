// Fingers on the board and the pad. A browser makes no click while a second finger is down, nor
// for a tap that follows a swipe, so here each press is followed and its click is made by hand.

const LONG_PRESS_MS = 420;
/** How far outside a key a finger may lift, in pixels. */
const KEY_SLACK = 16;
const PRESSABLE = ".controls button, [aria-readonly=false] [role=gridcell]";

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {HTMLElement} control
 * @property {number[]} start
 * @property {number[]} last
 * @property {Set<Element>} crossed the squares that it has been in
 * @property {ReturnType<typeof setTimeout>} [timer]
 */

/** The press that is yet to do its work. @type {Press | undefined} */
let press;
/** The pointer last seen to come down on something pressable. @type {number | undefined} */
let ownPointer;
let liftedAt = -Infinity;

/** @param {EventTarget | null} target */
const pressable = (target) => (target instanceof Element && target.closest(PRESSABLE)) || undefined;

/** Dioxus hears only standard events, so two that mean nothing here carry the news. @param {Element} element @param {string} type */
const tell = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));

function release() {
  const ended = press;
  press = undefined;
  clearTimeout(ended?.timer);
  ended?.control.removeAttribute("data-down");
  return ended;
}

function complete() {
  const ended = release();
  if (ended && ended.crossed.size > 1) tell(ended.control, "selectionchange");
  else ended?.control.click();
}

/** Adds the squares on the way to `point`, however far the finger has come since it was last seen. @param {Press} drag @param {number[]} point */
function trace(drag, point) {
  const grid = drag.control.closest("[role=grid]");
  if (!grid) return;
  const { x, y, width } = grid.getBoundingClientRect();
  const side = width / 9;
  const distanceFrom = (/** @type {number[]} */ [fromX, fromY]) => Math.hypot(point[0] - fromX, point[1] - fromY);
  // A wobble at the edge of a square stays a tap.
  if (drag.crossed.size === 1 && distanceFrom(drag.start) < side * 0.55) return;
  const steps = Math.ceil((5 * distanceFrom(drag.last)) / side);
  for (let step = 1; step <= steps; step++) {
    const [across, down] = [x, y].map((edge, axis) => {
      return (drag.last[axis] + ((point[axis] - drag.last[axis]) * step) / steps - edge) / side;
    });
    const square = grid.children[Math.floor(down)]?.children[Math.floor(across)];
    // Corners do not count, or a diagonal would take its neighbours too.
    const isInCorner = [across, down].every((along) => Math.abs((along % 1) - 0.5) > 0.25);
    if (!square || isInCorner || drag.crossed.has(square)) continue;
    drag.crossed.add(square);
    tell(square, "select");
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
    press = { pointer: pointerId, control, start, last: start, crossed: new Set([control]) };
    if (control.matches("button")) control.setAttribute("data-down", "");
    if (control.matches(".pad *")) press.timer = setTimeout(() => release() && tell(control, "select"), LONG_PRESS_MS);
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
