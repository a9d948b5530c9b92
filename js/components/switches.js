// A house-rule switch, explained by dice that the engine has scored under each of its values.

import { html, nothing } from "lit-html";
import { listed, t } from "../app/i18n.js";
import { smallDice } from "./dice.js";
import { boxName } from "./words.js";

/** @import { RulesSpec, SwitchView } from "../runtime/protocol" */

/**
 * @param {RulesSpec} spec
 * @param {SwitchView} view
 * @param {SwitchView["options"][0]} option
 */
export function switchExamples(spec, view, option) {
  const example = (/** @type {SwitchView["cases"][0]} */ { dice, filled, box }, /** @type {number} */ index) => {
    const { points, extra } = option.outcomes[index];
    const written = listed(Object.entries(filled).map(([id, paid]) => `${boxName(spec, id)} ${paid}`));
    const result =
      points === null ? t("switch.notAllowed") : `${points}${extra && view.id === "extra_bonus" ? ` + ${extra}` : ""}`;
    return html`<span class="example">${smallDice(dice)}
      <span>${boxName(spec, box)} <b>${result}</b>${written ? html` <small>${t("switch.given", { written })}</small>` : nothing}</span>
    </span>`;
  };
  return html`<span class="examples">${view.cases.map(example)}</span>`;
}
