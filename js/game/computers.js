// Plays the computers' turns. Each move is saved first; the pauses only pace how it is shown.

import { PAUSES, pause } from "../platform/clock.js";
import { askSolved } from "../platform/solutions/solutions.js";
import { settings } from "../platform/storage/settings.js";
import { announce } from "../ui/announcer.js";
import { describeKeep } from "./narration.js";

/** @type {Record<string, number>} */
const BEAT_MS = { slow: 1100, normal: 500, fast: 180, instant: 0 };
const TWO_FRAMES_MS = 34;

export class Computers {
  #session;
  #selection;
  #skipping = false;
  #isChampionAwake = false;
  #thinking = new AbortController();

  /** @param {Turn} turn */
  constructor({ session, selection }) {
    this.#session = session;
    this.#selection = selection;
    session.watch((moved) => {
      if (moved) this.#wakeChampion();
      this.play();
    });
  }

  /** Whether a computer is to move, and can't until the rules are solved. */
  get waitsForSolve() {
    return this.#session.may("computer") && Boolean(this.#session.solution?.solving);
  }

  /** Why the computer that is to move can't. */
  get fault() {
    return this.#session.may("computer") ? (this.#session.refusal ?? this.#session.solution?.fault) : undefined;
  }

  /** Hurries on to the next person's turn. */
  skip() {
    this.#skipping = true;
    this.#selection.throwing.hurry();
  }

  async play() {
    const session = this.#session;
    this.#thinking.abort();
    this.#skipping &&= session.may("computer");
    if (!session.may("computer")) return;
    this.#thinking = new AbortController();
    const [after, { record, view }, { signal }] = [session.revision, session, this.#thinking];
    // Outside the session's queue, so that leaving and news from elsewhere don't wait for a long solve.
    session.solution?.prepare();
    await session.solution?.loaded;
    // Lets the move that led here be painted, even at the instant pace.
    await pause(TWO_FRAMES_MS);
    // If the background worker can't be had, the request `computer` has the first one do the thinking.
    const chosen =
      view?.championChooses &&
      record &&
      (await askSolved({ op: "champion_move", record }, { background: true, signal }).catch(() => null));
    // Two tabs may both be playing this turn; the one that loses a move just follows.
    if (!session.closed && !signal.aborted)
      session.submit(chosen || { op: "computer" }, { after, quiet: true, animate: (saving) => this.#animate(saving) });
  }

  /** Once the first roll is down, the background worker starts, so that a Champion's first choice doesn't wait for that. */
  #wakeChampion() {
    const { view } = this.#session;
    if (this.#isChampionAwake || !view?.hasChampion || view.over) return;
    this.#isChampionAwake = true;
    askSolved({ op: "par", rules: view.rules.spec }, { background: true, solve: false }).catch(() => {});
  }

  /** @param {Promise<GameView | null>} saving */
  async #animate(saving) {
    const view = await saving;
    if (!view) return;
    // After an entry, its points land before the cup covers the sheet.
    const beats = PAUSES.flight && this.#session.happened("written") ? 2 : 1;
    await this.#wait(beats * BEAT_MS[settings.pace]);
    if (!view.dice) {
      this.#selection.choose(view.last?.box ?? null);
      await this.#wait(BEAT_MS[settings.pace]);
    } else if (!this.#hurried) {
      if (this.#session.view?.dice) {
        this.#selection.hold(view.held);
        announce(describeKeep(view));
        await this.#wait(BEAT_MS[settings.pace]);
      }
      if (!this.#hurried) await this.#selection.tumble(view.held, saving);
    }
  }

  get #hurried() {
    return this.#skipping || settings.pace === "instant" || this.#session.closed || document.hidden;
  }

  /** @param {number} milliseconds */
  async #wait(milliseconds) {
    const until = performance.now() + milliseconds;
    while (!this.#hurried && performance.now() < until) await pause(30);
  }
}
