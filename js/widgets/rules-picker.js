import { ask } from "../platform/python/engine.js";
import { BASE_IDS, base, specToQuery } from "../platform/rule-sets.js";
import { houseRuleRows, withoutPast } from "../platform/storage/house-rules.js";
import { select } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { numberedWording, rulesName } from "../ui/rules-names.js";
import { Task } from "../ui/task.js";

/** The game's rule sets and the player's own house rules, to choose from. */
export class RulesPicker {
  #kept = new Task(async () => (await houseRuleRows()).map(withoutPast));
  /** @type {Task<string[]>} The names with no two alike. Until Python has answered, they show without numbers. */
  #numbered = new Task();

  /**
   * @param {RulesSpec} current listed even if it came from a link and isn't kept
   * @param {(spec: RulesSpec) => void} onChange
   */
  draw(current, onChange) {
    const all = [...BASE_IDS.map(base), ...(this.#kept.value ?? []), current];
    const specs = new Map(all.map((spec) => [specToQuery(spec), spec]));
    const names = [...specs.values()].map(rulesName);
    // The built-in names all differ, so a first game doesn't wait behind a request.
    const number = async () =>
      names.length > BASE_IDS.length ? ask({ op: "number_names", names, numbered: numberedWording() }) : names;
    const { value, pending } = this.#numbered.follow(names, number);
    const labels = value && !pending ? value : names;
    const options = [...specs.keys()].map((key, index) => [key, labels[index]]);
    const list = { label: t("rules"), options, value: specToQuery(current), testId: "rules-picker" };
    return select(list, (key) => onChange(specs.get(key) ?? current));
  }
}
