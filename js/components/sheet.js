// One player's whole sheet, in two columns that fit a phone.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { t } from "../app/i18n.js";
import { face } from "./dice.js";
import { icon } from "./icons.js";
import { bonusStatus, boxExplanation, boxName, sections } from "./words.js";

/** @import { Box, Offers, Rules, Sheet, Writable } from "../runtime/protocol" */

/**
 * @typedef {object} Play What can be done on a sheet now.
 * @property {Offers} offers
 * @property {Writable} [writable] boxes whose points can be written directly
 * @property {boolean} enabled
 * @property {string | null} chosen
 * @property {string} [latest] the box that has just been written
 * @property {Record<string, string>} [marks] a short badge for some boxes
 * @property {(box: string) => void} onChoose also called for a box that can't be chosen, so that it can say why
 */

/**
 * @param {Rules} rules
 * @param {Sheet} sheet
 * @param {Box} box
 * @param {Play} play
 * @param {unknown} [label]
 */
export function boxButton(rules, sheet, box, play, label = nothing) {
  const offer = play.offers[box.id];
  const written = sheet.filled[box.id];
  const writable = play.writable?.[box.id];
  const explanation = boxExplanation(box, { rules, sheet, offer, hasDice: Object.keys(play.offers).length > 0 });
  const chosen = play.chosen === box.id;
  const classes = {
    chosen,
    filled: written !== undefined,
    latest: play.latest === box.id,
    offered: Boolean(offer),
    pays: Boolean(offer?.points),
  };
  return html`<button class="box ${classMap(classes)}" data-testid="box-${box.id}" data-points=${offer?.points ?? nothing}
    aria-pressed=${chosen} aria-label=${t("labelled", { label: boxName(rules.spec.id, box.id), text: explanation })}
    ?disabled=${!play.enabled || !(offer || writable)}>
    ${label}${badge(play.marks?.[box.id])}
    <span class="points">${written ?? offer?.points ?? (writable ? icon("pencil") : nothing)}</span>
  </button>`;
}

/**
 * Drawn by the style sheet, so that it stays out of the name by which voice control finds the box.
 * @param {string | undefined} mark
 */
function badge(mark) {
  return mark ? html`<span class="badge" data-mark=${mark}></span>` : nothing;
}

/**
 * @param {Rules} rules
 * @param {Box} box
 */
export function boxLabel(rules, box) {
  const picture = box.face ? html`<span class="small-die">${face(box.face)}</span>` : nothing;
  return html`<span class="box-label">${picture}<span>${boxName(rules.spec.id, box.id)}</span></span>`;
}

/**
 * @param {Rules} rules
 * @param {Sheet} sheet
 * @param {Play | {marks: Record<string, string>}} play with only marks, the sheet is just to look at
 */
export function compactSheet(rules, sheet, play) {
  const row = (/** @type {Box} */ box) => {
    const label = boxLabel(rules, box);
    if ("onChoose" in play) {
      return html`<li @click=${() => play.onChoose(box.id)}>${boxButton(rules, sheet, box, play, label)}</li>`;
    }
    return html`<li><div class="box ${box.id in sheet.filled ? "filled" : ""}">
      ${label}${badge(play.marks[box.id])}<span class="points">${sheet.filled[box.id]}</span>
    </div></li>`;
  };
  const columns = sections(rules).map(({ upper, boxes }) => [
    ...boxes.map(row),
    ...(upper && rules.bonus ? [bonusRow(rules, sheet)] : []),
    ...(!upper && rules.extraBonus ? [extraRow(sheet)] : []),
  ]);
  const rows = Math.max(...columns.map((column) => column.length));
  return html`<div class="sheet" .style=${`--rows: ${rows}`}>${columns.map((column) => html`<ul>${column}</ul>`)}</div>`;
}

/**
 * @param {Rules} rules
 * @param {Sheet} sheet
 */
function bonusRow(rules, sheet) {
  return html`<li class="bonus ${sheet.bonusState}" data-testid="bonus">
    <span>${t(`bonus.short.${sheet.bonusState}`, { points: rules.bonus })}</span>
    <b>${sheet.upper}/${rules.target}</b>
    <progress max=${rules.target} value=${sheet.upper} aria-label=${bonusStatus(rules, sheet)}></progress>
  </li>`;
}

/** @param {Sheet} sheet */
function extraRow(sheet) {
  return html`<li class="extra"><span>${t("box.extra")}</span><b>${sheet.extra}</b></li>`;
}
