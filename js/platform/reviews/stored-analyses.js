// The turn analyses of recent games, in web storage, so that a reload doesn't repeat them.

import { version } from "../../release.js";
import { Cache } from "../cache.js";
import { readLocal, writeLocal } from "../storage/local.js";

/** @import { Area } from "../storage/local.js" */

const STORED_AS = "weighed";
// Some twenty games of two, or two of eight.
const MOST_CHARACTERS = 400_000;

/**
 * By game, then by turn. Those of another release are left out, since it may analyse differently.
 * @param {Area} area
 * @returns {Cache<Record<number, TurnAnalysis>>}
 */
export function storedAnalyses(area) {
  const { release, games } = readLocal(area, STORED_AS);
  const entries = Object.entries(release === version && games ? games : {});
  return new Cache(MOST_CHARACTERS, entries, (game) => JSON.stringify(game).length);
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {Record<number, TurnAnalysis>} turns
 */
export function storeAnalyses(area, key, turns) {
  writeLocal(area, STORED_AS, { release: version, games: Object.fromEntries(storedAnalyses(area).set(key, turns)) });
}
