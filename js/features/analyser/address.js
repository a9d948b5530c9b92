// An analyser's form that is no position yet, as an address, so that a reload or Back finds it as it was.

import { isSpec, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { settings } from "../../platform/storage/settings.js";
import { MOST_RIVALS } from "./sheets.js";

/**
 * @param {URLSearchParams} query
 * @returns {AnalysisForm}
 */
export function formFromQuery(query) {
  const digit = (/** @type {string} */ key, /** @type {number} */ usual) =>
    Number(/^\d$/.exec(query.get(key) ?? "")?.[0] ?? usual);
  const asked = specFromQuery(query, settings.setup.rules);
  const length = Math.min(digit("rivals", 0), MOST_RIVALS);
  return {
    rules: isSpec(asked) ? asked : settings.setup.rules,
    ...sheetFromQuery(query, ""),
    dice: query.get("dice") ?? "",
    rerolls: digit("rerolls", 2),
    ...(length
      ? { rivals: Array.from({ length }, (_, index) => sheetFromQuery(query, rivalPrefix(index))) }
      : { need: query.get("need") ?? undefined }),
  };
}

/** @param {AnalysisForm} form */
export function draftRoute(form) {
  const { rules, dice, rerolls, rivals = [], need } = form;
  const query = new URLSearchParams([...sheetToQuery(form, ""), ["dice", dice], ["rerolls", `${rerolls}`]]);
  if (need !== undefined) query.set("need", need);
  if (rivals.length) query.set("rivals", `${rivals.length}`);
  for (const [key, text] of rivals.flatMap((rival, index) => sheetToQuery(rival, rivalPrefix(index))))
    query.set(key, text);
  return `analyse?${specToQuery(rules)}&${query}`;
}

/** @param {number} index */
function rivalPrefix(index) {
  return `rival${index + 1}.`;
}

/** @type {(query: URLSearchParams, prefix: string) => TypedSheet} */
const sheetFromQuery = (query, prefix) => {
  const start = `${prefix}box.`;
  const boxes = [...query].filter(([key]) => key.startsWith(start));
  const filled = Object.fromEntries(boxes.map(([key, text]) => [key.slice(start.length), text]));
  return { filled, extra: query.get(`${prefix}extra`) ?? "" };
};

/** @type {(sheet: TypedSheet, prefix: string) => string[][]} */
const sheetToQuery = ({ filled, extra = "" }, prefix) => {
  const boxes = Object.entries(filled).map(([box, text]) => [`${prefix}box.${box}`, text]);
  return [...boxes, [`${prefix}extra`, extra]].filter(([, text]) => text);
};
