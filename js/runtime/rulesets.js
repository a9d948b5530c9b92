// Naming a rule set in a route, and finding what the catalog knows of it.

import { catalog } from "../release.js";
import { linkWord, plainName } from "./link-text.js";

/** @import { RulesSpec } from "./protocol" */

export const PRESETS = new Map(Object.entries(catalog.openings).map(([id, { rules }]) => [id, rules]));
export const PRESET_IDS = [...PRESETS.keys()];
const SWITCH_IDS = new Set([...PRESETS.values()].flatMap(({ settings }) => Object.keys(settings)));

/** @returns {RulesSpec} */
export function preset(id = PRESET_IDS[0]) {
  return { id, switches: {}, name: "" };
}

/** @param {RulesSpec} spec */
export function isHouse(spec) {
  return Boolean(spec.sheet) || Object.keys(spec.switches).length > 0;
}

/**
 * @param {any} value
 * @returns {value is RulesSpec}
 */
export function isSpec(value) {
  const known = PRESETS.has(value?.id) || (typeof value?.id === "string" && value.sheet?.constructor === Object);
  return known && typeof value.name === "string" && value.switches?.constructor === Object;
}

/**
 * @param {URLSearchParams} query
 * @param {RulesSpec} otherwise
 * @returns {RulesSpec}
 */
export function specFromQuery(query, otherwise = preset()) {
  const word = (/** @type {string} */ text) => linkWord(text).toLowerCase();
  const switches = [...query].filter(([key]) => SWITCH_IDS.has(key)).map(([key, value]) => [key, word(value)]);
  if (!query.get("rules") && !switches.length) return otherwise;
  const id = word(query.get("rules") || otherwise.id);
  const spec = { id, switches: Object.fromEntries(switches), name: plainName(query.get("name") ?? "") };
  try {
    return query.has("sheet") ? { ...spec, sheet: JSON.parse(query.get("sheet") ?? "") } : spec;
  } catch {
    // Python refuses an empty sheet, where leaving it out would quietly play other rules.
    return { ...spec, sheet: {} };
  }
}

/** @param {RulesSpec} spec */
export function specToQuery(spec) {
  const switches = Object.entries(spec.switches).map(([key, value]) => [key, String(value)]);
  const rest = Object.entries({ name: spec.name, sheet: JSON.stringify(spec.sheet) }).filter(([, text]) => text);
  return new URLSearchParams([["rules", spec.id], ...switches, ...rest]).toString();
}
