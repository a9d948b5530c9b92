// What a rule set is called, and how sets that would go by one name are told apart.

import { BASE_IDS, isChanged } from "../platform/rule-sets.js";
import { t } from "./i18n.js";

const plain = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();

/** @type {(spec: RulesSpec) => RulesLabel | undefined} */
export let labelOf = () => undefined;

/** @param {typeof labelOf} find gives what sets some rules apart from others of their name */
export function followLabels(find) {
  labelOf = find;
}

/** @param {RulesSpec} spec */
export function rulesName(spec) {
  const { name = spec.name, number = 1, version } = labelOf(spec) ?? {};
  const own = ownName({ ...spec, name });
  const numbered = number > 1 ? t("rules.numbered", { name: own, number }) : own;
  return version ? t("rules.version", { name: numbered, version }) : numbered;
}

/** @param {RulesSpec} spec */
function ownName(spec) {
  if (!isChanged(spec)) return spec.name || t(`rules.${spec.id}`);
  const base = spec.name || (BASE_IDS.includes(spec.id) && t(`rules.${spec.id}`));
  if (!base) return t("house");
  // House rules must not pass for one of ours, even if they were given its name.
  return BASE_IDS.some((id) => plain(t(`rules.${id}`)) === plain(base)) ? t("rules.changed", { base }) : base;
}

/** @param {RulesSpec} spec of house rules */
export function basedOn({ id }) {
  return BASE_IDS.includes(id) ? t("rules.basedOn", { base: t(`rules.${id}`) }) : "";
}
