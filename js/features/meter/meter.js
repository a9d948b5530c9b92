// Keeps each player's chance of winning up to date, and shows none before it may be seen.

import { Refusal } from "../../platform/python/engine.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { settings } from "../../platform/storage/settings.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { gauge, meterButton } from "./display.js";

/** @implements {Addon} */
export class Meter {
  /** @type {Chances | undefined} The latest chances that the player may see. They stay while the next are worked out. */
  shown;
  /** @type {unknown} Why there are no chances. */
  fault;
  /** @type {Chances | undefined} For the game as it is on screen. */
  #answer;
  /** The record of the view on screen. The session's is a move ahead while the dice are in the air. */
  #record = "";
  /** All that the last request depended on, so that it is sent again only when some of that changes. */
  #asked = "";
  #asking = new AbortController();
  #isMarking = false;
  #session;

  /** @param {Turn} turn */
  constructor(turn) {
    const { session } = turn;
    this.turn = turn;
    this.#session = session;
    session.watch(() => (this.#record = session.record));
  }

  /** Why this game has no meter. */
  get unavailable() {
    return this.#session.view?.meter?.unavailable;
  }

  get isOn() {
    const { view, closed, deleted } = this.#session;
    return settings.meter === "on" && this.unavailable === null && !view?.over && !closed && !deleted;
  }

  /** Whether what is shown is for an earlier moment of the game. */
  get isBehind() {
    return this.shown !== this.#answer;
  }

  get waitsForSolve() {
    return Boolean(this.#session.solution?.solving);
  }

  get footer() {
    return this.isOn ? { label: t("meter.row"), cell: (/** @type {number} */ seat) => gauge(this, seat) } : undefined;
  }

  /** @param {{labelled: boolean}} options */
  tool({ labelled }) {
    return meterButton(this, labelled);
  }

  /** A move, a setting, typed dice, the network and the solution's arrival all bear on the chances. */
  drawn() {
    if (!this.isOn || !this.#record) return this.close();
    const { view, draft } = this.turn;
    const question = JSON.stringify([view.moves, draft, Boolean(this.#session.solution?.fault), navigator.onLine]);
    if (question === this.#asked) return void this.#reveal();
    this.#asked = question;
    this.#ask(draft);
  }

  close() {
    this.#asking.abort();
    [this.#asked, this.shown, this.#answer, this.fault] = ["", undefined, undefined, undefined];
  }

  /** A solve that was cancelled or has failed starts again only from here, when the player asks. */
  tryAgain() {
    this.#session.solution?.prepare();
    this.close();
  }

  /** @param {{dice: number[], rerolls: number} | null} typed */
  async #ask(typed) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const unsolved = this.#session.solution?.fault;
    this.#answer = undefined;
    redraw();
    try {
      const options = { background: true, signal, solve: !unsolved };
      const answer = await askSolved({ op: "chances", record: this.#record, ...typed }, options);
      if (!signal.aborted) [this.#answer, this.fault] = [answer, undefined];
    } catch (/** @type {any} */ error) {
      if (!signal.aborted) this.#fail(error.code === "table_unsolved" ? unsolved : error);
    }
    redraw();
  }

  /** Everyone who will see the chances is marked as helped first, so that a reload can't avoid the mark. */
  async #reveal() {
    const session = this.#session;
    if (!this.#answer || !this.isBehind || this.#isMarking || this.turn.selection.tumbling.length) return;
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
