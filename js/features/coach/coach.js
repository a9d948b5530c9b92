// The coach during a game: hints on request, and a word before a costly move.

import { askSolved } from "../../platform/solutions/solutions.js";
import { changeSettings, settings } from "../../platform/storage/settings.js";
import { costInWords, describeAdvice } from "../../ui/advice.js";
import { announce } from "../../ui/announcer.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { checkingNote, confirmCostly, confirmUnchecked, hintButton, hintPanel } from "./display.js";

const NOTICEABLE_MS = 200;

/** @implements {Addon} */
export class Coach {
  /** @type {Task<Advice>} */
  hint = new Task();
  /** @type {AbortController | undefined} Set while a move has noticeably been waiting for its verdict. */
  checking;
  /** Whether asking for the hint on show is what switched the coach on. */
  isFirstHint = false;
  #aim = settings.aim;
  /** Whether the player has chosen to play on unwarned until the rules' solution is here. */
  #goesUnchecked = false;
  /** The turn whose slow advice the background worker was last asked to get ready. */
  #prefetched = { turn: "", stop: new AbortController() };

  /** @param {Turn} turn */
  constructor(turn) {
    this.turn = turn;
    turn.session.watch((moved) => moved && this.hint.clear());
  }

  get mode() {
    const { coachAllowed, players, seat } = this.turn.view;
    if (!coachAllowed) return "off";
    return settings.coach === "off" && players[seat].hints ? "hint" : settings.coach;
  }

  get showing() {
    return Boolean(this.hint.value || this.hint.pending || this.hint.error);
  }

  get mayAsk() {
    const { session, showsOwnDice } = this.turn;
    return session.may("coach") && showsOwnDice && !session.closed;
  }

  get advice() {
    return this.hint.value;
  }

  get solutionNeed() {
    if (this.mode === "off") return null;
    const warning = this.mode === "warn" ? t("coach.cannotWarn") : "";
    return { warning, showsFault: Boolean(this.hint.error), isAwaited: this.hint.pending };
  }

  get boardClass() {
    return this.showing ? "coached" : "";
  }

  turnButton() {
    return hintButton(this);
  }

  /** @param {string} explained */
  status(explained) {
    return this.checking ? checkingNote(this.checking) : this.showing && hintPanel(this, explained);
  }

  /** The coach can be switched on or off, or given another aim, at any moment. */
  drawn() {
    if (this.mode === "off" && this.showing) this.hint.clear();
    this.#prefetch();
    if (this.#aim === settings.aim) return;
    this.#aim = settings.aim;
    if (this.showing) this.#tell();
  }

  close() {
    this.hint.clear();
  }

  onOtherDice() {
    this.hint.clear();
  }

  /** Keeps the cost of the player's own choice up to date. */
  async onChoice() {
    if (!this.showing) return;
    const advice = await this.#refresh();
    if (advice?.own) announce(costInWords(advice.own, advice));
  }

  /** Shows the best moves, or puts them away. If something else is being read in their place, it makes way. */
  toggle() {
    const wasCovered = this.turn.isReading;
    this.turn.stopReading();
    if (!this.showing) {
      this.isFirstHint = this.mode === "off";
      if (this.isFirstHint) changeSettings({ coach: "hint" });
      this.#tell();
    } else if (!wasCovered) this.hint.clear();
  }

  /**
   * With warnings on, no move goes unchecked unless the player has chosen so.
   * @param {Choice} choice
   */
  async allows(choice) {
    const { session } = this.turn;
    // The choice to go unchecked holds only while a notice says that there are no warnings.
    this.#goesUnchecked &&= Boolean(session.solution?.fault || session.solution?.solving);
    if (this.mode !== "warn" || this.#goesUnchecked) return true;
    // An earlier refusal would hide that the move is being checked.
    session.forgetRefusal();
    const { revision } = session;
    const { advice, fault } = await this.#check(choice);
    // If the game has moved on meanwhile, the session turns the move down and says why.
    if (session.revision !== revision || !(fault || advice?.warns)) return true;
    // The player has left the screen and can't be asked, so the move is not made.
    if (session.closed) return false;
    if (!advice) {
      this.#goesUnchecked = await confirmUnchecked(fault, session.solution);
      return this.#goesUnchecked;
    }
    const anyway = await confirmCostly(advice, this.turn.view.rules);
    if (!anyway) this.hint.run(async () => advice);
    return anyway;
  }

  /**
   * @param {Choice} choice
   * @returns {Promise<{advice?: Advice, fault?: unknown}>} neither if the player would not wait for it
   */
  async #check(choice) {
    const checking = new AbortController();
    const timer = setTimeout(() => {
      this.checking = checking;
      redraw();
    }, NOTICEABLE_MS);
    const skipped = new Promise((resolve) => checking.signal.addEventListener("abort", () => resolve(undefined)));
    try {
      return { advice: await Promise.race([this.#verdict(choice, checking.signal), skipped]) };
    } catch (fault) {
      return checking.signal.aborted ? {} : { fault };
    } finally {
      clearTimeout(timer);
      this.checking = undefined;
      redraw();
    }
  }

  /**
   * @param {Choice} choice
   * @param {AbortSignal} signal
   */
  async #verdict(choice, signal) {
    await this.turn.session.ready;
    const isSeen = () => !signal.aborted;
    // Without an aim the answer is quick, and in a game's last turn it is already the one for the win.
    const quick = await this.#ask(choice, this.#playsForWin ? undefined : "points", { solve: false, signal }, isSeen);
    if (!this.#playsForWin || quick.exact) return quick;
    return this.#ask(choice, "win", { solve: false, awaited: true, signal }, isSeen);
  }

  get #playsForWin() {
    return settings.aim === "win" && this.turn.view.mayCoachForWin;
  }

  /** The slow part of advice for the win is the same all through a turn, so it is begun as soon as the turn is. */
  #prefetch() {
    const { session, view } = this.turn;
    const turn = JSON.stringify([view.seat, view.players.map(({ filled, left }) => [filled, left])]);
    if (turn === this.#prefetched.turn) return;
    this.#prefetched.stop.abort();
    if (!this.#playsForWin || this.mode === "off" || !session.record || !session.solution?.isLoaded) return;
    this.#prefetched = { turn, stop: new AbortController() };
    const options = { background: true, signal: this.#prefetched.stop.signal };
    // If this fails, the advice itself meets the same fault and reports it.
    askSolved({ op: "prefetch_advice", record: session.record }, options).catch(() => {});
  }

  async #tell() {
    const advice = await this.#refresh();
    if (advice) announce(describeAdvice(advice, this.turn.view.rules));
  }

  #refresh() {
    const { session, selection } = this.turn;
    const { chosen, held } = selection;
    const choice = chosen ? { box: chosen } : session.may("hold") && held.length ? { held } : null;
    return this.hint.run(async () => {
      await session.ready;
      const { revision } = session;
      const isSeen = () => this.showing && session.revision === revision;
      return this.#ask(choice, this.#playsForWin ? "win" : "points", {}, isSeen);
    });
  }

  /**
   * The player is marked as helped before they see the advice, and not if they never will.
   * @param {Choice | null} choice
   * @param {"win" | "points" | undefined} aim
   * @param {import("../../platform/solutions/solutions.js").Options} options
   * @param {() => boolean} isSeen
   */
  async #ask(choice, aim, options, isSeen) {
    const { session, draft, view } = this.turn;
    const request = { op: /** @type {const} */ ("coach"), record: session.record, ...draft, ...choice, aim };
    const advice = await askSolved(request, { ...options, background: aim === "win" });
    const isUnmarked = !this.turn.view.players[view.seat]?.helped && !session.closed && isSeen();
    if (isUnmarked && !(await session.submit({ op: "mark_helped", seat: view.seat }, { after: null })))
      throw session.refusal;
    return advice;
  }
}
