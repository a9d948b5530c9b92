// The day's drills and the puzzles that are due, as one row of the home screen.

import { html, nothing } from "lit-html";
import { onNewDay, PAUSES, pause } from "../../platform/clock.js";
import { ask, engineStatus, nullIfRefused, onEngineStatus } from "../../platform/python/engine.js";
import { onReviewEnded, reviewSome } from "../../platform/reviews/background.js";
import { recentGames } from "../../platform/reviews/recent-play.js";
import * as database from "../../platform/storage/database.js";
import { playerKey } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { LONG_HISTORY } from "../../platform/storage/history.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { onLeaving, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { drillMarks, dueInWords } from "./marks.js";
import { storedPuzzles } from "./stored.js";

export function drillsCard() {
  const isHere = stillHere();
  let isReviewing = false;
  /** @param {Summary[]} due games that were imported, or that an older release reviewed */
  const catchUp = async (due) => {
    if (isReviewing || !due.length) return;
    isReviewing = true;
    const done = await reviewSome(due, { stopped: () => !isHere() }).catch(nullIfRefused);
    isReviewing = false;
    if (done && isHere()) loaded.run();
  };
  /** @type {Task<Drills | null>} */
  const loaded = new Task(() => load(isHere, catchUp)).rerunOn(onGamesChanged, onNewDay, onReviewEnded);
  onLeaving(onEngineStatus(({ phase }) => phase === "ready" && loaded.run()));
  return () => {
    const drills = loaded.value;
    if (!drills?.leak && !drills?.due) return nothing;
    const words = drills.leak
      ? html`<span class="two-lines">${t("drills.on", { theme: t(`theme.${drills.leak.theme}`) })}
          <small>${drills.results.length < drills.count ? dueInWords(drills) || t("drills.aDay", drills) : t("drills.done")}</small></span>
        ${drillMarks(drills)}`
      : dueInWords(drills);
    return html`<a data-testid="drills" href="#/practice">${icon("target")}${words}${icon("next")}</a>`;
  };
}

/**
 * Null while Python is starting: a request made then would be ahead of the first roll in its queue.
 * @param {() => boolean} isHere
 * @param {(due: Summary[]) => unknown} catchUp
 */
async function load(isHere, catchUp) {
  if (engineStatus().phase !== "ready") return null;
  const finished = await database.count("finished");
  // Reading so many would hold up a player who goes straight to a game.
  await pause(finished > LONG_HISTORY ? PAUSES.headStart : 0);
  const hasAny = finished || (await database.count("puzzles"));
  if (!hasAny || !isHere()) return null;
  const { rated, due } = await recentGames(playerKey());
  const drills = await ask({ op: "drills", ...(await storedPuzzles(rated)) });
  catchUp(due);
  return drills;
}
