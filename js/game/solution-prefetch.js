// The rules' solution is fetched, or worked out, as soon as a computer or an add-on may need it, so that neither waits.

import { html, nothing } from "lit-html";
import { button, iconButton } from "../ui/controls.js";
import { redraw } from "../ui/draw.js";
import { sentences, t } from "../ui/i18n.js";
import { explain } from "../ui/refusals.js";

export class SolutionPrefetch {
  /** @type {unknown} The fault whose notice was closed. */
  #dismissed;
  #hasAsked = false;
  #turn;

  /** @param {Turn} turn */
  constructor(turn) {
    this.#turn = turn;
    const { session } = turn;
    session.watch((moved) => {
      // A download is tried again at each move, but a solve that has stopped waits to be asked for.
      if (moved && this.#isWanted && session.solution?.fault?.code === "table_unreachable") session.solution.prepare();
    });
  }

  /** After every drawing, since the coach can be switched on at any moment. */
  follow() {
    const { solution } = this.#turn.session;
    // What failed on an earlier screen gets one more try here.
    if (!this.#isWanted || (this.#hasAsked && solution?.fault)) return;
    this.#hasAsked = true;
    solution?.prepare();
  }

  notice() {
    const { addons, session } = this.#turn;
    const { solution } = session;
    if (!solution || !this.#isWanted) return nothing;
    const { fault } = solution;
    const label = t(solution.isCancelled ? "solving.again" : "retry");
    const again = fault && button(label, () => solution.prepare(), { kind: "small", testId: "retry-table" });
    const warning = addons.find(({ withoutSolution }) => withoutSolution)?.withoutSolution;
    if (warning && (fault || solution.solving)) return notice(sentences(warning, fault && explain(fault)), again);
    const isShown = this.#turn.fault || this.#turn.computers.fault || addons.some(({ showsFault }) => showsFault);
    // A solve is long, so one that has stopped is worth a word before it is needed.
    if (!fault || isShown || fault === this.#dismissed || fault.code.startsWith("table_")) return nothing;
    const dismiss = () => {
      this.#dismissed = fault;
      redraw();
    };
    return notice(explain(fault), [again, iconButton("close", t("close"), dismiss)]);
  }

  get #isWanted() {
    const { view, addons } = this.#turn;
    const hasComputer = view.players.some(({ computer, left, standIn }) => (left ? standIn : computer));
    return !view.over && (hasComputer || addons.some(({ wantsSolution }) => wantsSolution));
  }
}

/**
 * @param {string} text
 * @param {unknown} buttons
 */
function notice(text, buttons) {
  return html`<div class="notice lasting" role="alert" data-testid="notice-table"><p>${text}</p>${buttons}</div>`;
}
