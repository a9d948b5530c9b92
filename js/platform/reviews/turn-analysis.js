// A finished game's turns, weighed for the win on the second worker, one request each.

import { Cache } from "../cache.js";
import { ask, Refusal } from "../python/engine.js";
import { Queue } from "../queue.js";
import { askSolved } from "../solutions/solutions.js";
import { keepWeighedTurns, weighedTurns } from "./stored.js";

/** @import { Area } from "../storage/local.js" */
/** @typedef {{solve?: boolean, stopped?: () => boolean}} Options */

const GAMES_IN_MEMORY = 8;

/** @type {Cache<Record<number, TurnAnalysis>>} So that two who review one game share the work. */
const inMemory = new Cache(GAMES_IN_MEMORY);
/** However many games are under review, the meter and the coach wait for one turn at most. */
const queue = new Queue();
/** @type {Promise<unknown>} */
let watched = Promise.resolve();

/**
 * Reviews that nobody is looking at wait until this work is done.
 * @param {Promise<void>} work
 */
export function aheadOfOthers(work) {
  watched = work.catch(() => {});
  return work;
}

export class Weighing {
  /** @type {Set<number>} */
  #fresh = new Set();
  #record;
  #key;
  #area;
  #turns;

  /**
   * @param {string} record
   * @param {Area} [area] where the turns are kept for next time
   */
  static async of(record, area) {
    return new Weighing(record, await ask({ op: "weighing_key", record }), area);
  }

  /**
   * @param {string} record
   * @param {string | null} key
   * @param {Area} [area]
   */
  constructor(record, key, area) {
    this.#record = record;
    this.#key = key;
    this.#area = area;
    this.#turns = key ? Object.assign(inMemory.get(key) ?? {}, area && weighedTurns(area, key)) : {};
    if (key) inMemory.set(key, this.#turns);
  }

  /** Whether it has had to weigh any turn itself. */
  get hasWorked() {
    return this.#fresh.size > 0;
  }

  /** @param {number} turn */
  has(turn) {
    return turn in this.#turns;
  }

  /**
   * The review as far as the turns are weighed. It weighs none, and so is quick.
   * @param {ReviewOptions} request
   * @param {{solve?: boolean, background?: boolean}} [options]
   * @returns {Promise<Reviewed>}
   */
  async review(request, options) {
    const weighed = { ...this.#turns };
    const found = await askSolved({ op: "review", record: this.#record, ...request, weighed }, options);
    const lacking = found.review?.unweighed.map(({ turn }) => turn) ?? found.awaited;
    for (const damaged of lacking.filter((turn) => turn in weighed)) {
      // Weighing it yet again would never end.
      if (this.#fresh.has(damaged)) throw new Refusal("engine_crashed");
      delete this.#turns[damaged];
    }
    return found;
  }

  /**
   * @param {number} turn
   * @param {Options} options
   */
  weigh(turn, { solve, stopped } = {}) {
    return queue.run(async () => {
      if (this.has(turn) || stopped?.()) return;
      this.#turns[turn] = await askSolved(
        { op: "weigh_turn", record: this.#record, turn },
        { solve, background: true },
      );
      this.#fresh.add(turn);
      if (this.#area && this.#key) keepWeighedTurns(this.#area, this.#key, this.#turns);
    });
  }

  /**
   * The review with only those turns weighed that its accuracy and puzzles depend on.
   * @param {ReviewOptions} request
   * @param {Options} options
   * @returns {Promise<Reviewed | null>} null if it was stopped
   */
  async settle(request, { solve, stopped }) {
    while (!stopped?.()) {
      const found = await this.review(request, { solve, background: Boolean(this.#key) });
      if (!found.awaited.length) return found;
      for (const turn of found.awaited) {
        await watched;
        await this.weigh(turn, { solve, stopped });
      }
    }
    return null;
  }
}
