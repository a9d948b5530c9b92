// The form of one box: its name, what it needs and what it pays.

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

  return html`${textField({ label: t("editor.name"), value: box.name ?? "", placeholder: draft.usualName(box), testId: "box-name" }, typed("name"))}
    ${select({ label: t("editor.needs"), options: needs, value: kindOf(box.needs), testId: "box-needs" }, chooseNeed)}
    ${needDetails(box.needs, (changes, typingIn) => draft.changeBox(key, { needs: { ...box.needs, ...changes } }, typingIn))}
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
