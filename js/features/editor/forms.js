// The editor's forms: one for a box, and one for the whole sheet's turn and joker.

import { html, nothing } from "lit-html";
import { capitalised } from "../../ui/box-words.js";
import { checkbox, choices, select, textField } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { exampleList, say } from "../../ui/wording.js";

/** @import { KeyedBox, SheetDraft } from "./draft.js" */

const SUMS = ["all", "used"];

/** @type {(label: string, testId: string, value: Typed | undefined, onInput: (text: string) => void) => unknown} */
export const numberField = (label, testId, value, onInput) =>
  textField({ label, testId, value: `${value || ""}`, placeholder: "0", numeric: true }, onInput);

/** A need's value in the list of needs, which leaves out the details that have their own fields. */
const kindOf = (/** @type {Needs} */ { same_face: _, ...needs }) =>
  "exactly" in needs ? "exactly" : JSON.stringify(needs);

/**
 * @param {SheetDraft} draft
 * @param {KeyedBox} box
 * @param {Editing} view
 */
export function boxForm(draft, box, view) {
  const { key } = box;
  /** @type {(field: "name" | "pays" | "plus" | "first_roll") => (text: string) => void} */
  const typed = (field) => (text) => draft.changeBox(key, { [field]: text }, field);
  const needs = view.needs.map(({ data, label }) => [kindOf(data), capitalised(say(label))]);
  const needOf = (/** @type {string} */ kind) => view.needs.find(({ data }) => kindOf(data) === kind);
  const chooseNeed = (/** @type {string} */ kind) => draft.changeBox(key, { needs: needOf(kind)?.data });
  const pay = SUMS.includes(`${box.pays}`) ? `${box.pays}` : "fixed";
  const offersUsed = pay === "used" || needOf(kindOf(box.needs))?.paysUsedDice !== false;
  const pays = ["fixed", ...SUMS].filter((kind) => kind !== "used" || offersUsed);
  const choosePay = (/** @type {string} */ kind) => {
    if (pay === "fixed") draft.fixedPays.set(key, box.pays);
    draft.changeBox(key, { pays: kind === "fixed" ? (draft.fixedPays.get(key) ?? view.usualPay) : kind });
  };
  const after = {
    label: t("editor.afterFiveAlike"),
    checked: Boolean(box.after_five_alike),
    testId: "after-five-alike",
  };

  return html`${textField({ label: t("editor.name"), value: box.name ?? "", placeholder: draft.usualName(box), testId: "box-name" }, typed("name"))}
    ${select({ label: t("editor.needs"), options: needs, value: kindOf(box.needs), testId: "box-needs" }, chooseNeed)}
    ${needDetails(box.needs, (changes, typingIn) => draft.changeBox(key, { needs: { ...box.needs, ...changes } }, typingIn))}
    ${draft.rows.get(key)?.needsFiveAlike ? checkbox(after, (on) => draft.changeBox(key, { after_five_alike: on })) : nothing}
    ${choices({ name: "pays", legend: t("editor.paysHow"), values: pays, label: (kind) => t(`editor.pays.${kind}`), value: pay }, choosePay)}
    <div class="pair">
      ${pay === "fixed" ? numberField(t("editor.pays"), "box-pays", box.pays, typed("pays")) : nothing}
      ${pay !== "fixed" || box.plus !== undefined ? numberField(t("editor.plus"), "box-plus", box.plus, typed("plus")) : nothing}
      ${numberField(t("editor.first_roll"), "box-first-roll", box.first_roll, typed("first_roll"))}
    </div>
    <div class="tried" data-testid="box-examples" aria-live="polite" aria-atomic="true">${exampleList(draft.rows.get(key)?.examples ?? [])}</div>`;
}

/** @type {(needs: Needs, change: (changes: Needs, typingIn?: string) => void) => unknown} */
const needDetails = ({ exactly, alike, same_face: sameFace }, change) => {
  if (exactly !== undefined) {
    const value = Array.isArray(exactly) ? exactly.join(" ") : `${exactly}`;
    const field = { label: t("editor.whichHands"), value, placeholder: "12345 23456", testId: "box-hands" };
    return textField(field, (text) => change({ exactly: text }, "hands"));
  }
  const same = { label: t("editor.sameFace"), checked: Boolean(sameFace), testId: "same-face" };
  return alike?.length === 2 ? checkbox(same, (on) => change({ same_face: on })) : nothing;
};

/**
 * @param {SheetDraft} draft
 * @param {Editing} view
 */
export function termsForm(draft, view) {
  const { sheet } = draft.state;
  const order = { name: "order", legend: t("editor.order"), values: ["free", "down"] };
  const joker = { name: "joker", legend: t("switch.joker"), values: ["none", "free", "forced"] };
  const inUpper = {
    label: t("editor.extraInUpper"),
    checked: sheet.extra_bonus_in === "upper",
    testId: "extra-in-upper",
  };
  return html`${choices({ name: "rolls", legend: t("editor.rolls"), values: view.rollChoices, value: sheet.rolls }, (count) => draft.change({ rolls: count }))}
    ${choices({ ...order, label: (each) => t(`editor.order.${each}`), value: sheet.order }, (chosen) => draft.change({ order: chosen }))}
    <details class="advanced">
      <summary data-testid="advanced">${t("editor.advanced")}<small>${t("editor.advanced.about")}</small></summary>
      <div>
        ${choices({ ...joker, label: (each) => t(`editor.joker.${each}`), value: sheet.joker }, (chosen) => draft.change({ joker: chosen }))}
        ${["free", "forced"].includes(sheet.joker) ? jokerDetails(draft) : html`<p class="note">${t("editor.joker.about")}</p>`}
        ${numberField(t("editor.extra_bonus"), "extra-bonus", sheet.extra_bonus, (text) => draft.change({ extra_bonus: text }, "extra"))}
        <p class="note">${t("editor.extra.about")}</p>
        ${checkbox(inUpper, (on) => draft.change({ extra_bonus_in: on ? "upper" : "any" }))}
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
