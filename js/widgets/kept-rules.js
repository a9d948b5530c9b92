// The house rules that this device keeps, and the label that each version of any rules has on every screen.

import { ask } from "../platform/python/engine.js";
import { BASE_IDS, isChanged, specToQuery } from "../platform/rule-sets.js";
import { readLocal, storageKey, writeLocal } from "../platform/storage/local.js";
import { replaceRulesInSetups } from "../platform/storage/setups.js";
import { allSummaries } from "../platform/storage/summaries.js";
import { upgradedRows } from "../platform/storage/upgrading.js";
import { redraw } from "../ui/draw.js";
import { t } from "../ui/i18n.js";

/** @type {Record<string, RulesLabel>} By `specToQuery`, as Python last gave them. */
let labels = readLocal("localStorage", "labels");

addEventListener("storage", (event) => {
  if (event.key !== storageKey("labels")) return;
  labels = readLocal("localStorage", "labels");
  redraw();
});

/** @param {RulesSpec} spec */
export const labelOf = (spec) => (mayNeedLabel(spec) ? labels[specToQuery(spec)] : undefined);

const mayNeedLabel = (/** @type {RulesSpec} */ spec) => Boolean(spec.name) || isChanged(spec);

/**
 * Renews the labels too.
 * @param {{games?: Summary[], others?: RulesSpec[]}} shown all the games, if they are at hand, and any rules besides
 * @returns {Promise<KeptSheet[]>}
 */
export async function loadKeptRules({ games, others = [] } = {}) {
  const kept = await upgradedRows("houseRules");
  // With no house rules in sight, no screen waits for Python, or for a long history to be read.
  if (!games && !kept.length && !others.some(mayNeedLabel) && !Object.keys(labels).length) return [];
  const oldestFirst = (games ?? (await allSummaries())).toSorted((a, b) => a.started - b.started);
  const distinct = new Map(
    oldestFirst.map(({ fingerprint, rules }) => [`${fingerprint} ${rules.id} ${rules.name}`, rules]),
  );
  const played = [...distinct.values(), ...others].filter(mayNeedLabel);
  const baseNames = Object.fromEntries(BASE_IDS.map((id) => [id, t(`rules.${id}`)]));
  const found =
    kept.length || played.length
      ? await ask({ op: "kept_rules", kept, played, baseNames })
      : { sheets: [], labels: [] };
  labels = Object.fromEntries(found.labels.map((label) => [specToQuery(label.rules), label]));
  writeLocal("localStorage", "labels", labels);
  redraw();
  return found.sheets;
}

/** After house rules were edited, here or elsewhere, the remembered set-ups take their present versions. */
export async function followEdits() {
  const sheets = await loadKeptRules();
  if (sheets.length) replaceRulesInSetups((spec) => (labelOf(spec)?.isFormer && labelOf(spec)?.kept) || spec);
  return sheets;
}
