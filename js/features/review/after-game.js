// A game that has ended is reviewed in the background, and its result leads to that review.

import { dropReview, reviewAndKeep, reviewIfDue } from "../../platform/reviews/background.js";
import { linkButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";

/** @type {AddonForGame} */
export function reviewAfterGame(turn) {
  const { session } = turn;
  session.watch((moved) => {
    const { id, over } = turn.view;
    if (over) (moved ? reviewAndKeep : reviewIfDue)(id, session.record);
    else if (moved && session.happened("reopened")) dropReview(id);
  });
  return {
    lastSteps: ({ id }) =>
      turn.parts.onlyWatches ? [] : [(kind) => linkButton(t("review"), `review/${id}`, { kind, testId: "review" })],
  };
}
