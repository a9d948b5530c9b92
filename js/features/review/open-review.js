// The review that is on screen. It shows at once what is quick, and then analyses first the turns that are in view.

import { aheadOfOthers, puzzleOptions, saveReview } from "../../platform/reviews/background.js";
import { gameAnalysis } from "../../platform/reviews/turn-analysis.js";
import { settings } from "../../platform/storage/settings.js";
import { redraw } from "../../ui/draw.js";
import { Task } from "../../ui/task.js";
import { Walkthrough } from "./walkthrough.js";

/** A larger sheet's turn could keep the next screen waiting. */
const MOST_BOXES_IN_FRONT = 15;

/** @typedef {Awaited<ReturnType<typeof openReview>>} OpenReview */

/**
 * @param {Saved} game
 * @param {{own: boolean, place: URLSearchParams, stopped: () => boolean}} options
 *   of a game that isn't the player's `own`, nothing outlasts the tab
 */
export async function openReview({ record, view }, { own, place, stopped }) {
  const analysis = await gameAnalysis(record, { area: own ? "localStorage" : "sessionStorage", stopped });
  analysis.prepare(view.rules.spec);
  /** @type {number[]} The turns that the accuracy and the puzzles wait for. */
  let awaited = [];
  const load = async () => {
    const reviewed = await analysis.review({ ...(own && (await puzzleOptions(view.id))), aim: settings.aim });
    ({ awaited } = reviewed);
    if (own) await saveReview(record, reviewed);
    return /** @type {Review} */ (reviewed.review);
  };
  const walkthrough = new Walkthrough(view.rules, await load(), place);
  const isMissing = (/** @type {number} */ turn) => !(turn in analysis.turns);
  const refresh = async () => {
    walkthrough.update(await load());
    redraw();
  };
  /** @type {Map<number, Promise<void>>} */
  const underWay = new Map();
  const isFree = (/** @type {number} */ turn) => isMissing(turn) && !underWay.has(turn);
  /** @type {(turn: number, analyse: (turn: number) => Promise<void>) => Promise<void>} */
  const begin = (turn, analyse) => {
    const work = analyse(turn).finally(() => underWay.delete(turn));
    underWay.set(turn, work);
    return work;
  };
  const analyseWanted = async () => {
    while (walkthrough.review.unanalysed.length && !stopped()) {
      const wanted = [walkthrough.awaited, awaited, walkthrough.review.unanalysed].filter((turns) => turns.length);
      const next = wanted.flat().find(isFree);
      const work = next === undefined ? Promise.all(underWay.values()) : begin(next, analysis.analyse);
      // Nothing new shows until a list is done. The first worker then makes the review, while the second goes on.
      await Promise.all([wanted[0].some(isMissing) || refresh(), work]);
      redraw();
    }
  };
  /** The first worker is idle here. It begins at the game's end, so that each worker reuses its neighbouring turns. */
  const analyseFromTheEnd = async () => {
    while (navigator.hardwareConcurrency > 1 && view.rules.boxes.length <= MOST_BOXES_IN_FRONT && !stopped()) {
      const next = walkthrough.review.unanalysed.findLast(isFree);
      if (next === undefined) return;
      await begin(next, analysis.analyseInFront);
    }
  };
  const analyseTheRest = async () => void (await Promise.all([analyseWanted(), analyseFromTheEnd()]));
  return { walkthrough, turns: analysis.turns, analysing: new Task(() => aheadOfOthers(analyseTheRest())) };
}
