// The signatures in a table's links. Python packs and unpacks the lists, and only the page can sign or check them.

import { isGenuine, publicHalf, signed } from "../../platform/mqtt/cipher.js";
import { ask } from "../../platform/python/engine.js";
import { catalog } from "../../release.js";

/** @typedef {Pick<LiveLinkRequest, "whole" | "privateKey">} LinkOptions */

/** @type {(row: LiveRow, key?: string) => string} By default, that of the key in use. */
export const privateKeyIn = (row, key = row.key) => row.keys.find((each) => publicHalf(each) === key) ?? "";

/** @type {(row: LiveRow, options: LinkOptions) => Promise<string>} Its code. */
export async function writeLink(row, options) {
  const request = { code: row.code, table: row.table, ...options };
  const { code, toSign } = await ask({ op: "live_link", ...request, signed: [] });
  const own = await Promise.all(toSign.map(({ key, text }) => signed(privateKeyIn(row, key), text)));
  return code ?? `${(await ask({ op: "live_link", ...request, signed: own })).code}`;
}

/** @type {(row: LiveRow, code: string) => Promise<{events: LiveEvent[], gap: string | null, isAltered: boolean}>} */
export async function readLink({ key, table }, code) {
  const { lists, gap } = await ask({ op: "live_open", code, key, table, now: Date.now() });
  const checks = await Promise.all(lists.map(isGenuine));
  const genuine = lists.filter((_, index) => checks[index]);
  const events = genuine.map((list) => ({ broker: "", topic: catalog.live.topics.lists, ...list }));
  return { events, gap, isAltered: genuine.length < lists.length };
}
