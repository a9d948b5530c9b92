import { html } from "lit-html";
import { BASE_IDS, base, isSpec, specToQuery } from "../platform/rule-sets.js";
import * as database from "../platform/storage/database.js";
import { settings } from "../platform/storage/settings.js";
import { button, select } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { rulesName } from "../ui/rules-names.js";
import { Task } from "../ui/task.js";
import { loadKeptRules } from "./kept-rules.js";
import { isShort, shortRules } from "./short-game.js";

/** The game's rule sets and the player's own house rules, to choose from. */
export class RulesPicker {
  /** Listed until Python has said which are in use. */
  #stored = new Task(async () => (await database.values("houseRules")).filter((row) => isSpec(row)).map(specOf));
  /** @type {Task<KeptSheet[]>} */
  #kept = new Task();
  /** What the short game's button leads back to. */
  #fullRules = settings.setup.rules;
  #shortcut;

  /** @param {{shortcut?: boolean}} options `shortcut` is a button for the short game */
  constructor({ shortcut = true } = {}) {
    this.#shortcut = shortcut;
  }

  /**
   * @param {RulesSpec} current listed even if it came from a link and isn't kept
   * @param {(spec: RulesSpec) => void} onChange
   */
  draw(current, onChange) {
    // A first game doesn't wait behind a request.
    const mayHaveLabels =
      Boolean(this.#stored.value?.length) || !BASE_IDS.map(base).map(specToQuery).includes(specToQuery(current));
    const sheets = mayHaveLabels ? this.#kept.follow(current, () => loadKeptRules({ others: [current] })).value : [];
    const all = [...BASE_IDS.map(base), ...(sheets?.map(({ rules }) => rules) ?? this.#stored.value ?? []), current];
    const specs = new Map(all.map((spec) => [specToQuery(spec), spec]));
    const options = [...specs].map(([key, spec]) => [key, rulesName(spec)]);
    const list = { label: t("rules"), options, value: specToQuery(current), testId: "rules-picker" };
    const picker = select(list, (key) => onChange(specs.get(key) ?? current));
    if (!this.#shortcut) return picker;
    if (!isShort(current)) this.#fullRules = current;
    const toggle = () => onChange(isShort(current) ? this.#fullRules : shortRules());
    const shortcut = button(t(isShort(current) ? "rules.full" : "rules.short"), toggle, {
      kind: "small",
      testId: "pick-short",
    });
    return html`<div class="inline-form rules-picker">${picker} ${shortcut}</div>`;
  }
}

/** @type {(row: HouseRulesRow) => RulesSpec} */
const specOf = ({ id, switches, name, sheet }) => ({ id, switches, name, ...(sheet && { sheet }) });
