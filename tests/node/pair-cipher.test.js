// Who can open a sync's messages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/browser.js";

const { makeKey, publicHalf } = await load("platform/mqtt/cipher.js");
const { open, seal } = await load("platform/mqtt/pair-cipher.js");
const [inviter, guest, onlooker] = await Promise.all([makeKey(), makeKey(), makeKey()]);
const [topic, text] = ["topic", "{}"];

test("someone else who has the link can't open what goes to the guest, nor write as the inviter", async () => {
  const from = (privateKey) => seal({ topic, privateKey, peer: publicHalf(guest), showsKey: false, text }, "阿明");
  const line = { topic, privateKey: guest, peer: publicHalf(inviter) };
  assert.deepEqual(await open(line, await from(inviter), []), { sender: line.peer, text, load: "阿明" });
  assert.equal(await open({ ...line, privateKey: onlooker }, await from(inviter), []), null);
  assert.equal(await open({ ...line, topic: "other" }, await from(inviter), []), null);
  assert.equal(await open(line, await from(onlooker), []), null);
});

test("only a device that was let in may send a long message", async () => {
  const games = crypto.getRandomValues(new Uint8Array(4000)).join();
  const sealed = await seal({ topic, privateKey: guest, peer: publicHalf(inviter), showsKey: true, text }, games);
  const line = { topic, privateKey: inviter, peer: null };
  assert.equal(await open(line, sealed, []), null);
  assert.equal((await open(line, sealed, [publicHalf(guest)])).load, games);
  assert.equal(await open(line, sealed.subarray(0, 50), []), null);
});
