// What a rule set is called, and how sets that would go by one name are told apart.

import { BASE_IDS, isBuiltIn, isChanged } from "../platform/rule-sets.js";
import { hasMessage, t } from "./i18n.js";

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

/**
 * For a list of rule sets, in which a short name could be taken for another set's.
 * @param {RulesSpec} spec
 */
export function listedName(spec) {
  const key = `rules.${spec.id}.listed`;
  return isBuiltIn(spec) && hasMessage(key) ? t(key) : rulesName(spec);
}

/** @param {string} id of a built-in set */
export function namesOf(id) {
  return [`rules.${id}`, `rules.${id}.listed`].filter(hasMessage).map((key) => t(key));
}

/** @param {RulesSpec} spec */
function ownName(spec) {
  const base = spec.name || (BASE_IDS.includes(spec.id) && t(`rules.${spec.id}`));
  if (!base) return t("house");
  if (isBuiltIn(spec)) return base;
  // No rules may pass for one of our sets that they aren't, even if they were given its name.
  const others = BASE_IDS.filter((id) => id !== spec.id || isChanged(spec));
  return others.flatMap(namesOf).map(plain).includes(plain(base)) ? t("rules.changed", { base }) : base;
}

/** @param {RulesSpec} spec of house rules */
export function basedOn({ id }) {
  return BASE_IDS.includes(id) ? t("rules.basedOn", { base: t(`rules.${id}`) }) : "";
}
