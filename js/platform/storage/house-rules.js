// The player's own rule sets.

import { Refusal } from "../python/engine.js";
import { isSpec } from "../rule-sets.js";
import * as database from "./database.js";
import { replaceRulesInSetups } from "./setups.js";
import { isStill } from "./transaction.js";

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
    return { store, key, holds: (/** @type {unknown} */ stored) => !isSpec(stored) || isAsSeen(withoutPast(stored)) };
  });
  // Its former names let an import on another device rename it there too.
  const stored = await database.entries(store);
  const was = old.flatMap(({ name }) => [name].concat(stored[name]?.was ?? [])).filter((name) => name !== spec?.name);
  // And the times of its former versions tell those from other sheets of that name.
  const earlier = old.flatMap(({ name }) => [stored[name]?.changed ?? 0].concat(stored[name]?.earlier ?? []));
  const value = spec ? { ...spec, changed: Date.now(), was, earlier } : undefined;
  const changes = names.map((key) => ({ store, key, value: key === spec?.name ? value : undefined }));
  if (!(await database.commit(changes, guards))) throw new Refusal("changed_elsewhere");
  for (const { name } of old) replaceRulesInSetups(name, spec);
}
