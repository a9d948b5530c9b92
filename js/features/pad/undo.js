// Undo and redo on the score pad.

import { narrate } from "../../game/narration.js";
import { confirmFirst } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";

/** In a game that ended longer ago than this, a stray tap on Undo must not change the result. */
const FRESH_MS = 10 * 60_000;

/** In this entry of the browser's history, so that it outlasts a reload or a look at the rules, but not a new visit. */
export function noteEndTime() {
  history.replaceState({ ended: Date.now() }, "");
}

/**
 * Quick taps each take one more step, but not from a finished game.
 * @param {Session} session
 * @param {"undo" | "redo"} op
 */
export async function undoOrRedo(session, op) {
  const { view, revision } = session;
  if (op === "redo" || !view?.over) return session.submit({ op }, { after: null });
  const isFresh = Date.now() - history.state?.ended < FRESH_MS || (view.undoesCorrection && revision > 0);
  const question = {
    title: () => t("pad.undoOld"),
    body: () => narrate(view.undoWarning, view),
    yes: () => t("pad.undo"),
  };
  if (isFresh || !view.undoWarning.length || (await confirmFirst(question)))
    session.submit({ op }, { after: revision });
}
