// A session's game at a live table, where the room keeps it.

import { Refusal } from "../../platform/python/engine.js";
import { withSolution } from "../../platform/solutions/solutions.js";

const TOO_LATE = "live_moved_on";

/**
 * @param {import("./room.js").Room} room
 * @param {LiveGame} shown the game as the session has it
 * @returns {GameStore}
 */
export function liveGameStore(room, shown) {
  /** @type {LiveGame[]} Those that the room has had since, while the session was busy. */
  const later = [];
  const catchUp = async () => {
    const games = later.splice(0);
    if (!games.length) return null;
    shown = games[games.length - 1];
    return { view: shown.view, events: games.flatMap(({ events }) => events) };
  };
  return {
    tooLate: TOO_LATE,
    catchUp,
    get record() {
      return shown.record;
    },
    async open(showEarly) {
      showEarly(shown.view);
      return shown.view;
    },
    onChange(listener) {
      return room.watch(({ game }) => {
        if (game?.view.id !== shown.view.id) return;
        later.push(game);
        listener();
      });
    },
    async save(move) {
      const { view } = shown;
      try {
        // The solution is waited for outside the room's queue, so that messages go on arriving.
        await withSolution(() => room.act(/** @type {LiveAction} */ ({ ...move, after: view.moves })));
      } catch (error) {
        if (error instanceof Refusal && error.code === TOO_LATE) return null;
        throw error;
      }
      return (await catchUp()) ?? { view, events: [] };
    },
  };
}
