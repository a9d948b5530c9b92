// Addresses as chat apps and redirectors pass them on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BASE, load } from "./support/browser.js";

async function read(hash) {
  const { name, route } = (await load("ui/addresses.js")).parseAddress(hash);
  return [name, route.argument, Object.fromEntries(route.query)];
}

test("an address is read through encoding, tracking and a sentence around it", async () => {
  const plain = "/new/x?rules=bga&seed=a";
  const encoded = encodeURIComponent(plain);
  for (const hash of [
    plain,
    encoded,
    encodeURIComponent(encoded),
    plain.replace("&", "&amp;"),
    plain.replace("&", "?"),
  ])
    assert.deepEqual(await read(`#${hash}`), ["new", "x", { rules: "bga", seed: "a" }], hash);
  for (const hash of ["#/daily，快來玩", "#/daily!", "#/daily%EF%BC%8C", "#daily"])
    assert.deepEqual(await read(hash), ["daily", "", {}], hash);
  for (const hash of ["", "#", "#/", "#/!"]) assert.deepEqual(await read(hash), ["", "", {}], hash);
});

test("our link is found in a text, before another site's", async () => {
  const { fragmentIn } = await load("ui/addresses.js");
  for (const text of [`https://other.example/#/x ${BASE}#/daily`, `${BASE}%23/daily`, `${BASE}%2523%252Fdaily`])
    assert.equal(fragmentIn(text), "#/daily", text);
  assert.equal(fragmentIn("See you at 8"), null);
});
