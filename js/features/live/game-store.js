// A session's game at a live table, where the room keeps it.

import { Refusal } from "../../platform/python/engine.js";
import { withSolution } from "../../platform/solutions/solutions.js";

/** @implements {GameStore} */
export class LiveGameStore {
  tooLate = "live_moved_on";
  #room;
  /** As the session has it. */
  #game;
  /** @type {LiveGame[]} Those that the room has had since, while the session was busy. */
  #later = [];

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

  /** @param {(view: GameView) => void} showEarly */
  async open(showEarly) {
    showEarly(this.#game.view);
    return this.#game.view;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    return this.#room.watch(({ game }) => {
      if (game?.view.id !== this.#game.view.id) return;
      this.#later.push(game);
      listener();
    });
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
      if (error instanceof Refusal && error.code === this.tooLate) return null;
      throw error;
    }
    return (await this.catchUp()) ?? { view, events: [] };
  }

  async catchUp() {
    const games = this.#later.splice(0);
    if (!games.length) return null;
    this.#game = games[games.length - 1];
    return { view: this.#game.view, events: games.flatMap(({ events }) => events) };
  }
}
