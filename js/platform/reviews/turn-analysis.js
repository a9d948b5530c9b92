// The slow part of a review: a finished game's turns, analysed for the win on the background worker, one request each.

import { version } from "../../release.js";
import { Cache } from "../cache.js";
import { ask } from "../python/engine.js";
import { Queue } from "../queue.js";
import { askSolved } from "../solutions/solutions.js";
import { readLocal, writeLocal } from "../storage/local.js";

const GAMES_IN_MEMORY = 8;

/** @type {Cache<Record<number, TurnAnalysis>>} So that two reviews of one game share the work. */
const inMemory = new Cache(GAMES_IN_MEMORY);
/** However many games are under review, the meter and the coach wait for one turn at most. */
const queue = new Queue();

/**
 * @param {string} record
 * @param {{area?: import("../storage/local.js").Area, solve?: boolean, stopped?: () => boolean}} options
 *   the analyses are stored in `area`, if one is given
 */
export async function gameAnalysis(record, { area, solve, stopped }) {
  const hash = await ask({ op: "analyses_key", record });
  const key = `game/${hash}`;
  const turns = hash ? Object.assign(inMemory.get(key) ?? {}, area && storedAnalyses(area).get(key)) : {};
  if (hash) inMemory.set(key, turns);
  return {
    turns,

    /**
     * The review as far as the turns are analysed. It analyses none, and so is quick.
     * @param {ReviewOptions} request
     */
    async review(request, { background = false } = {}) {
      // A game with nothing to analyse is not worth starting the background worker for.
      const options = { solve, background: background && Boolean(hash) };
      const reviewed = await askSolved({ op: "review", record, ...request, analyses: turns }, options);
      for (const turn of reviewed.damaged) delete turns[turn];
      return reviewed;
    },

    /** @param {number} turn */
    analyse(turn) {
      return queue.run(async () => {
        if (turn in turns || stopped?.()) return;
        turns[turn] = await askSolved({ op: "analyse_turn", record, turn }, { solve, background: true });
        if (area) storeAnalyses(area, key, turns);
      });
    },
  };
}

/** @import { Area } from "../storage/local.js" */

const STORED_AS = "weighed";
// Some twenty games of two, or two of eight.
const MOST_CHARACTERS = 400_000;

/**
 * By game, then by turn. Those of another release are left out, since it may analyse differently.
 * @param {Area} area
 * @returns {Cache<Record<number, TurnAnalysis>>}
 */
function storedAnalyses(area) {
  const { release, games } = readLocal(area, STORED_AS);
  const entries = Object.entries(release === version && games ? games : {});
  return new Cache(MOST_CHARACTERS, entries, (game) => JSON.stringify(game).length);
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {Record<number, TurnAnalysis>} turns
 */
function storeAnalyses(area, key, turns) {
  writeLocal(area, STORED_AS, { release: version, games: Object.fromEntries(storedAnalyses(area).set(key, turns)) });
}
