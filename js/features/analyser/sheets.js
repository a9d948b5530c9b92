// The analyser's sheets as fields: the player's own, and what they are up against.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, choices, textField, withValue } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { boxLabel, sheetColumns } from "../../ui/sheet.js";

/** @typedef {Pick<AnalysisForm, "rivals" | "need">} Against */

export const MOST_RIVALS = catalog.maxPadPlayers - 1;

/**
 * @param {Rules} rules
 * @param {TypedSheet} sheet
 * @param {(changes: Partial<TypedSheet>) => unknown} onChange
 * @param {string} whose the start of each field's test id
 */
export function sheetFields(rules, { filled, extra = "" }, onChange, whose = "") {
  const boxField = (/** @type {Box} */ box) => html`<li><label class="box">${boxLabel(rules, box)}
    <input inputmode="numeric" autocomplete="off" data-testid="${whose}filled-${box.id}" .value=${live(filled[box.id] ?? "")}
      @input=${withValue((points) => onChange({ filled: { ...filled, [box.id]: points } }))}>
  </label></li>`;
  const columns = sheetColumns(rules).map(
    (lines) => html`<ul>${lines.map((line) => (typeof line === "object" ? boxField(line) : nothing))}</ul>`,
  );
  const field = { label: t("analyse.extra"), value: extra, testId: `${whose}extra`, placeholder: "0", numeric: true };
  // One that came with a link stays in view under any rules, so that it can be put right.
  const hasExtra = rules.extraBonus || extra;
  return html`<div class="sheet form">${columns}</div>
    ${hasExtra ? html`<div class="beside">${textField(field, (text) => onChange({ extra: text }))}</div>` : nothing}`;
}

export class AgainstFields {
  /** @type {Required<Against>} What was typed for each choice, which a look at another mustn't lose. */
  #kept = { rivals: [{ filled: {} }], need: "" };
  /** The rival whose sheet is in view. */
  #shown = 0;
  #form;
  #change;

  /**
   * @param {Readonly<Against>} form
   * @param {(changes: Against) => unknown} change
   */
  constructor(form, change) {
    this.#form = form;
    this.#change = change;
  }

  /** Under other rules, the boxes that were typed mean nothing. */
  forget() {
    this.#kept.rivals = [{ filled: {} }];
  }

  /** @param {Rules} rules */
  draw(rules) {
    const { rivals, need } = this.#form;
    /** @type {[string, string][]} */
    const options = ["points", "rivals", "need"].map((value) => [value, t(`analyse.against.${value}`)]);
    const value = rivals ? "rivals" : need === undefined ? "points" : "need";
    return html`${choices({ name: "against", legend: t("analyse.against"), options, value }, (kind) => this.#choose(kind))}
      ${rivals ? this.#rivals(rules, rivals) : need === undefined ? nothing : this.#need(need)}`;
  }

  /** @param {string} kind */
  #choose(kind) {
    const { rivals = this.#kept.rivals, need = this.#kept.need } = this.#form;
    this.#kept = { rivals, need };
    this.#change({ rivals: kind === "rivals" ? rivals : undefined, need: kind === "need" ? need : undefined });
  }

  /** @param {string} need */
  #need(need) {
    const field = { label: t("analyse.need"), value: need, testId: "need", numeric: true };
    return html`<div class="beside">${textField(field, (text) => this.#change({ need: text }))}</div>
      <p class="note">${t("analyse.needNote")}</p>`;
  }

  /**
   * One sheet at a time, since seven would put the dice a long way down a phone.
   * @param {Rules} rules
   * @param {TypedSheet[]} rivals
   */
  #rivals(rules, rivals) {
    const shown = Math.min(this.#shown, rivals.length - 1);
    const name = t("analyse.rival", { number: shown + 1 });
    /** @type {[number, string][]} */
    const options = rivals.map((_, index) => [index, `${index + 1}`]);
    const picker = choices({ name: "rival", legend: t("analyse.whichRival"), options, value: shown }, (index) => {
      this.#shown = index;
    });
    const edit = (/** @type {Partial<TypedSheet>} */ changes) =>
      this.#change({ rivals: rivals.map((rival, index) => (index === shown ? { ...rival, ...changes } : rival)) });
    const add = () => this.#seat([...rivals, { filled: {} }], rivals.length, "analyse.added", rivals.length);
    const others = rivals.filter((_, index) => index !== shown);
    const remove = () => this.#seat(others, Math.max(0, shown - 1), "analyse.removed", shown);
    return html`${rivals.length > 1 ? picker : nothing}
      <div class="rival" role="group" aria-labelledby="rival-name">
        <h2 id="rival-name" tabindex="-1">${name}</h2>
        ${sheetFields(rules, rivals[shown], edit, "rival-")}
      </div>
      <div class="buttons">
        ${button(t("analyse.addRival"), add, { kind: "small", testId: "add-rival", disabled: rivals.length >= MOST_RIVALS })}
        ${others.length ? button(t("analyse.removeRival", { number: shown + 1 }), remove, { kind: "small", testId: "remove-rival" }) : nothing}
      </div>`;
  }

  /**
   * @param {TypedSheet[]} rivals
   * @param {number} shown
   * @param {string} news
   * @param {number} about the rival who came or went
   */
  #seat(rivals, shown, news, about) {
    this.#shown = shown;
    this.#change({ rivals });
    announce(t(news, { number: about + 1 }));
    redrawAndFocus("#rival-name");
  }
}
