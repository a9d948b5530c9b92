// Plays the computers' turns. Each move is saved first; the pauses only pace how it is shown.

import { PAUSES, pause } from "../platform/clock.js";
import { askWithTable, solving } from "../platform/solutions/solutions.js";
import { settings } from "../platform/storage/settings.js";
import { announce } from "../ui/announcer.js";
import { redraw } from "../ui/draw.js";
import { describeKeep } from "../ui/narration.js";

/** @type {Record<string, number>} */
const BEAT_MS = { slow: 1200, normal: 650, fast: 220, instant: 0 };
const TWO_FRAMES_MS = 34;

export class Computers {
  #session;
  #hand;
  #skipping = false;
  #hasTable = false;
  #isChampionAwake = false;
  #pondering = new AbortController();
  /** @type {unknown} */
  #fault;

  /**
   * @param {Readonly<import("./session.js").Session>} session
   * @param {Readonly<import("./hand.js").Hand>} hand
   */
  constructor(session, hand) {
    this.#session = session;
    this.#hand = hand;
    session.watch((moved) => {
      if (moved) this.#wakeChampion();
      this.play();
    });
  }

  /** Whether a computer is to move, and can't until the rules are solved. */
  get waitsForSolve() {
    return this.#session.may("computer") && solving.has(this.#session.view?.rules.fingerprint ?? "");
  }

  /** Why the computer that is to move has no table. */
  get fault() {
    return this.#session.may("computer") && !this.waitsForSolve ? this.#fault : undefined;
  }

  /** Hurries on to the next person's turn. */
  skip() {
    this.#skipping = true;
  }

  async play() {
    const session = this.#session;
    this.#pondering.abort();
    this.#skipping &&= session.may("computer");
    if (!session.may("computer")) return;
    this.#pondering = new AbortController();
    const [after, { record, view }, { signal }] = [session.revision, session, this.#pondering];
    if (!this.#hasTable && !(await this.#fetchTable())) return;
    // Lets the move that led here be painted, even at the instant pace.
    await pause(TWO_FRAMES_MS);
    // Outside the session's queue too. If the second worker can't be had, the first does the thinking.
    const chosen =
      view?.championChooses &&
      record &&
      (await askWithTable({ op: "ponder", record }, { aside: true, signal }).catch(() => null));
    // Two tabs may both be playing this turn; the one that loses a move just follows.
    if (!session.closed && !signal.aborted)
      session.submit(chosen || { op: "computer" }, { after, quiet: true, stage: (saving) => this.#stage(saving) });
  }

  /** Once the first roll is down, the second worker starts, so that a Champion's first choice doesn't wait for that. */
  #wakeChampion() {
    const { view } = this.#session;
    if (this.#isChampionAwake || !view?.hasChampion || view.over) return;
    this.#isChampionAwake = true;
    askWithTable({ op: "par", rules: view.rules.spec }, { aside: true, solve: false }).catch(() => {});
  }

  /** Outside the session's queue, so that leaving, undoing and news from elsewhere don't wait for a long solve. */
  async #fetchTable() {
    const rules = /** @type {import("../protocol").GameView} */ (this.#session.view).rules.spec;
    this.#fault = undefined;
    redraw();
    try {
      await askWithTable({ op: "par", rules });
      this.#hasTable = true;
    } catch (error) {
      this.#fault = error;
      redraw();
    }
    return this.#hasTable;
  }

  /** @param {Promise<import("../protocol").GameView | null>} saving */
  async #stage(saving) {
    const view = await saving;
    if (!view) return;
    await this.#wait(BEAT_MS[settings.pace]);
    if (!view.dice) {
      this.#hand.choose(view.last?.box ?? null);
      await this.#wait(BEAT_MS[settings.pace]);
    } else if (!this.#hurried) {
      if (this.#session.view?.dice) {
        this.#hand.hold(view.held);
        announce(describeKeep(view));
        await this.#wait(BEAT_MS[settings.pace]);
      }
      if (!this.#hurried) await this.#hand.tumble(view.held, this.#wait(PAUSES.tumble));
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
