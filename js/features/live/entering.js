// The two ways to a table: founding one, and opening a link to one.

import { hasCipher, makeKey, publicHalf } from "../../platform/mqtt/cipher.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import { keepTable } from "../../platform/storage/live-tables.js";

export function checkSecure() {
  if (!hasCipher()) throw new Refusal("live_insecure");
}

/**
 * @param {RulesSpec} rules
 * @param {string} name
 */
export async function foundTable(rules, name) {
  const key = await freshKey();
  return kept(await ask({ op: "live_new", rules, name, key: publicHalf(key), now: Date.now() }), key);
}

/** @param {string} code of an invitation, or of a private link */
export async function openTable(code) {
  const key = await freshKey();
  const { offer, ...opened } = await ask({ op: "live_open", code, key: publicHalf(key), now: Date.now() });
  return { row: await kept(opened, key), offer };
}

function freshKey() {
  checkSecure();
  return makeKey();
}

/** @type {(opened: Opened, key: string) => ReturnType<typeof keepTable>} */
const kept = (opened, key) =>
  keepTable({ ...opened, key: publicHalf(key), keys: [key], unsent: false, updated: Date.now() });
