// The player's own rule sets.

import { Refusal } from "../python/engine.js";
import { isSpec } from "../rule-sets.js";
import * as database from "./database.js";
import { replaceRulesInSetups } from "./setups.js";
import { isStill } from "./transaction.js";

export async function houseRuleRows() {
  return (await database.values("houseRules")).filter((row) => isSpec(row));
}

/** @param {HouseRulesRow} row */
export function withoutPast({ changed: _time, was: _names, earlier: _times, ...spec }) {
  return spec;
}

/**
 * Removes house rules, or puts others in their place, here and in the remembered set-ups.
 * @param {HouseRulesRow[]} old as the player saw them
 * @param {HouseRulesRow | null} row
 */
export async function replaceHouseRules(old, row) {
  const store = /** @type {const} */ ("houseRules");
  const seen = new Map(old.map((each) => [each.name, withoutPast(each)]));
  const names = row ? [...seen.keys(), row.name] : [...seen.keys()];
  const guards = names.map((key) => {
    const holds = (/** @type {unknown} */ stored) => !isSpec(stored) || isStill(seen.get(key))(withoutPast(stored));
    return { store, key, holds };
  });
  const changes = names.map((key) => ({ store, key, value: key === row?.name ? row : undefined }));
  if (!(await database.commit(changes, guards))) throw new Refusal("changed_elsewhere");
  for (const name of seen.keys()) replaceRulesInSetups(name, row && withoutPast(row));
}
