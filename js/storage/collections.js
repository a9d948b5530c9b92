// The smaller things that are stored: house rules, puzzles, friends' replies and solved tables.

import { isSpec } from "../runtime/rulesets.js";
import * as database from "./database.js";

/** @import { Puzzle, ReplyEntry, RulesSpec } from "../runtime/protocol" */

/** @returns {Promise<RulesSpec[]>} */
export async function houseRules() {
  return (await database.values("houseRules")).filter(isSpec);
}

/** @param {RulesSpec} spec */
export function keepHouseRules(spec) {
  return database.put("houseRules", spec.name, spec);
}

/** @param {RulesSpec} spec */
export function deleteHouseRules(spec) {
  return database.write([{ store: "houseRules", key: spec.name }]);
}

/**
 * Adds those that are new; a puzzle already here keeps its progress.
 * @param {Puzzle[]} puzzles
 */
export async function addPuzzles(puzzles) {
  for (const puzzle of puzzles) {
    const at = { store: /** @type {const} */ ("puzzles"), key: puzzle.id };
    await database.write([{ ...at, value: puzzle }], { ...at, holds: (stored) => stored === undefined });
  }
}

/**
 * @param {string} [board] only those for it
 * @returns {Promise<ReplyEntry[]>} oldest first
 */
export async function replies(board) {
  const all = await database.values("replies");
  return all
    .filter((reply) => typeof reply?.code === "string" && (!board || reply.board === board))
    .sort((a, b) => a.opened - b.opened);
}

/** @type {Parameters<typeof import("../runtime/tables.js").startTables>[0]} */
export const tableShelf = {
  get: (key) => database.get("tables", key),
  put: (key, table) => database.put("tables", key, table),
};
