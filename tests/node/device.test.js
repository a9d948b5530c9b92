import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/browser.js";

for (const [device, platform, maxTouchPoints, withoutGc] of [
  ["an iPhone", "iPhone; CPU iPhone OS 18_3 like Mac OS X", 5, true],
  ["an iPad", "iPad; CPU OS 18_3 like Mac OS X", 5, true],
  ["an iPad that passes for a Mac", "Macintosh; Intel Mac OS X 10_15_7", 5, true],
  ["a Mac", "Macintosh; Intel Mac OS X 10_15_7", 0, false],
  ["an Android phone", "Linux; Android 10; K", 5, false],
]) {
  test(`${device} starts Python ${withoutGc ? "without" : "with"} WebAssembly GC`, async () => {
    Object.assign(navigator, { userAgent: `Mozilla/5.0 (${platform}) AppleWebKit/605.1.15`, maxTouchPoints });
    const { pythonSource } = await load("platform/python/engine.js");
    assert.equal(pythonSource().withoutGc, withoutGc);
  });
}
