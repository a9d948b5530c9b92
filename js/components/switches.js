// A house-rule switch, explained by dice that the engine has scored under each of its values.

import { html, nothing } from "lit-html";
import { listed, t } from "../app/i18n.js";
import { smallDice } from "./dice.js";
import { boxName } from "./words.js";

/** @import { SwitchView } from "../runtime/protocol" */

/**
 * @param {string} rulesId
 * @param {SwitchView} view
 * @param {SwitchView["options"][0]} option
 */
export function switchExamples(rulesId, view, option) {
  const example = (/** @type {SwitchView["cases"][0]} */ { dice, filled, box }, /** @type {number} */ index) => {
    const { points, extra } = option.outcomes[index];
    const written = listed(Object.entries(filled).map(([id, paid]) => `${boxName(rulesId, id)} ${paid}`));
    const result =
      points === null ? t("switch.notAllowed") : `${points}${extra && view.id === "extra_bonus" ? ` + ${extra}` : ""}`;
    return html`<span class="example">${smallDice(dice)}
      <span>${boxName(rulesId, box)} <b>${result}</b>${written ? html` <small>${t("switch.given", { written })}</small>` : nothing}</span>
    </span>`;
  };
  return html`<span class="examples">${view.cases.map(example)}</span>`;
}
