import { t } from "../app/i18n.js";
import { PRESET_IDS, preset, specToQuery } from "../runtime/rulesets.js";
import { houseRules } from "../storage/collections.js";
import { select } from "./controls.js";
import { Task } from "./task.js";
import { rulesName } from "./words.js";

/** @import { RulesSpec } from "../runtime/protocol" */

export const presetOptions = () => PRESET_IDS.map((id) => [id, rulesName(preset(id))]);

/** The presets and the player's own house rules, to choose from. */
export class RulesPicker {
  #kept = new Task(houseRules);

  /**
   * @param {RulesSpec} current listed even if it came from a link and isn't kept
   * @param {(spec: RulesSpec) => void} onChange
   */
  draw(current, onChange) {
    const all = [...PRESET_IDS.map(preset), ...(this.#kept.value ?? []), current];
    const specs = new Map(all.map((spec) => [specToQuery(spec), spec]));
    const options = [...specs].map(([key, spec]) => [key, rulesName(spec)]);
    const list = { label: t("rules"), options, value: specToQuery(current), testId: "rules-picker" };
    return select(list, (key) => onChange(specs.get(key) ?? current));
  }
}
