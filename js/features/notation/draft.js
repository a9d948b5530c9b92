// The text that is being typed. Each tab keeps its own, and a new tab begins with the latest.

import { isSpec } from "../../platform/rule-sets.js";
import { readLocal, writeLocal } from "../../platform/storage/local.js";
import { settings } from "../../platform/storage/settings.js";

/** @typedef {{text: string, rules: RulesSpec, replaced: string}} Draft With the text that a button has just replaced. */

const KEY = "gameText";
const AREAS = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @type {Draft | undefined} Where web storage is blocked or full, it still outlasts the screen. */
let latest;

/** @returns {Draft} */
export function readDraft() {
  const { text, rules, replaced } =
    latest ?? AREAS.map((area) => readLocal(area, KEY)).find((each) => typeof each.text === "string") ?? {};
  return { text: text ?? "", rules: isSpec(rules) ? rules : settings.setup.rules, replaced: replaced ?? "" };
}

/** @param {Draft} draft */
export function keepDraft(draft) {
  latest = draft;
  for (const area of AREAS) writeLocal(area, KEY, draft);
}
