// What a live table's connection lets through. The limits are those of support/release.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, pass, settle } from "./support/browser.js";

/** A message here is two bytes: its nonce and its sender. Sender 0 stands for a message that can't be opened. */
async function openGate() {
  const { Gate } = await load("platform/mqtt/gate.js");
  const cipher = { open: async (_, [number, key]) => (key ? { key, number } : null) };
  const passed = [];
  const gate = new Gate(cipher, (_, message) => passed.push(message?.number ?? null));
  return async (numbers, sender, how = {}) => {
    for (const number of numbers) gate.admit("topic", Uint8Array.of(number, sender), how);
    await settle();
    return passed.splice(0);
  };
}

test("messages pass in order, and no copy does", async () => {
  const send = await openGate();
  assert.deepEqual(await send([2, 1, 2, 1, 3], 1), [2, 1, 3]);
});

test("a list passes again when it comes from the broker's store, and a note doesn't", async () => {
  const send = await openGate();
  await send([1, 2], 1);
  assert.deepEqual(
    [await send([1], 1, { isList: true, stored: true }), await send([2], 1, { stored: true })],
    [[1], []],
  );
});

test("a spoilt message is reported only if the broker kept it", async () => {
  const send = await openGate();
  assert.deepEqual([await send([1], 0), await send([1], 0, { isList: true })], [[], [null]]);
});

test("a sender has a burst and then a steady rate, and uses up nobody else's", async () => {
  const send = await openGate();
  assert.deepEqual(await send([1, 2, 3, 4], 1), [1, 2, 3]);
  assert.deepEqual(await send([5], 2), [5]);
  await pass(1);
  assert.deepEqual(await send([6, 7, 8], 1), [6, 7]);
  await pass(3600);
  assert.deepEqual(await send([9, 10, 11, 12], 1), [9, 10, 11]);
});

test("a flood is dropped unopened, and only while it lasts", async () => {
  const send = await openGate();
  assert.deepEqual(await send([...Array(8).fill(1), 2], 1), [1]);
  assert.deepEqual(await send([2], 1), [2]);
});
