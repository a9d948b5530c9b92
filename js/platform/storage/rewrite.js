// Long work on what is stored, such as an import, while other tabs play on. Python says what to write.

import { Refusal } from "../python/engine.js";
import * as database from "./database.js";
import { announceChange } from "./events.js";
import { changesFor, unchanged } from "./games.js";
import { accuracyOf } from "./summaries.js";
import { changesTo, isStill } from "./transaction.js";

const TRIES = 8;
/** The stores that an export holds besides the games. */
export const LISTS = /** @type {const} */ (["houseRules", "puzzles", "replies", "dailies", "setAside"]);

/** @typedef {database.Rows<"games" | "finished" | ListName>} Snapshot */

/**
 * Writes all that `plan` gives, if each row that it changes is still as it was read. Otherwise `plan` runs again.
 * @template {Rewritten} Plan
 * @param {(stores: Snapshot) => Promise<Plan>} plan
 */
export async function rewrite(plan) {
  for (let tries = 0; tries < TRIES; tries++) {
    const { stores, fault } = await database.snapshot(["games", "finished", ...LISTS]);
    if (fault) throw fault;
    const planned = await plan(stores);
    const rows = LISTS.flatMap((name) => changesTo(name, planned.rows[name] ?? {}));
    const guards = [
      ...planned.games.map(({ summary: { id } }) => unchanged(id, stores.games[id]?.record)),
      ...rows.map(({ store, key }) => ({ store, key, holds: isStill(stores[store][key]) })),
    ];
    if (!(await database.commit([...planned.games.flatMap(changesFor), ...rows], guards))) continue;
    announceChange();
    return planned;
  }
  throw new Refusal("changed_elsewhere");
}

/**
 * Gives a step for a `plan`. When that runs again, only the batches with a game that has changed are done again.
 * @template {GameId} Game
 * @template Outcome
 * @param {Game[][]} batches
 * @param {(known: KnownGames["known"], games: Game[]) => Promise<Outcome[]>} work
 * @param {(progress: number) => void} [onProgress]
 */
export function inBatches(batches, work, onProgress) {
  /** @type {{records: unknown[], outcomes: Outcome[]}[]} */
  const done = [];
  return async (/** @type {Snapshot} */ stores) => {
    for (const [index, games] of batches.entries()) {
      const records = games.map(({ id }) => stores.games[id]?.record);
      if (done[index] && isStill(done[index].records)(records)) continue;
      const known = Object.fromEntries(games.map(({ id }) => [id, ourCopy(stores, id)]));
      done[index] = { records, outcomes: await work(known, games) };
      onProgress?.((index + 1) / batches.length);
    }
    return done.flatMap(({ outcomes }) => outcomes);
  };
}

/** @type {(stores: Snapshot, id: string) => GameText | null} */
const ourCopy = ({ games, finished }, id) => {
  const text = typeof games[id]?.record === "string" ? games[id].record : JSON.stringify(games[id]);
  return id in games ? { text, accuracy: accuracyOf(finished[id]) } : null;
};
