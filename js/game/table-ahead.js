// The table is fetched, or solved, as soon as the coach or a computer is in the game, so that neither waits for it.

import { html, nothing } from "lit-html";
import { askWithTable, tableFaults } from "../platform/solutions/solutions.js";
import { button, iconButton, mayPassNextTime } from "../ui/controls.js";
import { redraw } from "../ui/draw.js";
import { sentences, t } from "../ui/i18n.js";
import { explain } from "../ui/refusals.js";

export class TableAhead {
  #asked = false;
  /** @type {unknown} The fault whose notice was closed. */
  #dismissed;
  #turn;

  /** @param {Readonly<import("./turn.js").Turn>} turn */
  constructor(turn) {
    this.#turn = turn;
    turn.session.watch((moved) => {
      // A download is tried again at each move, but solving that was cancelled waits to be asked for.
      if (this.#isWanted && (!this.#asked || (moved && this.#fault?.code === "table_unreachable"))) this.#fetch();
    });
  }

  /** Warnings can be switched on at any moment, and the very next move needs them. */
  followSettings() {
    if (!this.#asked && this.#turn.coach.mode === "warn") this.#fetch();
  }

  /** When the network is back. */
  tryAgain() {
    if (this.#fault && !this.#isCancelled) this.#startAgain();
  }

  /** A hint or a computer's turn reports a missing table itself, but a missing warning would look like approval. */
  notice() {
    const { coach, computers, session } = this.#turn;
    const fault = this.#fault;
    if (session.view?.over) return nothing;
    const label = t(this.#isCancelled ? "solving.again" : "retry");
    const again = button(label, () => this.#startAgain(), { kind: "small", testId: "retry-table" });
    if (coach.cannotWarn) {
      return html`<div class="notice lasting" role="alert" data-testid="notice-table">
        <p>${sentences(t("coach.cannotWarn"), fault && explain(fault))}</p>
        ${fault && mayPassNextTime(fault) ? again : nothing}
      </div>`;
    }
    const isReported = coach.hint.error || computers.fault || session.refusal;
    // A solve is long, so one that has stopped is worth a word before it is needed.
    if (!this.#isWanted || isReported || fault === this.#dismissed || !/^(solve|numpy)_/.test(fault?.code))
      return nothing;
    const dismiss = () => {
      this.#dismissed = fault;
      redraw();
    };
    return html`<div class="notice lasting" role="alert" data-testid="notice-table">
      <p>${explain(fault)}</p>
      ${again} ${iconButton("close", t("close"), dismiss)}
    </div>`;
  }

  get #isWanted() {
    const { session, coach } = this.#turn;
    return coach.mode !== "off" || Boolean(session.view?.players.some(({ computer, standIn }) => computer || standIn));
  }

  get #isCancelled() {
    return this.#fault?.code === "solve_cancelled";
  }

  #startAgain() {
    this.#fetch();
    this.#turn.computers.play();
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
