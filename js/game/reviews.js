import { today } from "../app/clock.js";
import { askWithTable } from "../runtime/tables.js";
import { addPuzzles } from "../storage/collections.js";
import { saveSummary } from "../storage/games.js";

/**
 * Reviews one of the player's own games, and keeps what that yields: accuracy for the statistics, and puzzles.
 * @param {string} record
 * @param {{solve?: boolean}} [options]
 */
export async function reviewAndKeep(record, options) {
  const { review, summary, puzzles } = await askWithTable({ op: "review", record, today: today() }, options);
  if (await saveSummary({ record, summary })) await addPuzzles(puzzles);
  return review;
}
