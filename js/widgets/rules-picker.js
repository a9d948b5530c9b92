import { BASE_IDS, base, specToQuery } from "../platform/rule-sets.js";
import { houseRules } from "../platform/storage/house-rules.js";
import { select } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { namesApart, rulesName } from "../ui/rules-names.js";
import { Task } from "../ui/task.js";

export const baseOptions = () => BASE_IDS.map((id) => [id, rulesName(base(id))]);

/** The game's rule sets and the player's own house rules, to choose from. */
export class RulesPicker {
  #kept = new Task(houseRules);

  /**
   * @param {RulesSpec} current listed even if it came from a link and isn't kept
   * @param {(spec: RulesSpec) => void} onChange
   */
  draw(current, onChange) {
    const all = [...BASE_IDS.map(base), ...(this.#kept.value ?? []), current];
    const specs = new Map(all.map((spec) => [specToQuery(spec), spec]));
    const list = {
      label: t("rules"),
      options: [...namesApart(specs)],
      value: specToQuery(current),
      testId: "rules-picker",
    };
    return select(list, (key) => onChange(specs.get(key) ?? current));
  }
}
