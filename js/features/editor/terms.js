// The editor's choices about the whole sheet: the turn, and under Advanced the joker.

import { html, nothing } from "lit-html";
import { checkbox, choices, select } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { exampleList, say } from "../../ui/wording.js";
import { numberField } from "./box.js";

/** @import { KeyedBox, SheetDraft } from "./draft.js" */

/**
 * @param {SheetDraft} draft
 * @param {Editing} view
 */
export function termsForm(draft, view) {
  const { sheet } = draft.state;
  const order = { name: "order", legend: t("editor.order"), values: ["free", "down"] };
  const joker = { name: "joker", legend: t("switch.joker"), values: ["none", "free", "forced"] };
  return html`${choices({ name: "rolls", legend: t("editor.rolls"), values: view.rollChoices, value: sheet.rolls }, (count) => draft.change({ rolls: count }))}
    ${choices({ ...order, label: (each) => t(`editor.order.${each}`), value: sheet.order }, (chosen) => draft.change({ order: chosen }))}
    <details class="advanced">
      <summary data-testid="advanced">${t("editor.advanced")}<small>${t("editor.advanced.about")}</small></summary>
      <div>
        ${choices({ ...joker, label: (each) => t(`editor.joker.${each}`), value: sheet.joker }, (chosen) => draft.change({ joker: chosen }))}
        ${["free", "forced"].includes(sheet.joker) ? jokerDetails(draft) : html`<p class="note">${t("editor.joker.about")}</p>`}
        ${numberField(t("editor.extra_bonus"), "extra-bonus", sheet.extra_bonus, (text) => draft.change({ extra_bonus: text }, "extra"))}
        <p class="note">${t("editor.extra.about")}</p>
        <div class="tried" data-testid="joker-examples" aria-live="polite" aria-atomic="true">${exampleList(view.jokers)}</div>
      </div>
    </details>`;
}

/** @param {SheetDraft} draft */
function jokerDetails(draft) {
  const { joker, joker_after_zero: afterZero } = draft.state.sheet;
  const zero = { label: t("editor.afterZero"), checked: Boolean(afterZero), testId: "joker-after-zero" };
  const lists = draft.boxes.flatMap((box) => jokerPayList(draft, box));
  return html`<p class="note">${t(`switch.joker.${joker}`)}</p>
    ${checkbox(zero, (on) => draft.change({ joker_after_zero: on }))}
    ${lists.length ? html`<fieldset class="joker-pays"><legend>${t("editor.jokerEarns")}</legend>${lists}</fieldset>` : nothing}`;
}

/**
 * @param {SheetDraft} draft
 * @param {KeyedBox} box
 */
function jokerPayList(draft, box) {
  const row = draft.rows.get(box.key);
  if (!row?.jokerPays.length) return [];
  const options = row.jokerPays.map(({ value, label }) => [JSON.stringify(value), say(label)]);
  const value = JSON.stringify(box.joker_pays || false);
  const list = { label: draft.shownName(box), options, value, testId: `joker-${row.id}` };
  return select(list, (chosen) => draft.changeBox(box.key, { joker_pays: JSON.parse(chosen) }));
}
