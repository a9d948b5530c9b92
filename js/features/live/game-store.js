// A session's game at a live table, where the room keeps it.

import { Refusal } from "../../platform/python/engine.js";
import { askWithTable } from "../../platform/solutions/solutions.js";

/** @import { Keeper } from "../../game/session.js" */

/** @implements {Keeper} */
export class LiveSeat {
  deleted = false;
  #room;
  #game;

  /**
   * @param {import("./room.js").Room} room
   * @param {import("../../protocol").LiveGame} game
   */
  constructor(room, game) {
    this.#room = room;
    this.#game = game;
  }

  get record() {
    return this.#game.record;
  }

  /** @param {(view: import("../../protocol").GameView) => void} sketch */
  async open(sketch) {
    sketch(this.#game.view);
    return this.#game.view;
  }

  /** @param {() => void} listener */
  onNews(listener) {
    return this.#room.watch(() => this.#room.game !== this.#game && listener());
  }

  /**
   * @param {import("../../protocol").MoveRequest} move
   * @returns {ReturnType<Keeper["save"]>}
   */
  async save(move) {
    const { view } = this.#game;
    try {
      await this.#room.act({ ...move, after: view.moves });
    } catch (error) {
      const code = error instanceof Refusal && error.code;
      if (code === "live_moved_on") return null;
      if (code !== "table_needed") throw error;
      // Outside the room's queue, so that messages go on arriving while it is fetched or solved.
      await askWithTable({ op: "par", rules: view.rules.spec });
      return this.save(move);
    }
    return (await this.newer()) ?? view;
  }

  async newer() {
    const game = this.#room.game;
    if (!game || game === this.#game || game.view.id !== this.#game.view.id) return null;
    this.#game = game;
    return game.view;
  }

  overtaken() {
    return new Refusal("live_moved_on");
  }
}
