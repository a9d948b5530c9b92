// What a set of house rules does differently from the rules that it was made from.

import { html, nothing } from "lit-html";
import { listed, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { TERMS } from "../../ui/terms.js";
import { boxName, reminder } from "../../ui/words.js";

/** @param {RulesPage} page */
export function differenceList({ rules, base, differences }) {
  if (!base || !differences) return nothing;
  const { added, removed, changed, renamed, reordered, terms } = differences;
  const name = (/** @type {string} */ id) => boxName(rules.spec, id);
  /** @type {(of: Rules, id: string) => string} */
  const rule = (of, id) => reminder(/** @type {Box} */ (of.boxes.find((box) => box.id === id)));
  /** @type {(label: string, now: string, more?: {was?: string, tag?: string}) => unknown} */
  const row = (label, now, { was, tag } = {}) => html`<div>
    <dt><bdi>${label}</bdi>${tag ? html` <span class="cost best">${t(tag)}</span>` : nothing}</dt>
    <dd>${now}${was ? html`<small class="was">${t("difference.was", { was })}</small>` : nothing}</dd></div>`;
  const newNames = renamed.map((id) => t("difference.calledNow", { was: boxName(base.spec, id), now: name(id) }));
  return html`<h3>${t("difference.from", { base: rulesName(base.spec) })}</h3>
    <dl class="rule-list" data-testid="differences">
      ${changed.map((id) => row(name(id), rule(rules, id), { was: rule(base, id) }))}
      ${added.map((id) => row(name(id), rule(rules, id), { tag: "difference.added" }))}
      ${removed.length ? row(t("difference.removed"), listed(removed.map((id) => boxName(base.spec, id)))) : nothing}
      ${terms.map((term) => row(t(TERMS[term].label), TERMS[term].text(rules), { was: TERMS[term].text(base) }))}
      ${renamed.length ? row(t("difference.renamed"), listed(newNames)) : nothing}
      ${reordered ? row(t("difference.reordered"), listed(rules.boxes.map(({ id }) => name(id)))) : nothing}
    </dl>`;
}
