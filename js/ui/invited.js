// The head of an invitation: the dice, who is asking, and the rules.

import { html } from "lit-html";
import { isChanged, specToQuery } from "../platform/rule-sets.js";
import { fannedDice } from "./dice.js";
import { t } from "./i18n.js";
import { basedOn, rulesName } from "./rules-names.js";

/** @param {unknown} asking */
export function invitedBy(asking) {
  return html`<div class="invited">${fannedDice()}<h2>${asking}</h2></div>`;
}

/** @param {RulesSpec} rules */
export function aboutRules(rules) {
  return html`<p class="note">${isChanged(rules) ? basedOn(rules) : t(`rules.${rules.id}.short`)}
    <a data-testid="read-rules" href="#/rules?${specToQuery(rules)}">${t("setup.readRules")}</a></p>`;
}

/**
 * @param {RulesSpec} rules
 * @param {string} terms
 */
export function rulesOnOffer(rules, terms) {
  return html`<div class="remark" data-testid="rules-on-offer"><p><b><bdi>${rulesName(rules)}</bdi></b> · ${terms}</p>${aboutRules(rules)}</div>`;
}
