// Reviews that nobody is looking at, for what they yield: accuracy for the statistics, and puzzles.

import { today } from "../clock.js";
import { ask, engineReaches, nullIfRefused, Refusal } from "../python/engine.js";
import * as database from "../storage/database.js";
import { storedRow } from "../storage/games.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { puzzlesFrom, replacePuzzles } from "../storage/puzzles.js";
import { saveSummary } from "../storage/summaries.js";
import { gameAnalysis } from "./turn-analysis.js";

/** In local storage, the ids of the games whose review was begun and not finished. */
const PENDING = "owedReviews";
/** Between two refreshes of a screen that waits for them. */
const REVIEWS_AT_ONE_GO = 40;

/** @type {Map<string, string>} By id, the record that is under review. */
const underWay = new Map();
/** @type {Promise<unknown>} */
let onScreen = Promise.resolve();

/** @type {Set<(id: string) => void>} */
const listeners = new Set();

/**
 * @param {(id: string) => void} listener told when the review that follows a game is over, whatever came of it
 * @returns {() => void} stops the listening
 */
export function onReviewEnded(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {Promise<void>} work on the review that is on screen, which those in the background wait for */
export function aheadOfOthers(work) {
  onScreen = Promise.allSettled([work]);
  return work;
}

/** @param {string} id of a game whose review is to yield puzzles */
export async function puzzleOptions(id) {
  return { today: today(), puzzles: await puzzlesFrom(id) };
}

/**
 * Stores the accuracy and the puzzles of one of the player's own games, if they are final.
 * @param {string} record
 * @param {Reviewed} reviewed
 * @returns {Promise<boolean>} false too if the game has been changed meanwhile
 */
export async function saveReview(record, { summary, awaited, newPuzzles, stalePuzzles }) {
  if (awaited.length || !(await saveSummary({ record, summary }))) return false;
  if (stalePuzzles.length || newPuzzles.length) await replacePuzzles(stalePuzzles, newPuzzles);
  return true;
}

/**
 * Analyses only those turns that the accuracy and the puzzles depend on, and saves these. It solves no house rules.
 * @param {string} record
 * @param {ReviewOptions} request
 * @param {{area?: "localStorage", stopped?: () => boolean}} options
 */
async function reviewAndSave(record, request, options) {
  const analysis = await gameAnalysis(record, { ...options, solve: false });
  for (let wasSlow = false; !options.stopped?.(); wasSlow = true) {
    const reviewed = await analysis.review(request, { background: true });
    if (!reviewed.awaited.length) return (await saveReview(record, reviewed)) ? { wasSlow } : null;
    for (const turn of reviewed.awaited) await onScreen.then(() => analysis.analyse(turn));
  }
  return null;
}

/**
 * Goes on when the player leaves the game, and at the next visit if they close the page. A refusal is not passed on,
 * since the review's own screen shows it.
 * @param {string} id
 * @param {string} record of a finished game
 */
export async function reviewAndKeep(id, record) {
  const stopped = () => underWay.get(id) !== record;
  underWay.set(id, record);
  notePending(id, true);
  try {
    // If the game was renamed meanwhile, nothing is saved and it stays pending.
    if (!(await reviewAndSave(record, await puzzleOptions(id), { area: "localStorage", stopped }))) return;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The next visit may be online.
    if (error.code === "table_unreachable") return;
  } finally {
    if (!stopped()) for (const listener of listeners) listener(id);
  }
  if (!stopped()) dropReview(id);
}

/**
 * For a finished game that is only looked at again. Slow work is not done twice.
 * @param {string} id
 * @param {string} record
 */
export async function reviewIfDue(id, record) {
  const summary = await database.get("finished", id).catch(nullIfRefused);
  if (!summary?.reviewed || summary.players?.length === 1) await reviewAndKeep(id, record);
}

/** @param {string} id of a game whose review is done, or that isn't finished after all */
export function dropReview(id) {
  underWay.delete(id);
  notePending(id, false);
}

/** Those that an earlier visit was closed in the middle of. */
export async function finishPendingReviews() {
  for (const id of Object.keys(readLocal("localStorage", PENDING))) {
    await engineReaches("ready");
    const row = await storedRow(id).catch(nullIfRefused);
    if (!row) dropReview(id);
    else if (!underWay.has(id)) await reviewAndKeep(id, row.record);
  }
}

/** @type {(id: string, isPending: boolean) => void} */
const notePending = (id, isPending) => {
  writeLocal("localStorage", PENDING, { ...readLocal("localStorage", PENDING), [id]: isPending || undefined });
};

/**
 * For games that were imported, or finished while there was no table.
 * @param {Summary[]} due the most wanted first
 * @param {{most?: number, stopped?: () => boolean}} options
 * @returns {Promise<number>} how many were reviewed
 */
export async function reviewSome(due, { most = REVIEWS_AT_ONE_GO, stopped }) {
  const { order, mostSlow } = await ask({
    op: "review_order",
    playerCounts: due.map((game) => game.players.length),
    most,
  });
  const withoutTable = new Set();
  let [done, slow] = [0, 0];
  for (const { id, fingerprint } of order.map((index) => due[index])) {
    if (stopped?.() || done === most || slow === mostSlow) break;
    if (withoutTable.has(fingerprint)) continue;
    try {
      const saved = await reviewAndSave((await storedRow(id)).record, { summaryOnly: true }, { stopped });
      if (saved) done++;
      if (saved?.wasSlow) slow++;
    } catch (error) {
      // A damaged game is reported when it is opened; here it just has no accuracy.
      if (!(error instanceof Refusal)) throw error;
      if (error.code.startsWith("table_")) withoutTable.add(fingerprint);
    }
  }
  return done;
}
