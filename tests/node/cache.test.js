import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/browser.js";

test("what was set longest ago is forgotten, and setting it again renews it", async () => {
  const { Cache } = await load("platform/cache.js");
  const cache = new Cache(2, Object.entries({ a: 1, b: 2, c: 3 }));
  assert.deepEqual([...cache.keys()], ["b", "c"]);
  cache.set("b", 4).set("d", 5);
  assert.deepEqual(Object.fromEntries(cache), { b: 4, d: 5 });
});

test("sizes count, a deletion makes room, and the newest stays whatever its size", async () => {
  const { Cache } = await load("platform/cache.js");
  const cache = new Cache(10, Object.entries({ a: 4, b: 6 }), (size) => size);
  cache.delete("b");
  cache.delete("absent");
  assert.deepEqual([...cache.set("c", 6).keys()], ["a", "c"]);
  assert.deepEqual([...cache.set("d", 11).keys()], ["d"]);
  assert.deepEqual([...cache.set("e", 5).set("f", 5).keys()], ["e", "f"]);
});
