// What outlasts a reload of the slow reviews of games with rivals: the turns weighed so far, and the games still owed one.

import { version } from "../../release.js";
import { Cache } from "../cache.js";
import { readLocal, writeLocal } from "../storage/local.js";

/** @import { Area } from "../storage/local.js" */

// Some twenty games of two, or two of eight.
const MOST_CHARACTERS = 400_000;

/**
 * Another release may weigh differently.
 * @param {Area} area
 */
function weighedGames(area) {
  const { release, games } = readLocal(area, "weighed");
  return Object.entries(release === version && games ? games : {});
}

/**
 * @param {Area} area
 * @param {string} key
 * @returns {Record<number, TurnAnalysis>}
 */
export function weighedTurns(area, key) {
  return { ...weighedGames(area).find(([stored]) => stored === `game/${key}`)?.[1] };
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {Record<number, TurnAnalysis>} turns
 */
export function keepWeighedTurns(area, key, turns) {
  const kept = new Cache(MOST_CHARACTERS, weighedGames(area), (game) => JSON.stringify(game).length);
  kept.set(`game/${key}`, turns);
  writeLocal(area, "weighed", { release: version, games: Object.fromEntries(kept) });
}

/** The ids of the games whose accuracy and puzzles were still being worked out when last heard of. */
export function owedReviews() {
  return Object.keys(readLocal("localStorage", "owedReviews"));
}

/**
 * @param {string} id
 * @param {boolean} isOwed
 */
export function noteOwedReview(id, isOwed) {
  writeLocal("localStorage", "owedReviews", { ...readLocal("localStorage", "owedReviews"), [id]: isOwed || undefined });
}
