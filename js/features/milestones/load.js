// Hands Python the finished games, for it to say what they have earned. See history/ledger.py.

import { ask } from "../../platform/python/engine.js";
import { withoutRepeats } from "../../platform/storage/attempts.js";
import * as database from "../../platform/storage/database.js";
import { summaries, upToDate } from "../../platform/storage/summaries.js";

const COLUMNS = ["game", "rules", "day", "again", "seat", "person", "cutShort", "total", "bonus", "paid"];
const DAY_MS = 86_400_000;

/**
 * @param {string} today
 * @param {string} [bestsOf] the id of the game whose personal bests are wanted too
 * @returns {Promise<Milestones & {games: Summary[]}>} with the games that its numbers stand for
 */
export async function earnings(today, bestsOf) {
  const oldestFirst = (await summaries("finished")).sort((a, b) => a.updated - b.updated || (a.id < b.id ? -1 : 1));
  const games = await withoutRepeats(await upToDate(oldestFirst));
  // Sorting and checking thousands of summaries is work enough for one task.
  await new Promise((resolve) => setTimeout(resolve));
  const { packed, ...lists } = packLedger(games);
  const number = games.findIndex(({ id }) => id === bestsOf);
  const request = { ...lists, today, columns: COLUMNS, bestsOf: number < 0 ? undefined : number };
  const read = async (/** @type {number} */ game) => ({
    game,
    record: (await database.get("games", games[game].id))?.record,
  });
  /** @type {NumberedRecord[]} */
  const records = [];
  for (;;) {
    const answer = await ask({ op: "milestones", ...request, records }, { attachment: packed });
    if (!answer.wanted.length) return { ...answer, games };
    records.push(...(await Promise.all(answer.wanted.map(read))));
  }
}

/** @param {Summary[]} games oldest first */
function packLedger(games) {
  /** @type {[Map<string, number>, Map<string, number>, RulesSpec[]]} */
  const [people, fingerprints, ruleSets] = [new Map(), new Map(), []];
  const seats = games.reduce((sum, { players }) => sum + players.length, 0);
  const numbers = new Int32Array(seats * COLUMNS.length);
  let filled = 0;
  games.forEach(({ fingerprint, rules: spec, daily, again, players }, game) => {
    const rules = indexIn(fingerprints, fingerprint);
    ruleSets[rules] = spec;
    const day = daily ? Date.parse(daily) / DAY_MS : 0;
    players.forEach(({ key, cutShort, total, bonus, boxes }, seat) => {
      const paid = boxes.reduce((/** @type {number} */ mask, points, box) => (points ? mask | (1 << box) : mask), 0);
      const person = indexIn(people, key);
      numbers.set(
        [game, rules, day, Number(again), seat, person, Number(cutShort), total, Number(bonus), paid],
        filled,
      );
      filled += COLUMNS.length;
    });
  });
  return { people: [...people.keys()], ruleSets, packed: new Uint8Array(numbers.buffer) };
}

/**
 * @param {Map<string, number>} indexes gains the key if it is new
 * @param {string} key
 */
function indexIn(indexes, key) {
  const index = indexes.get(key) ?? indexes.size;
  indexes.set(key, index);
  return index;
}
