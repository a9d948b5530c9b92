// The review that is on screen. It shows at once what is quick, and then analyses first the turns that are in view.

import { aheadOfOthers, puzzleOptions, saveReview } from "../../platform/reviews/background.js";
import { gameAnalysis } from "../../platform/reviews/turn-analysis.js";
import { settings } from "../../platform/storage/settings.js";
import { redraw } from "../../ui/draw.js";
import { Task } from "../../ui/task.js";
import { Walkthrough } from "./walkthrough.js";

/** @typedef {Awaited<ReturnType<typeof openReview>>} OpenReview */

/**
 * @param {Saved} game
 * @param {{own: boolean, place: URLSearchParams, stopped: () => boolean}} options
 *   of a game that isn't the player's `own`, nothing outlasts the tab
 */
export async function openReview({ record, view }, { own, place, stopped }) {
  const analysis = await gameAnalysis(record, { area: own ? "localStorage" : "sessionStorage", stopped });
  const load = async () => {
    const reviewed = await analysis.review({ ...(own && (await puzzleOptions(view.id))), aim: settings.aim });
    if (own) await saveReview(record, reviewed);
    return /** @type {Review} */ (reviewed.review);
  };
  const walkthrough = new Walkthrough(view.rules, await load(), place, own ? "mistake" : "move");
  const analyseTheRest = async () => {
    while (walkthrough.review.unanalysed.length && !stopped()) {
      const wanted = walkthrough.awaited.length ? walkthrough.awaited : walkthrough.review.unanalysed;
      const next = wanted.find((turn) => !(turn in analysis.turns));
      if (next === undefined) walkthrough.update(await load());
      else await analysis.analyse(next);
      redraw();
    }
  };
  return { walkthrough, turns: analysis.turns, analysing: new Task(() => aheadOfOthers(analyseTheRest())) };
}
