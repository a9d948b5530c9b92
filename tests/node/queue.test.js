import assert from "node:assert/strict";
import { test } from "node:test";
import { load, outcome } from "./support/browser.js";

test("jobs run one at a time, and one that fails doesn't stop the next", async () => {
  const { Queue } = await load("platform/queue.js");
  const queue = new Queue();
  let fail;
  const first = queue.run(() => new Promise((_, reject) => (fail = reject)));
  const second = queue.run(async () => "second");
  assert.deepEqual([await outcome(second), await outcome(queue.idle)], ["waiting", "waiting"]);
  fail(new RangeError());
  assert.deepEqual([await outcome(first), await outcome(second)], ["RangeError", "second"]);
  assert.notEqual(await outcome(queue.idle), "waiting");
});
