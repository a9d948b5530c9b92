// What a rule set is called, and how sets that would go by one name are told apart.

import { BASE_IDS, isChanged } from "../platform/rule-sets.js";
import { catalog } from "../release.js";
import { t } from "./i18n.js";

const ROOM_FOR_A_NUMBER = 8;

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
 * @param {string} name
 * @param {{name: string}[]} others
 * @returns {string} with the first number, if it needs one, that none of the others has
 */
function freeName(name, others) {
  const taken = new Set(others.map((other) => plain(other.name)));
  const stem = [...name].slice(0, catalog.maxNameLength - ROOM_FOR_A_NUMBER).join("");
  let free = name;
  for (let number = 2; taken.has(plain(free)); number++) free = t("rules.numbered", { name: stem.trim(), number });
  return free;
}

/**
 * A name for each key, no two alike. The first to come keeps its name plain.
 * @param {Iterable<[string, RulesSpec]>} sets
 */
export function namesApart(sets) {
  /** @type {{key: string, name: string}[]} */
  const named = [];
  for (const [key, spec] of sets) named.push({ key, name: freeName(rulesName(spec), named) });
  return new Map(named.map(({ key, name }) => [key, name]));
}

/**
 * The name of each game's rules. Sets are numbered as they were first played, so that every screen agrees.
 * @param {Summary[]} games
 * @returns {(game: Pick<Summary, "fingerprint" | "rules">) => string}
 */
export function namesInHistory(games) {
  const keyOf = (/** @type {Pick<Summary, "fingerprint" | "rules">} */ { fingerprint, rules }) =>
    `${fingerprint} ${rules.id} ${rules.name}`;
  const inOrder = games.toSorted(
    (a, b) => Number(b.state === "over") - Number(a.state === "over") || a.started - b.started,
  );
  const names = namesApart(new Map(inOrder.map((game) => [keyOf(game), game.rules])));
  return (game) => names.get(keyOf(game)) ?? rulesName(game.rules);
}
