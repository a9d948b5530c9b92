import { html } from "lit-html";
import { decimal, t } from "./i18n.js";
import { icon } from "./icons.js";

/** @param {BiggestLeak} leak */
export function leakSentence({ habit, points }) {
  const cost = t("leak.costs", { points: decimal(points) });
  return html`<p class="leak-sentence" data-testid="biggest-leak" data-habit=${habit}><b>${t(`habit.${habit}`)}</b>${t("join.sentences")}${cost}</p>`;
}

/** @param {BiggestLeak} leak */
export function ruleOfThumb({ habit }) {
  return html`<p class="rule-of-thumb" data-testid="rule-of-thumb">${icon("hint")}
    <span><b>${t("leak.ruleOfThumb")}</b>${t("join.sentences")}${t(`habit.${habit}.rule`)}</span></p>`;
}
