// The slow part of a turn's advice for the win, which the second worker begins as soon as the turn does.

import { pause } from "../../platform/clock.js";
import { askWithTable } from "../../platform/solutions/solutions.js";

/** An answer that is ready takes a few milliseconds, unless the browser has ended the worker meanwhile. */
const PATIENCE_MS = 600;

export class Forethought {
  /** @type {{stop: AbortController, state: "thinking" | "ready" | "failed"} | undefined} */
  #work;
  #turn = "";
  #session;
  #isWanted;

  /**
   * @param {Readonly<import("../../game/session.js").Session>} session
   * @param {() => boolean} isWanted
   */
  constructor(session, isWanted) {
    this.#session = session;
    this.#isWanted = isWanted;
    session.watch((moved) => {
      const { seat, players = [] } = session.view ?? {};
      const turn = JSON.stringify([seat, players.map(({ filled, total, left }) => [filled, total, left])]);
      // What failed, as it does without a table, is tried again at each move.
      if (turn === this.#turn && !(moved && this.#work?.state === "failed")) return;
      this.#work?.stop.abort();
      [this.#turn, this.#work] = [turn, undefined];
    });
  }

  /** Does nothing if this turn's has begun. */
  async begin() {
    if (this.#work || !this.#isWanted()) return;
    /** @type {{stop: AbortController, state: "thinking" | "ready" | "failed"}} */
    const work = { stop: new AbortController(), state: "thinking" };
    this.#work = work;
    await this.#session.ready;
    const options = { solve: false, aside: true, signal: work.stop.signal };
    work.state = await askWithTable({ op: "think_ahead", record: this.#session.record }, options).then(
      () => "ready",
      () => "failed",
    );
  }

  /**
   * @template T
   * @param {() => Promise<T>} ask a question about this turn, for the second worker
   * @returns {Promise<T | undefined>} its answer, if that can be had without a wait
   */
  async ifReady(ask) {
    if (this.#work?.state !== "ready") return undefined;
    return Promise.race([ask().catch(() => undefined), pause(PATIENCE_MS).then(() => undefined)]);
  }
}
