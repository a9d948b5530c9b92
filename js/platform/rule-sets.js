// Naming a rule set in a route, and finding what the catalog knows of it.

import { catalog } from "../release.js";
import { linkWord, plainName } from "./link-text.js";

/** The rule sets that come with the game, and that house rules start from. */
export const BUILT_IN = new Map(Object.entries(catalog.openings).map(([id, { rules }]) => [id, rules]));
export const BASE_IDS = [...BUILT_IN.keys()];

/** @returns {RulesSpec} the default rules, or only the words of those with an `id` */
export function preset(id = BASE_IDS[0]) {
  return { id, switches: {}, name: "" };
}

/** @param {string} id of a built-in set */
export function base(id) {
  return BUILT_IN.get(id)?.spec ?? preset(id);
}

/** @param {RulesSpec} spec for whether it differs from the catalog's, which names must show before Python starts */
export function isChanged(spec) {
  return !BASE_IDS.includes(spec.id) || Object.keys(spec.switches).length > 0 || Boolean(ownSheet(spec));
}

/** @param {RulesSpec} spec for whether it is one of our sets, under its own name */
export const isBuiltIn = (spec) => !spec.name && !isChanged(spec);

/** @param {RulesSpec} spec for its sheet as JSON, or nothing if the catalog has that sheet under its id */
function ownSheet({ id, sheet }) {
  const text = JSON.stringify(sheet);
  return text && text !== JSON.stringify(base(id).sheet) ? text : "";
}

/**
 * @param {any} value
 * @returns {value is RulesSpec}
 */
export function isSpec(value) {
  const known = BUILT_IN.has(value?.id) || (typeof value?.id === "string" && value.sheet?.constructor === Object);
  return known && typeof value.name === "string" && value.switches?.constructor === Object;
}

/**
 * @param {URLSearchParams} query
 * @param {RulesSpec} otherwise
 * @returns {RulesSpec}
 */
export function specFromQuery(query, otherwise = preset()) {
  const word = (/** @type {string} */ text) => linkWord(text).toLowerCase();
  const switches = [...query]
    .filter(([key]) => catalog.switches.includes(key))
    .map(([key, value]) => [key, word(value)]);
  if (!query.get("rules") && !switches.length) return otherwise;
  const id = word(query.get("rules") || otherwise.id);
  const spec = { ...base(id), switches: Object.fromEntries(switches), name: plainName(query.get("name") ?? "") };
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
  const rest = Object.entries({ name: spec.name, sheet: ownSheet(spec) }).filter(([, text]) => text);
  return new URLSearchParams([["rules", spec.id], ...switches, ...rest]).toString();
}
