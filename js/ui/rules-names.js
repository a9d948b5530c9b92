// What a rule set is called, and how sets that would go by one name are told apart.

import { BASE_IDS, isChanged } from "../platform/rule-sets.js";
import { t } from "./i18n.js";

const plain = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();

/** @param {RulesSpec} spec */
export function rulesName(spec) {
  if (!isChanged(spec)) return spec.name || t(`rules.${spec.id}`);
  const base = spec.name || (BASE_IDS.includes(spec.id) && t(`rules.${spec.id}`));
  if (!base) return t("house");
  // House rules must not pass for one of ours, even if they were given its name.
  return BASE_IDS.some((id) => plain(t(`rules.${id}`)) === plain(base)) ? t("rules.changed", { base }) : base;
}

/** How this language numbers a name, for Python to fill in. */
export const numberedWording = () => t("rules.numbered", { name: "{name}", number: "{number}" });

/** @param {RulesSpec} spec of house rules */
export function basedOn({ id }) {
  return BASE_IDS.includes(id) ? t("rules.basedOn", { base: t(`rules.${id}`) }) : "";
}

/**
 * For Python to number the rule sets that share a name.
 * @param {StoredHistory} history
 */
export function withRulesNames(history) {
  return { history, names: history.ruleSets.map(({ rules }) => rulesName(rules)), numbered: numberedWording() };
}
