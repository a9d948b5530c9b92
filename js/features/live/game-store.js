// A session's game at a live table, where the room keeps it.

import { Refusal } from "../../platform/python/engine.js";
import { withSolution } from "../../platform/solutions/solutions.js";

/** @import { GameStore } from "../../game/session.js" */

/** @implements {GameStore} */
export class LiveGameStore {
  deleted = false;
  #room;
  #game;

  /**
   * @param {import("./room.js").Room} room
   * @param {LiveGame} game
   */
  constructor(room, game) {
    this.#room = room;
    this.#game = game;
  }

  get record() {
    return this.#game.record;
  }

  /** @param {(view: GameView) => void} sketch */
  async open(sketch) {
    sketch(this.#game.view);
    return this.#game.view;
  }

  /** @param {() => void} listener */
  onNews(listener) {
    return this.#room.watch(() => this.#room.game !== this.#game && listener());
  }

  /**
   * @param {MoveRequest} move
   * @returns {ReturnType<GameStore["save"]>}
   */
  async save(move) {
    const { view } = this.#game;
    try {
      // The solution is waited for outside the room's queue, so that messages go on arriving.
      await withSolution(() => this.#room.act(/** @type {LiveAction} */ ({ ...move, after: view.moves })));
    } catch (error) {
      if (error instanceof Refusal && error.code === "live_moved_on") return null;
      throw error;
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
