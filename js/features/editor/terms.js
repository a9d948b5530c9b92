// The editor's choices about the whole sheet: the turn, and under Advanced the joker.

import { html, nothing } from "lit-html";
import { checkbox, choices, select } from "../../ui/controls.js";
import { jokerExamples } from "../../ui/examples.js";
import { t } from "../../ui/i18n.js";
import { boxName } from "../../ui/words.js";
import { numberField } from "./box.js";

/** @typedef {import("./draft.js").SheetDraft} SheetDraft */

/**
 * @param {SheetDraft} draft
 * @param {Editing} view
 */
export function termsForm(draft, view) {
  const { sheet } = draft.state;
  /** @type {[number, string][]} */
  const rolls = Array.from({ length: view.mostRolls }, (_, index) => [index + 1, `${index + 1}`]);
  /** @type {(key: string, values: string[]) => [string, string][]} */
  const worded = (key, values) => values.map((value) => [value, t(`editor.${key}.${value}`)]);
  const order = { name: "order", legend: t("editor.order"), options: worded("order", ["free", "down"]) };
  const joker = { name: "joker", legend: t("switch.joker"), options: worded("joker", ["none", "free", "forced"]) };
  return html`${choices({ name: "rolls", legend: t("editor.rolls"), options: rolls, value: sheet.rolls }, (count) => draft.change({ rolls: count }))}
    ${choices({ ...order, value: sheet.order }, (chosen) => draft.change({ order: chosen }))}
    <details class="advanced">
      <summary data-testid="advanced">${t("editor.advanced")}<small>${t("editor.advanced.about")}</small></summary>
      <div>
        ${choices({ ...joker, value: sheet.joker }, (chosen) => draft.change({ joker: chosen }))}
        ${["free", "forced"].includes(sheet.joker) ? jokerDetails(draft) : html`<p class="note">${t("editor.joker.about")}</p>`}
        ${numberField(t("editor.extra_bonus"), "extra-bonus", sheet.extra_bonus, (text) => draft.change({ extra_bonus: text }, "extra"))}
        <p class="note">${t("editor.extra.about")}</p>
        <div class="tried" data-testid="joker-examples" aria-live="polite" aria-atomic="true">${jokerExamples(draft.words, view.jokers)}</div>
      </div>
    </details>`;
}

/** @param {SheetDraft} draft */
function jokerDetails(draft) {
  const { joker, joker_after_zero: afterZero } = draft.state.sheet;
  const zero = { label: t("editor.afterZero"), checked: Boolean(afterZero), testId: "joker-after-zero" };
  const lines = draft.lines.filter(({ box, row }) => row?.takesJoker && (box.joker_pays || row.id !== "chance"));
  return html`<p class="note">${t(`switch.joker.${joker}`)}</p>
    ${checkbox(zero, (on) => draft.change({ joker_after_zero: on }))}
    ${lines.length ? html`<fieldset class="joker-pays"><legend>${t("editor.jokerEarns")}</legend>${lines.map((line) => jokerPay(draft, line))}</fieldset>` : nothing}`;
}

/**
 * @param {SheetDraft} draft
 * @param {SheetDraft["lines"][0]} line
 */
function jokerPay(draft, { key, box, row }) {
  const isFixed = row?.box?.pay.kind === "fixed";
  const value = box.joker_pays === true && !isFixed ? "all" : box.joker_pays || false;
  /** @type {Map<unknown, string>} */
  const labels = new Map([[false, t("editor.jokerEarns.usual")]]);
  if (isFixed) labels.set(true, t("pay.fixed", row?.box?.pay));
  labels.set("all", t("editor.pays.all"));
  if (!labels.has(value))
    labels.set(value, value === "used" ? t("editor.pays.used") : t("pay.fixed", { amount: value }));
  const options = [...labels].map(([own, label]) => [JSON.stringify(own), label]);
  const list = {
    label: boxName(draft.words, row?.id ?? ""),
    options,
    value: JSON.stringify(value),
    testId: `joker-${row?.id}`,
  };
  return select(list, (chosen) => draft.changeBox(key, { joker_pays: JSON.parse(chosen) }));
}
