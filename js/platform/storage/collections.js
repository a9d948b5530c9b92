// The smaller things that are stored: house rules, puzzles and friends' replies.

import { Refusal } from "../python/engine.js";
import { isSpec } from "../rule-sets.js";
import * as database from "./database.js";
import { replaceRulesInSetups } from "./setups.js";
import { isStill } from "./transaction.js";

/** @import { Puzzle, ReplyEntry, RulesSpec } from "../../protocol" */

const isAbsent = (/** @type {unknown} */ stored) => stored === undefined;

/** @returns {Promise<RulesSpec[]>} */
export async function houseRules() {
  return (await database.values("houseRules")).flatMap((stored) => (isSpec(stored) ? withoutPast(stored) : []));
}

/** @param {RulesSpec & {changed?: number, was?: string[], earlier?: number[]}} stored */
export function withoutPast({ changed: _time, was: _names, earlier: _times, ...spec }) {
  return spec;
}

/**
 * Removes house rules, or puts others in their place, here and in the remembered set-ups.
 * @param {RulesSpec[]} old as the player saw them
 * @param {RulesSpec | null} spec
 */
export async function replaceHouseRules(old, spec) {
  const store = /** @type {const} */ ("houseRules");
  const names = [...new Set([...old, ...(spec ? [spec] : [])].map(({ name }) => name))];
  const guards = names.map((key) => {
    const isAsSeen = isStill(old.find(({ name }) => name === key));
    return { store, key, holds: (/** @type {any} */ stored) => !isSpec(stored) || isAsSeen(withoutPast(stored)) };
  });
  // Its former names let an import on another device rename it there too.
  const stored = await database.entries(store);
  const was = old.flatMap(({ name }) => [name].concat(stored[name]?.was ?? [])).filter((name) => name !== spec?.name);
  // And the times of its former versions tell those from other sheets of that name.
  const earlier = old.flatMap(({ name }) => [stored[name]?.changed ?? 0].concat(stored[name]?.earlier ?? []));
  const value = { ...spec, changed: Date.now(), was, earlier };
  const changes = names.map((key) => ({ store, key, value: key === spec?.name ? value : undefined }));
  if (!(await database.commit(changes, guards))) throw new Refusal("changed_elsewhere");
  for (const { name } of old) replaceRulesInSetups(name, spec);
}

/**
 * Adds a game's puzzles. One that is here already keeps its progress, and a slip since corrected goes.
 * @param {string} game
 * @param {Puzzle[]} puzzles
 * @param {string[]} mistakes the ids of all that the game still has, whoever made them
 */
export async function keepPuzzles(game, puzzles, mistakes) {
  const isStale = (/** @type {Puzzle} */ each) => each?.game === game && !each.dismissed && !mistakes.includes(each.id);
  const stale = (await database.values("puzzles")).filter(isStale);
  const store = /** @type {const} */ ("puzzles");
  await database.write([
    ...stale.map(({ id }) => ({ store, key: id, onlyIf: isStale })),
    ...puzzles.map((puzzle) => ({ store, key: puzzle.id, value: puzzle, onlyIf: isAbsent })),
  ]);
}

/**
 * @param {Puzzle} seen
 * @param {Puzzle | undefined} value left out if another tab has answered or dismissed the puzzle meanwhile
 */
export function changePuzzle(seen, value) {
  const onlyIf = (/** @type {any} */ stored) =>
    !stored?.dismissed && (value?.dismissed || !(stored?.tries > seen.tries));
  return database.write([{ store: "puzzles", key: seen.id, value, onlyIf }]);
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

/** @param {{code: string, board: string}} reply */
export function keepReply({ code, board }) {
  const value = { code, board, opened: Date.now() };
  return database.write([{ store: "replies", key: code, value, onlyIf: isAbsent }]);
}

/** @param {string[]} codes */
export function deleteReplies(codes) {
  return database.commit(codes.map((key) => ({ store: "replies", key })));
}
