// Raw touches at human timing. The page's clock moves only when a gesture waits, and each event carries its own time,
// so a slow machine plays the same gesture as a quick one.

import { setTimeout as sleep } from "node:timers/promises";

const TAP_MS = 50;
const FRAME_MS = 15;

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Runs `play(hand)` on a page that was opened with a `time`. Fingers are numbered from 0. */
export async function gesture(page, play) {
  const session = await page.context().newCDPSession(page);
  // The clock can stop only at a time that is yet to come.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const setGuard = (isOn) => page.evaluate((isOn) => document.documentElement.toggleAttribute("data-guarded", isOn), isOn);
  await setGuard(true);
  let now = Date.now();
  const points = [];
  const send = (type, id, [x, y] = points[id]) => {
    points[id] = [x, y];
    return session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y, id }], timestamp: now / 1000 });
  };
  const hand = {
    down: (point, finger = 0) => send("touchStart", finger, point),
    up: (finger = 0) => send("touchEnd", finger),
    async wait(ms) {
      now += ms;
      await Promise.all([page.clock.runFor(ms), sleep(ms)]);
    },
    /** Both halves go together: the browser times a long press by the real clock. */
    async tap(point) {
      const down = hand.down(point);
      now += TAP_MS;
      await Promise.all([down, hand.up()]);
    },
    /** Goes in a straight line, and is seen once a frame unless `steps` says otherwise. */
    async drag(from, to, ms, steps = ms / FRAME_MS) {
      await hand.down(from);
      for (let step = 1; step <= steps; step++) {
        await hand.wait(ms / steps);
        await send("touchMove", 0, from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
      }
      await hand.up();
    },
    async hold(point, ms) {
      await hand.down(point);
      await hand.wait(ms);
      await hand.up();
    },
  };
  await play(hand);
  // Input is handled in order, so once this key is through, so is any click that a touch has caused.
  await page.keyboard.press("Shift");
  await setGuard(false);
  await page.clock.resume();
  await session.detach();
}
