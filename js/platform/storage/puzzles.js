// The puzzles that come from the player's own mistakes, with their progress.

import * as database from "./database.js";
import { isAbsent } from "./transaction.js";

/**
 * Adds a game's puzzles. One that is here already keeps its progress, and a slip since corrected goes.
 * @param {string} game
 * @param {Puzzle[]} puzzles
 * @param {string[]} mistakes the ids of all that the game still has, whoever made them
 */
export async function keepPuzzles(game, puzzles, mistakes) {
  const isStale = (/** @type {Puzzle | undefined} */ each) =>
    each?.game === game && !each.dismissed && !mistakes.includes(each.id);
  const stale = (await database.values("puzzles")).filter(isStale);
  const store = /** @type {const} */ ("puzzles");
  await database.write([
    ...stale.map(({ id }) => ({ store, key: id, onlyIf: isStale })),
    ...puzzles.map((puzzle) => ({ store, key: puzzle.id, value: puzzle, onlyIf: isAbsent })),
  ]);
}

/**
 * @param {Puzzle} seen
 * @param {Puzzle | undefined} value left out if another tab has answered or dismissed the puzzle meanwhile
 */
export function changePuzzle(seen, value) {
  const onlyIf = (/** @type {Puzzle | undefined} */ stored) =>
    !stored?.dismissed && (value?.dismissed || !(Number(stored?.tries) > seen.tries));
  return database.write([{ store: "puzzles", key: seen.id, value, onlyIf }]);
}
