// The puzzles that come from people's own mistakes, with their progress.

import * as database from "./database.js";
import { announceChange } from "./events.js";
import { isAbsent, isStill } from "./transaction.js";
import { upgradedRows } from "./upgrading.js";

const store = "puzzles";
const keyOf = (/** @type {Puzzle} */ { person, id }) => `${person}/${id}`;

/** @param {string} game its id */
export async function puzzlesFrom(game) {
  return (await upgradedRows(store)).filter((puzzle) => puzzle?.game === game);
}

/**
 * A puzzle that another tab has added or changed meanwhile is left as it is.
 * @param {Puzzle[]} stale to remove
 * @param {Puzzle[]} added
 */
export function replacePuzzles(stale, added = []) {
  return database.write([
    ...stale.map((puzzle) => /** @type {const} */ ({ store, key: keyOf(puzzle), onlyIf: isStill(puzzle) })),
    ...added.map((puzzle) => /** @type {const} */ ({ store, key: keyOf(puzzle), value: puzzle, onlyIf: isAbsent })),
  ]);
}

/**
 * @param {Puzzle} seen
 * @param {Puzzle} value not stored if another tab has answered or dismissed the puzzle meanwhile
 */
export async function changePuzzle(seen, value) {
  const onlyIf = (/** @type {Puzzle | undefined} */ stored) =>
    !stored?.dismissed && (value.dismissed || !(Number(stored?.tries) > seen.tries));
  await database.write([{ store, key: keyOf(seen), value, onlyIf }]);
  announceChange();
}
