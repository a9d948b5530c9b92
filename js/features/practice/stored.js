import { today } from "../../platform/clock.js";
import { directory, playerKey } from "../../platform/storage/directory.js";
import { upgradedRows } from "../../platform/storage/upgrading.js";

/** @returns {Promise<PuzzlesRequest>} everyone's puzzles, and whose are wanted */
export async function storedPuzzles() {
  return { puzzles: await upgradedRows("puzzles"), person: playerKey(), people: directory(), today: today() };
}
