// What has been deleted, and can be brought back for a while.

import { ask } from "../python/engine.js";
import * as database from "./database.js";
import { mergeThings } from "./things.js";

/**
 * Whatever has lain there too long is emptied out first.
 * @param {number} most items to describe
 * @returns {Promise<Bin>}
 */
export async function loadBin(most) {
  const rows = (await database.values("bin")).filter((row) => row?.text);
  if (!rows.length) return { items: [], count: 0, expired: [] };
  const bin = await ask({ op: "bin", rows, most, now: Date.now() });
  await mergeThings(bin.expired, { inPlay: true });
  return bin;
}
