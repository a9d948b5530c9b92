// Dice that the engine has scored, to show what a rule does.

import { html, nothing } from "lit-html";
import { smallDice } from "./dice.js";
import { listed, t } from "./i18n.js";
import { boxName } from "./words.js";

/** @param {Example[]} examples */
export function boxExamples(examples) {
  const one = (/** @type {Example} */ { dice, points, firstRoll }) =>
    html`<span class="example">${smallDice(dice)}<b class=${points ? "" : "zero"}>${points}</b>
      ${firstRoll ? html`<small>${t("editor.onFirstRoll")}</small>` : nothing}</span>`;
  return html`<span class="examples">${examples.map(one)}</span>`;
}

/**
 * @param {RulesSpec} spec
 * @param {JokerExample[]} examples
 */
export function jokerExamples(spec, examples) {
  const one = (/** @type {JokerExample} */ { dice, filled, pays, forced, extra }) => {
    const where = entries(spec, pays);
    const outcome = forced ? t("editor.mustGo", { where }) : where || t("editor.noJoker");
    return html`<span class="example">${smallDice(dice)}
      <span><b>${listed([outcome, ...(extra ? [`${t("box.extra")} +${extra}`] : [])])}</b> ${given(spec, filled)}</span></span>`;
  };
  return html`<span class="examples">${examples.map(one)}</span>`;
}

/**
 * @param {RulesSpec} spec
 * @param {SwitchView} view
 * @param {SwitchView["options"][0]} option
 */
export function switchExamples(spec, view, option) {
  const example = (/** @type {SwitchView["cases"][0]} */ { dice, filled, box }, /** @type {number} */ index) => {
    const { points, extra } = option.outcomes[index];
    const result =
      points === null ? t("switch.notAllowed") : `${points}${extra && view.id === "extra_bonus" ? ` + ${extra}` : ""}`;
    return html`<span class="example">${smallDice(dice)}
      <span>${boxName(spec, box)} <b>${result}</b> ${given(spec, filled)}</span>
    </span>`;
  };
  return html`<span class="examples">${view.cases.map(example)}</span>`;
}

/** @type {(spec: RulesSpec, points: Record<string, number>) => string} */
const entries = (spec, points) => listed(Object.entries(points).map(([id, paid]) => `${boxName(spec, id)} ${paid}`));

/** @type {(spec: RulesSpec, filled: Record<string, number>) => unknown} */
const given = (spec, filled) => {
  const written = entries(spec, filled);
  return written ? html`<small>${t("switch.given", { written })}</small>` : nothing;
};
