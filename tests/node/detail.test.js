import assert from "node:assert/strict";
import { test } from "node:test";
import { Detail } from "../../js/game/throw/detail.js";

function pixelsAfter(...runs) {
  const detail = new Detail();
  for (const [frames, work] of runs) for (let frame = 0; frame < frames; frame++) detail.note(work);
  return detail.pixels;
}

test("a hitch at the start of each throw costs no pixels", () => {
  const throws = Array(20).fill([
    [3, 150],
    [60, 4],
  ]);
  assert.equal(pixelsAfter(...throws.flat()), 2);
});

test("costly frames bring fewer pixels, down to the page's own", () => {
  assert.deepEqual([pixelsAfter([5, 14], [100, 8]), pixelsAfter([100, 30])], [1.4, 1]);
});
