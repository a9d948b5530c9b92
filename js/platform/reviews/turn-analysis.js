// The slow part of a review: a finished game's turns, analysed for the win, one request each.

import { version } from "../../release.js";
import { Cache } from "../cache.js";
import { ask } from "../python/engine.js";
import { Queue } from "../queue.js";
import { askSolved } from "../solutions/solutions.js";
import { readLocal, writeLocal } from "../storage/local.js";

const GAMES_IN_MEMORY = 2;
/** Storing rewrites every stored game, which would hold up each turn of a review. */
const STORE_EVERY_MS = 2000;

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
  let [storedAt, hasUnstored] = [performance.now(), false];
  const store = () => {
    if (area && hasUnstored) storeAnalyses(area, key, turns);
    [storedAt, hasUnstored] = [performance.now(), false];
  };
  /** @type {(turn: number, background: boolean) => Promise<void>} */
  const analyse = async (turn, background) => {
    if (turn in turns || stopped?.()) return;
    turns[turn] = await askSolved({ op: "analyse_turn", record, turn }, { solve, background });
    hasUnstored = true;
    if (stopped?.() || performance.now() - storedAt > STORE_EVERY_MS) store();
  };
  return {
    turns,

    /**
     * Has the background worker start and load its solution, while the first worker makes the first review.
     * @param {RulesSpec} rules
     */
    prepare(rules) {
      if (!hash || Object.keys(turns).length) return;
      // Whatever goes wrong will do so again for the first turn, and be shown then.
      askSolved({ op: "par", rules }, { solve: false, background: true }).catch(() => {});
    },

    /**
     * The review as far as the turns are analysed. It analyses none, and so is quick.
     * @param {ReviewOptions} request
     */
    async review(request, { background = false } = {}) {
      store();
      // A game with nothing to analyse is not worth starting the background worker for.
      const options = { solve, background: background && Boolean(hash) };
      const reviewed = await askSolved({ op: "review", record, ...request, analyses: turns }, options);
      for (const turn of reviewed.damaged) delete turns[turn];
      return reviewed;
    },

    /** @param {number} turn */
    analyse: (turn) => queue.run(() => analyse(turn, true)),

    /**
     * On the first worker, so only for a screen on which nobody rolls.
     * @param {number} turn
     */
    analyseInFront: (turn) => analyse(turn, false),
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
