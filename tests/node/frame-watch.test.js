import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/browser.js";

const [SMOOTH, SAVING_POWER, JERKY] = [17, 34, 80].map((frame) => Array(20).fill(frame));

/** How many plain throws follow these. */
function plainAfter(watch, ...throws) {
  for (const frames of throws) watch.note(frames);
  let count = 0;
  while (!watch.allowsAnother()) count++;
  return count;
}

test("two jerky throws in a row bring plain dice, until another try", async () => {
  const { FrameWatch } = await load("game/frame-watch.js");
  const watch = new FrameWatch();
  assert.equal(plainAfter(watch, JERKY, SMOOTH, JERKY, SAVING_POWER, SAVING_POWER, [...SMOOTH, 500], JERKY), 0);
  assert.equal(plainAfter(watch, JERKY), 30);
  assert.equal(plainAfter(watch, JERKY), 30);
  assert.equal(plainAfter(watch, SMOOTH, JERKY), 0);
});
