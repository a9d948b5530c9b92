// Undo and redo on the score pad. In a game that ended some time ago, a stray tap must not change the result.

import { describeLastTurn } from "../../game/narration.js";
import { confirmFirst } from "../../ui/confirm.js";
import { sentences, t } from "../../ui/i18n.js";

const FRESH_MS = 10 * 60_000;

export class Undo {
  #session;

  /** @param {Readonly<import("../../game/session.js").Session>} session */
  constructor(session) {
    this.#session = session;
    session.watch((moved) => {
      // With this page of the browser's history, so that it outlasts a reload or a look at the rules, but no new visit.
      const hasEnded = moved && session.view?.over && !session.previous?.over;
      if (hasEnded && session.view?.realDice) history.replaceState({ ended: Date.now() }, "");
    });
  }

  /** @param {"undo" | "redo"} op each tap is one more step, unless the game is over */
  async retrace(op) {
    const { view, revision } = this.#session;
    const isFresh = Date.now() - history.state?.ended < FRESH_MS || (view?.undoesCorrection && revision > 0);
    if (op === "undo" && view?.over && !isFresh && !view.undoesRename && !(await confirmUndo(view))) return;
    this.#session.submit({ op }, { after: view?.over && op === "undo" ? revision : null });
  }
}

/** @param {GameView} view */
function confirmUndo(view) {
  return confirmFirst({
    title: () => t("pad.undoOld"),
    body() {
      if (view.undoesCorrection) return t("pad.undoCorrection");
      return view.undoesLeaving ? t("pad.undoLeaving") : sentences(describeLastTurn(view), t("pad.undoEntry"));
    },
    yes: () => t("pad.undo"),
  });
}
