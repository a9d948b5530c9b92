// The rules' solution is fetched, or worked out, as soon as a computer or an add-on may need it, so that neither waits.

import { button, iconButton } from "../ui/controls.js";
import { sentences, t } from "../ui/i18n.js";
import { notice } from "../ui/notices.js";
import { explain } from "../ui/refusals.js";

/** @type {AddonForGame} */
export function solutionPrefetch(turn) {
  const { session, addons } = turn;
  /** @type {unknown} The fault whose notice was closed. */
  let dismissed;
  let [hasAsked, isNewView] = [false, false];
  const need = () => addons.find(({ solutionNeed }) => solutionNeed)?.solutionNeed;
  const isWanted = () => {
    const hasComputer = turn.view.players.some(({ computer, left, standIn }) => (left ? standIn : computer));
    return !turn.view.over && (hasComputer || need());
  };
  session.watch((moved) => {
    isNewView = true;
    // A download is tried again at each move, but a solve that has stopped waits to be asked for.
    if (moved && isWanted() && session.solution?.fault?.code === "table_unreachable") session.solution.prepare();
  });

  const faultNotice = () => {
    const { solution } = session;
    // A stalled computer's status line already tells the fault.
    if (!solution || !isWanted() || turn.computers.fault) return;
    const { fault } = solution;
    const { warning, showsFault } = need() ?? {};
    const label = t(solution.isCancelled ? "solving.again" : "retry");
    const again = fault && button(label, () => solution.prepare(), { kind: "small", testId: "retry-table" });
    if (warning && (fault || solution.solving))
      return notice("notice-table", sentences(warning, fault && explain(fault)), again);
    const isShown = turn.fault || showsFault;
    // A solve is long, so one that has stopped is worth a word before it is needed.
    if (!fault || isShown || fault === dismissed || fault.code.startsWith("table_")) return;
    const close = iconButton("close", t("close"), () => (dismissed = fault));
    return notice("notice-table", explain(fault), [again, close]);
  };

  return {
    drawn() {
      // Warnings that are switched on need it for the very next move. Hints can wait until one is asked for.
      const isDue = hasAsked || isNewView || need()?.warning || need()?.isAwaited;
      isNewView = false;
      // What failed on an earlier screen gets one more try here.
      if (!isDue || !isWanted() || (hasAsked && session.solution?.fault)) return;
      hasAsked = true;
      session.solution?.prepare();
    },
    notice: faultNotice,
    get boardClass() {
      return faultNotice() ? "under-notice" : "";
    },
  };
}
