import { today } from "../../platform/clock.js";
import { directory, playerKey } from "../../platform/storage/directory.js";
import { upgradedRows } from "../../platform/storage/upgrading.js";

/**
 * @param {RatedGame[]} games the player's
 * @returns {Promise<PuzzlesRequest>} everyone's puzzles, and whose are wanted
 */
export async function storedPuzzles(games) {
  return { puzzles: await upgradedRows("puzzles"), games, person: playerKey(), people: directory(), today: today() };
}
