// Reviews that nobody is looking at, for what they yield: accuracy for the statistics, and puzzles.

import { today } from "../clock.js";
import { engineReaches, Refusal } from "../python/engine.js";
import * as database from "../storage/database.js";
import { storedRow } from "../storage/games.js";
import { keepPuzzles } from "../storage/puzzles.js";
import { myName } from "../storage/settings.js";
import { saveSummary } from "../storage/summaries.js";
import { noteOwedReview, owedReviews } from "./stored.js";
import { Weighing } from "./turn-analysis.js";

// A game with rivals takes as long as dozens without, and whoever waits should see progress.
const SLOW_GAMES_AT_ONCE = 3;

/** @type {Map<string, string>} By id, the record that is under review. */
const underWay = new Map();

/**
 * Keeps what the review of one of the player's own games yields, if that is final.
 * @param {string} record
 * @param {Reviewed} reviewed
 * @returns {Promise<boolean>} false too if the game has been changed meanwhile
 */
export async function keepFindings(record, { summary, awaited, puzzles, mistakes }) {
  if (awaited.length || !(await saveSummary({ record, summary }))) return false;
  await keepPuzzles(summary.id, puzzles, mistakes);
  return true;
}

/**
 * Goes on when the player leaves the game, and at the next visit if they close the page. It never rejects: house
 * rules aren't solved unasked, and the review's own screen shows any fault.
 * @param {string} id
 * @param {string} record of a finished game
 */
export async function reviewAndKeep(id, record) {
  const stopped = () => underWay.get(id) !== record;
  underWay.set(id, record);
  noteOwedReview(id, true);
  try {
    const weighing = await Weighing.of(record, "localStorage");
    const found = await weighing.settle({ today: today(), owner: myName() }, { solve: false, stopped });
    // A game that was renamed meanwhile is still owed its review.
    if (!found || !(await keepFindings(record, found))) return;
  } catch (error) {
    // The next visit may be online.
    if (error instanceof Refusal && error.code === "table_unreachable") return;
  }
  if (!stopped()) noteOwedReview(id, false);
}

/**
 * For a finished game that is only looked at again. Slow work is not done twice.
 * @param {string} id
 * @param {string} record
 */
export async function reviewIfDue(id, record) {
  const summary = await database.get("finished", id).catch(() => null);
  if (!summary?.reviewed || summary.players?.length === 1) await reviewAndKeep(id, record);
}

/** @param {string} id of a game that is no longer finished */
export function dropReview(id) {
  underWay.delete(id);
  noteOwedReview(id, false);
}

/** Those that an earlier visit was closed in the middle of. */
export async function finishOwedReviews() {
  for (const id of owedReviews()) {
    await engineReaches("ready");
    const row = await storedRow(id).catch(() => null);
    if (!row) dropReview(id);
    else if (!underWay.has(id)) await reviewAndKeep(id, row.record);
  }
}

/**
 * Gives an accuracy to games that were imported without one, or finished while there was no table.
 * @param {Summary[]} games in the order to take them, but that of each `most` the solo ones come first
 * @param {number} most
 * @param {() => boolean} [stopped]
 * @returns {Promise<number>} how many got it
 */
export async function reviewSome(games, most, stopped) {
  const due = games.filter((game) => !game.reviewed);
  const isEarlySolo = (/** @type {Summary} */ game, /** @type {number} */ at) => at < most && game.players.length === 1;
  const withoutTable = new Set();
  let [done, slow] = [0, 0];
  for (const { id, fingerprint } of new Set([...due.filter(isEarlySolo), ...due])) {
    if (stopped?.() || done === most || slow === SLOW_GAMES_AT_ONCE) break;
    if (withoutTable.has(fingerprint)) continue;
    try {
      const { record } = await storedRow(id);
      const weighing = await Weighing.of(record);
      const found = await weighing.settle({ summaryOnly: true }, { solve: false, stopped });
      if (!found || !(await saveSummary({ record, summary: found.summary }))) continue;
      done++;
      if (weighing.hasWorked) slow++;
    } catch (error) {
      // A damaged game is reported when it is opened; here it just has no accuracy.
      if (error instanceof Refusal && error.code.startsWith("table_")) withoutTable.add(fingerprint);
    }
  }
  return done;
}
