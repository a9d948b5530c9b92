// A rule set in words and examples: the whole of it, or what it changes.

import { html, nothing } from "lit-html";
import { hasMessage, t } from "../../ui/i18n.js";
import { exampleList, say } from "../../ui/wording.js";

const TAGS = {
  added: () => html` <span class="cost best">${t("difference.added")}</span>`,
  changed: () => html` <span class="cost">${t("house.changed")}</span>`,
};

/** @param {Wording | null} wording */
export const paragraph = (wording) => (wording ? html`<p>${say(wording)}</p>` : nothing);

/** @param {RulesPage} page */
export function differenceList({ rules, differences }) {
  return html`<h3>${t("difference.from", { base: t(`rules.${rules.spec.id}`) })}</h3>
    <dl class="rule-list" data-testid="differences">${differences.map(ruleRow)}</dl>`;
}

/** @param {RulesPage} page */
export function sheetInFull({ rules, rows, finePoints }) {
  const sheet = html`<dl class="rule-list">${rows.map(ruleRow)}</dl>`;
  if (!finePoints) return sheet;
  const notes = `rules.${rules.spec.id}.notes`;
  return html`${sheet}<h3>${t("rules.finePoints")}</h3>
    ${paragraph(finePoints.before)}
    <dl class="rule-list">${finePoints.rows.map(ruleRow)}</dl>
    ${paragraph(finePoints.after)}
    ${hasMessage(notes) ? html`<p class="note" data-testid="readings">${t(notes)}</p>` : nothing}`;
}

/** @param {RuleRow} row */
function ruleRow({ box, label, tag, text, was, examples = [] }) {
  const before = was ? html`<small class="was">${t("difference.was", { was: say(was) })}</small>` : nothing;
  return html`<div data-testid=${box ? `rule-${box}` : nothing}>
    <dt><bdi>${say(label)}</bdi>${tag ? TAGS[tag]() : nothing}</dt>
    <dd>${say(text)}${before}${exampleList(examples)}</dd>
  </div>`;
}
