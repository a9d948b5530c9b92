import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { withHistory } from "../../platform/storage/history.js";

/**
 * Python says which few records its answer rests on, and is asked again with those.
 * @param {string} today
 * @param {string} [bestsOf] the id of the game whose personal bests are wanted too
 * @returns {Promise<Milestones & {games: Summary[]}>} with the games that its numbers stand for
 */
export function loadMilestones(today, bestsOf) {
  return withHistory(async (history, rows, games) => {
    const read = async (/** @type {string} */ id) => [id, (await database.get("games", id))?.record ?? null];
    const records = {};
    for (;;) {
      const answer = await ask({ op: "milestones", history, today, bestsOf, records }, rows);
      if (!answer.wanted.length) return { ...answer, games };
      Object.assign(records, Object.fromEntries(await Promise.all(answer.wanted.map(read))));
    }
  });
}
