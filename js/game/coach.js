// The coach at the table: hints on request, and a word before a costly move.

import { html } from "lit-html";
import { announce } from "../app/announcer.js";
import { t } from "../app/i18n.js";
import { adviceList, costInWords, describeAdvice } from "../components/advice.js";
import { confirmFirst } from "../components/dialog.js";
import { Task } from "../components/task.js";
import { askWithTable, solving, tableFaults } from "../runtime/tables.js";
import { settings } from "../storage/settings.js";

/** @import { Advice, Choice } from "../runtime/protocol" */

export class Coach {
  /** @type {Task<Advice>} */
  hint = new Task();
  #session;
  #hand;
  #draft;

  /**
   * @param {Readonly<import("./session.js").Session>} session
   * @param {Readonly<import("./hand.js").Hand>} hand
   * @param {() => {dice: number[], rerolls: number}} draft of a turn at a real table, which isn't in the record yet
   */
  constructor(session, hand, draft) {
    this.#session = session;
    this.#hand = hand;
    this.#draft = draft;
    session.watch((moved) => moved && this.hint.clear());
  }

  get mode() {
    return this.#session.view?.coachAllowed ? settings.coach : "off";
  }

  get isSolving() {
    return solving.has(this.#session.view?.rules.fingerprint ?? "");
  }

  /** Play goes on unwarned while there is no table, and a notice says so. */
  get cannotWarn() {
    return this.mode === "warn" && (this.isSolving || tableFaults.has(this.#session.view?.rules.fingerprint ?? ""));
  }

  get showing() {
    return Boolean(this.hint.value || this.hint.pending || this.hint.error);
  }

  /** Shows the best moves, or puts them away. */
  async toggle() {
    if (this.showing) return this.hint.clear();
    const advice = await this.#refresh();
    if (advice && this.#session.view) announce(describeAdvice(advice, this.#session.view.rules));
  }

  /** Keeps the cost of the player's own choice up to date. */
  async follow() {
    if (!this.showing) return;
    const own = (await this.#refresh())?.own;
    if (own) announce(costInWords(own));
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<boolean>} whether to go ahead
   */
  async allows(choice) {
    const rules = this.#session.view?.rules;
    if (this.mode !== "warn" || this.cannotWarn || !rules) return true;
    const advice = await this.#ask(choice, "warning").catch(() => null);
    const own = advice?.own;
    if (!own?.costly || !advice) return true;
    // The player has left, so the costly move waits for them.
    if (this.#session.closed) return false;
    const anyway = await confirmFirst({
      title: () => t("coach.warning"),
      body: () => html`<p class="lead">${costInWords(own)}</p>${adviceList(advice, rules)}`,
      yes: () => t("coach.anyway"),
      no: () => t("coach.thinkAgain"),
    });
    if (!anyway) this.hint.run(async () => advice);
    return anyway;
  }

  #refresh() {
    const { chosen, held } = this.#hand;
    const choice = chosen ? { box: chosen } : this.#session.may("hold") && held.length ? { held } : null;
    return this.hint.run(() => this.#ask(choice, "hint"));
  }

  /**
   * @param {Choice | null} choice
   * @param {"hint" | "warning"} purpose
   */
  async #ask(choice, purpose) {
    const session = this.#session;
    await session.ready;
    const { record, view } = session;
    const advice = await askWithTable(
      { op: "coach", record, ...this.#draft(), ...choice },
      { solve: purpose === "hint" },
    );
    // The mark is saved before the advice is seen. Advice that was put away or left behind meanwhile never is.
    const unmarked =
      view && !view.players[view.seat].helped && !session.closed && (purpose === "warning" || this.showing);
    if (unmarked && !(await session.submit({ op: "mark_helped", seat: view.seat }, { after: null })))
      throw session.refusal;
    return advice;
  }
}
