// The analyser's sheets as fields: the player's own, and what they are up against.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, choices, textField, withValue } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { boxLabel, sheetColumns } from "../../ui/sheet.js";

const MOST_RIVALS = catalog.maxPadPlayers - 1;
const AGAINST = /** @type {const} */ (["points", "rivals", "need"]);

/**
 * @param {Rules} rules
 * @param {TypedSheet} sheet
 * @param {(changes: Partial<TypedSheet>) => unknown} onChange
 * @param {string} whose the start of each field's test id
 */
export function sheetFields(rules, { filled, extra = "", headStart }, onChange, whose = "") {
  const boxField = (/** @type {Box} */ box) => html`<li><label class="box">${boxLabel(rules, box)}
    <input inputmode="numeric" autocomplete="off" data-testid="${whose}filled-${box.id}" .value=${live(filled[box.id] ?? "")}
      @input=${withValue((points) => onChange({ filled: { ...filled, [box.id]: points } }))}>
  </label></li>`;
  const columns = sheetColumns(rules).map(
    (lines) => html`<ul>${lines.map((line) => (typeof line === "object" ? boxField(line) : nothing))}</ul>`,
  );
  const field = { label: t("analyse.extra"), value: extra, testId: `${whose}extra`, placeholder: "0", numeric: true };
  const given = { label: t("handicap.headStart"), value: headStart ?? "", testId: `${whose}head-start`, numeric: true };
  // One that came with a link stays in view under any rules, so that it can be put right.
  const hasExtra = rules.extraBonus || extra;
  return html`<div class="sheet form">${columns}</div>
    ${hasExtra ? html`<div class="beside">${textField(field, (text) => onChange({ extra: text }))}</div>` : nothing}
    ${headStart === undefined ? nothing : html`<div class="beside">${textField(given, (text) => onChange({ headStart: text }))}</div>`}`;
}

/**
 * Gives the function that draws them.
 * @param {Readonly<FormState>} form
 * @param {(changes: Partial<FormState>) => unknown} change
 */
export function againstFields(form, change) {
  /** One rival's sheet is in view at a time, since seven would put the dice a long way down a phone. */
  let shown = 0;

  /** @type {(rivals: TypedSheet[], next: number, announcement: string) => void} */
  const setRivals = (rivals, next, announcement) => {
    shown = next;
    change({ rivals });
    announce(announcement);
    redrawAndFocus("#rival-name");
  };
  /** @type {(rules: Rules, rivals: TypedSheet[]) => unknown} */
  const rivalFields = (rules, rivals) => {
    const number = shown + 1;
    const which = { name: "rival", legend: t("analyse.whichRival"), values: rivals.map((_, index) => index + 1) };
    const edit = (/** @type {Partial<TypedSheet>} */ changes) =>
      change({ rivals: rivals.map((rival, index) => (index === shown ? { ...rival, ...changes } : rival)) });
    const add = () =>
      setRivals([...rivals, { filled: {} }], rivals.length, t("analyse.added", { number: rivals.length + 1 }));
    const others = rivals.filter((_, index) => index !== shown);
    const remove = () => setRivals(others, Math.max(0, shown - 1), t("analyse.removed", { number }));
    return html`${others.length ? choices({ ...which, value: number }, (chosen) => (shown = chosen - 1)) : nothing}
      <div class="rival" role="group" aria-labelledby="rival-name">
        <h2 id="rival-name" tabindex="-1">${t("analyse.rival", { number })}</h2>
        ${sheetFields(rules, rivals[shown], edit, "rival-")}
      </div>
      <div class="buttons">
        ${button(t("analyse.addRival"), add, { kind: "small", testId: "add-rival", disabled: rivals.length >= MOST_RIVALS })}
        ${others.length ? button(t("analyse.removeRival", { number }), remove, { kind: "small", testId: "remove-rival" }) : nothing}
      </div>`;
  };
  const needField = () => {
    const field = { label: t("analyse.need"), value: form.need ?? "", testId: "need", numeric: true };
    return html`<div class="beside">${textField(field, (need) => change({ need }))}</div>
      <p class="note">${t("analyse.needNote")}</p>`;
  };

  return (/** @type {Rules} */ rules) => {
    const label = (/** @type {Against} */ each) => t(`analyse.against.${each}`);
    const value = form.against ?? "points";
    return html`${choices({ name: "against", legend: t("analyse.against"), values: AGAINST, label, value }, (against) => change({ against }))}
      ${value === "rivals" && form.rivals ? rivalFields(rules, form.rivals) : nothing}
      ${value === "need" ? needField() : nothing}`;
  };
}
