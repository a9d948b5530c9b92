// The table is fetched, or solved, as soon as the coach or a computer is in the game, so that neither waits for it.

import { html, nothing } from "lit-html";
import { sentences, t } from "../app/i18n.js";
import { button, mayPassNextTime } from "../components/controls.js";
import { explain } from "../components/refusals.js";
import { askWithTable, tableFaults } from "../runtime/tables.js";

export class TableAhead {
  #asked = false;
  #turn;

  /** @param {Readonly<import("./turn.js").Turn>} turn */
  constructor(turn) {
    this.#turn = turn;
    turn.session.watch((moved) => {
      const { view, coach } = turn;
      const isWanted = coach.mode !== "off" || view.players.some(({ computer, standIn }) => computer || standIn);
      // A download is tried again at each move, but solving that was cancelled waits to be asked for.
      if (isWanted && (!this.#asked || (moved && this.#fault?.code === "table_unreachable"))) this.#fetch();
    });
  }

  /** Warnings can be switched on at any moment, and the very next move needs them. */
  followSettings() {
    if (!this.#asked && this.#turn.coach.mode === "warn") this.#fetch();
  }

  /** After a failure. */
  tryAgain() {
    if (!this.#fault) return;
    this.#fetch();
    this.#turn.computers.play();
  }

  /** A hint or a computer's turn reports a missing table itself, but a missing warning would look like approval. */
  notice() {
    const { coach, session } = this.#turn;
    if (!coach.cannotWarn || session.view?.over) return nothing;
    const fault = coach.isSolving ? undefined : this.#fault;
    return html`<div class="notice" role="alert" data-testid="notice-table">
      <p>${sentences(t("coach.cannotWarn"), fault && explain(fault))}</p>
      ${fault && mayPassNextTime(fault) ? button(t("retry"), () => this.tryAgain(), { kind: "small", testId: "retry-table" }) : nothing}
    </div>`;
  }

  /** @returns {any} */
  get #fault() {
    return tableFaults.get(this.#turn.session.view?.rules.fingerprint ?? "");
  }

  #fetch() {
    const { view } = this.#turn.session;
    if (!view || view.over) return;
    this.#asked = true;
    // `tableFaults` has the reason.
    askWithTable({ op: "par", rules: view.rules.spec }).catch(() => {});
  }
}
