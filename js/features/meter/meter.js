// Keeps each player's chance of winning up to date, and shows none before it may be seen.

import { Refusal } from "../../platform/python/engine.js";
import { askWithTable, solving, tableFaults } from "../../platform/solutions/solutions.js";
import { settings } from "../../platform/storage/settings.js";
import { redraw } from "../../ui/draw.js";

/** @import { Chances } from "../../protocol" */

export class Meter {
  /** @type {Chances | undefined} The last that could be shown. It stays while the next is worked out. */
  shown;
  /** @type {unknown} Why there are no chances. */
  fault;
  /** @type {Chances | undefined} For the game as it is on screen. */
  #answer;
  /** That of the view on screen. The session's own is a move ahead while the dice are in the air. */
  #record = "";
  /** Names what was last asked. */
  #asked = "";
  #asking = new AbortController();
  #isMarking = false;
  #session;
  #hand;
  #pad;

  /**
   * @param {Readonly<import("../../game/session.js").Session>} session
   * @param {Readonly<import("../../game/hand.js").Hand>} hand
   * @param {Readonly<import("../pad/entry.js").Pad>} pad
   */
  constructor(session, hand, pad) {
    this.#session = session;
    this.#hand = hand;
    this.#pad = pad;
    session.watch(() => {
      this.#record = session.record;
    });
  }

  /** Why this game has no meter. A view that an older release stored doesn't say. */
  get bar() {
    return this.#session.view?.meter?.bar;
  }

  get isOn() {
    const { view, closed, deleted } = this.#session;
    return settings.meter === "on" && this.bar === null && !view?.over && !closed && !deleted;
  }

  /** Whether what is shown is for an earlier moment of the game. */
  get isBehind() {
    return this.shown !== this.#answer;
  }

  get waitsForSolve() {
    return solving.has(this.#fingerprint);
  }

  get #fingerprint() {
    return this.#session.view?.rules.fingerprint ?? "";
  }

  /** After every drawing, since a move, a setting, typed dice and a table's arrival all bear on it. */
  follow() {
    if (!this.isOn || !this.#record) return this.stop();
    const { view } = this.#session;
    const pad = this.#pad;
    const isTyped = view?.realDice && !pad.everyRoll && pad.correcting === null && pad.hasDice;
    const typed = isTyped ? { dice: pad.entry.faces, rerolls: pad.rerolls } : {};
    const question = JSON.stringify([view?.moves, typed, tableFaults.has(this.#fingerprint)]);
    if (question === this.#asked) return void this.#reveal();
    this.#asked = question;
    this.#ask(typed);
  }

  stop() {
    this.#asking.abort();
    [this.#asked, this.shown, this.#answer, this.fault] = ["", undefined, undefined, undefined];
  }

  /** On request, which alone starts a solve again that was cancelled or has failed. */
  tryAgain() {
    const rules = this.#session.view?.rules.spec;
    if (!this.fault || !rules) return;
    // `follow` meets the same fault, if there still is one.
    askWithTable({ op: "par", rules }).catch(() => {});
    this.stop();
    redraw();
  }

  /** When the network is back. */
  reconnect() {
    if (/** @type {any} */ (this.fault)?.code === "table_unreachable") this.tryAgain();
  }

  /** @param {{dice?: number[], rerolls?: number}} typed */
  async #ask(typed) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const tableFault = tableFaults.get(this.#fingerprint);
    this.#answer = undefined;
    redraw();
    try {
      const options = { aside: true, signal, solve: !tableFault };
      const answer = await askWithTable({ op: "chances", record: this.#record, ...typed }, options);
      if (!signal.aborted) [this.#answer, this.fault] = [answer, undefined];
    } catch (/** @type {any} */ error) {
      if (!signal.aborted) this.#fail(error.code === "table_unsolved" ? tableFault : error);
    }
    redraw();
  }

  /** As with the coach, the marks are saved before the help is seen. */
  async #reveal() {
    const session = this.#session;
    if (!this.#answer || !this.isBehind || this.#isMarking || this.#hand.tumbling.length) return;
    const [seat] = (this.#answer.helps && session.view?.meter?.toMark) || [];
    if (seat === undefined) {
      this.shown = this.#answer;
    } else {
      this.#isMarking = true;
      const before = session.view?.moves;
      await session.submit({ op: "mark_helped", seat }, { after: null, quiet: true });
      this.#isMarking = false;
      // If another tab has moved first, there is a new question, and the mark is tried again with its answer.
      const isUnmarked = session.view?.meter?.toMark.includes(seat);
      if (isUnmarked && session.view?.moves === before) this.#fail(session.refusal ?? new Refusal("moved_elsewhere"));
    }
    redraw();
  }

  /** @param {unknown} fault */
  #fail(fault) {
    [this.shown, this.#answer, this.fault] = [undefined, undefined, fault];
  }
}
