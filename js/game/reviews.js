import { today } from "../app/clock.js";
import { Refusal } from "../runtime/engine.js";
import { askWithTable } from "../runtime/tables.js";
import { keepPuzzles } from "../storage/collections.js";
import { storedRow } from "../storage/games.js";
import { myName } from "../storage/settings.js";
import { saveSummary } from "../storage/summaries.js";

/**
 * Reviews one of the player's own games, and keeps what that yields: accuracy for the statistics, and puzzles.
 * @param {string} record
 * @param {{solve?: boolean}} [options]
 */
export async function reviewAndKeep(record, options) {
  const request = { op: /** @type {const} */ ("review"), record, today: today(), owner: myName() };
  const { review, summary, puzzles, mistakes } = await askWithTable(request, options);
  if (await saveSummary({ record, summary })) await keepPuzzles(summary.id, puzzles, mistakes);
  return review;
}

/**
 * Gives an accuracy to games that were imported without one, or finished while there was no table.
 * @param {import("../runtime/protocol").Summary[]} games in the order to take them
 * @param {number} most
 * @param {() => boolean} [stopped]
 * @returns {Promise<number>} how many got it
 */
export async function reviewSome(games, most, stopped) {
  const withoutTable = new Set();
  let done = 0;
  for (const { id, fingerprint } of games.filter((game) => !game.reviewed)) {
    if (stopped?.() || done === most) break;
    if (withoutTable.has(fingerprint)) continue;
    try {
      const { record } = await storedRow(id);
      const { summary } = await askWithTable({ op: "review", record, summaryOnly: true }, { solve: false });
      if (await saveSummary({ record, summary })) done++;
    } catch (error) {
      // A damaged game is reported when it is opened; here it just has no accuracy.
      if (error instanceof Refusal && error.code.startsWith("table_")) withoutTable.add(fingerprint);
    }
  }
  return done;
}
