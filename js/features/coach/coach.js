// The coach at the table: hints on request, and a word before a costly move.

import { html, nothing } from "lit-html";
import { askWithTable, solving, tableFaults } from "../../platform/solutions/solutions.js";
import { changeSettings, OPTIONS, settings } from "../../platform/storage/settings.js";
import { adviceList, costInWords, describeAdvice } from "../../ui/advice.js";
import { announce } from "../../ui/announcer.js";
import { confirmFirst } from "../../ui/confirm.js";
import { choices } from "../../ui/controls.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { Forethought } from "./prefetch.js";

/** @import { Advice, Choice, Move, Rules } from "../../protocol" */

const NOTICEABLE_MS = 200;

export class Coach {
  /** @type {Task<Advice>} */
  hint = new Task();
  /** Whether a move waits for the verdict for the win, because it looks costly for points. */
  isChecking = false;
  #aim = settings.aim;
  #forethought;
  #session;
  #hand;
  #draft;

  /**
   * @param {Readonly<import("../../game/session.js").Session>} session
   * @param {Readonly<import("../../game/hand.js").Hand>} hand
   * @param {() => {dice: number[], rerolls: number}} draft of a turn at a real table, which isn't in the record yet
   */
  constructor(session, hand, draft) {
    this.#session = session;
    this.#hand = hand;
    this.#draft = draft;
    this.#forethought = new Forethought(session, () => this.#playsForWin && this.mode !== "off" && !this.isSolving);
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

  /** The coach can be switched on, or given another aim, at any moment. */
  followSettings() {
    this.#forethought.begin();
    if (this.#aim === settings.aim) return;
    this.#aim = settings.aim;
    if (this.showing) this.#tell();
  }

  /**
   * @param {Advice} advice
   * @param {Rules} rules
   * @param {(move: Move) => void} onPick
   */
  drawHint(advice, rules, onPick) {
    /** @type {[string, string][]} */
    const options = OPTIONS.aim.map((aim) => [aim, t(`coach.aim.${aim}`)]);
    const group = { name: "hint-aim", legend: t("coach.aim"), options, value: settings.aim };
    return html`${advice.own ? html`<p class="own ${advice.warns ? "costly" : ""}" data-testid="own-cost">${costInWords(advice.own, advice)}</p>` : nothing}
      ${adviceList(advice, rules, onPick)}
      ${this.#session.view?.mayCoachForWin ? choices(group, (aim) => changeSettings({ aim })) : nothing}`;
  }

  /** Shows the best moves, or puts them away. */
  async toggle() {
    if (this.showing) return this.hint.clear();
    await this.#tell();
  }

  /** Keeps the cost of the player's own choice up to date. */
  async follow() {
    if (!this.showing) return;
    const advice = await this.#refresh();
    if (advice?.own) announce(costInWords(advice.own, advice));
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<boolean>} whether to go ahead
   */
  async allows(choice) {
    const session = this.#session;
    const [rules, revision] = [session.view?.rules, session.revision];
    if (this.mode !== "warn" || this.cannotWarn || !rules) return true;
    const advice = await this.#judge(choice).catch(() => null);
    const own = advice?.own;
    // If the game has moved on meanwhile, the queue turns the move down and says why.
    if (!own || !advice.warns || session.revision !== revision) return true;
    // The player has left, so the costly move waits for them.
    if (session.closed) return false;
    const anyway = await confirmFirst({
      title: () => t(advice.stakes.length && !advice.forWin ? "coach.warningForPoints" : "coach.warning"),
      body: () => html`<p class="lead">${costInWords(own, advice)}</p>${adviceList(advice, rules)}`,
      yes: () => t("coach.anyway"),
      no: () => t("coach.thinkAgain"),
    });
    if (!anyway) this.hint.run(async () => advice);
    return anyway;
  }

  get #playsForWin() {
    return settings.aim === "win" && Boolean(this.#session.view?.mayCoachForWin);
  }

  /**
   * A roll doesn't wait for chances that aren't ready, unless the quick verdict would interrupt it anyway.
   * @param {Choice} choice
   */
  async #judge(choice) {
    await this.#session.ready;
    if (!this.#playsForWin) return this.#ask(choice, "warning", "points");
    const quick = await this.#ask(choice, "warning");
    if (quick.exact) return quick;
    if (!quick.warns) return (await this.#forethought.ifReady(() => this.#ask(choice, "warning", "win"))) ?? quick;
    const slow = setTimeout(() => this.#showChecking(true), NOTICEABLE_MS);
    return this.#ask(choice, "warning", "win").finally(() => {
      clearTimeout(slow);
      this.#showChecking(false);
    });
  }

  /** @param {boolean} isChecking */
  #showChecking(isChecking) {
    this.isChecking = isChecking;
    redraw();
  }

  async #tell() {
    const advice = await this.#refresh();
    if (advice && this.#session.view) announce(describeAdvice(advice, this.#session.view.rules));
  }

  #refresh() {
    const { chosen, held } = this.#hand;
    const choice = chosen ? { box: chosen } : this.#session.may("hold") && held.length ? { held } : null;
    return this.hint.run(async () => {
      await this.#session.ready;
      return this.#ask(choice, "hint", this.#playsForWin ? "win" : "points");
    });
  }

  /**
   * @param {Choice | null} choice
   * @param {"hint" | "warning"} purpose
   * @param {"win" | "points"} [aim] without one, the quickest answer: for the win only in the game's last turn
   */
  async #ask(choice, purpose, aim) {
    const session = this.#session;
    const { record, view, revision } = session;
    const advice = await askWithTable(
      { op: "coach", record, ...this.#draft(), ...choice, aim },
      { solve: purpose === "hint", aside: aim === "win" },
    );
    // The mark is saved before the advice is seen. Advice that was put away or left behind meanwhile never is.
    const isSeen = !session.closed && (purpose === "warning" || (this.showing && session.revision === revision));
    const unmarked = view && !session.view?.players[view.seat]?.helped && isSeen;
    if (unmarked && !(await session.submit({ op: "mark_helped", seat: view.seat }, { after: null })))
      throw session.refusal;
    return advice;
  }
}
