// One player's whole sheet, in two columns that fit a phone.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { guard } from "lit-html/directives/guard.js";
import { bonusStatus, boxExplanation, boxName, shortPay } from "./box-words.js";
import { dicePicture, face } from "./dice.js";
import { language, t } from "./i18n.js";
import { icon } from "./icons.js";
import { playerName } from "./players.js";

/**
 * @typedef {object} Play What the player may do on a sheet.
 * @property {Offers} offers
 * @property {Writable} [writable] boxes whose points can be written directly
 * @property {boolean} enabled
 * @property {string | null} chosen
 * @property {string} [latest] the box that has just been written
 * @property {Record<string, string>} [marks] a short badge for some boxes
 * @property {string | null} [called] the box of the hand that has just been made
 * @property {string | null} [pointed] the box that the lesson asks for
 * @property {(box: string) => void} onChoose
 * @property {(line: string) => void} [onAsk] for a box that can't be chosen, or BONUS, so that it can explain itself
 * @property {Corrections} [corrections] makes a tap on an entry correct it instead
 */

/** @typedef {{owner: Player, onCorrect: (seat: number, box: string) => void}} Corrections */

/** Stands for the bonus's line where a box's id is expected. No box can have this id. */
export const BONUS = "(bonus)";

/** @type {(play: Play, box: Box) => boolean} */
const mayChoose = (play, { id }) => play.enabled && Boolean(play.offers[id] || play.writable?.[id]);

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
    called: Boolean(offer) && play.called === box.id,
    pointed: play.pointed === box.id,
  };
  return html`<button class="box ${classMap(classes)}" data-testid="box-${box.id}" data-points=${offer?.points ?? nothing}
    aria-pressed=${chosen} aria-label=${t("labelled", { label: boxName(rules.spec, box.id), text: explanation })}
    ?disabled=${!mayChoose(play, box)} @click=${() => play.onChoose(box.id)}>
    ${label}${badge(play.marks?.[box.id])}
    <span class="points">${written ?? offer?.points ?? (writable ? icon("pencil") : nothing)}</span>
  </button>${overlay(rules, box, play, mayChoose(play, box))}`;
}

/**
 * A button over a box that can't be chosen: it corrects the entry, or explains the box.
 * @type {(rules: Rules, box: Box, play: Pick<Play, "onAsk" | "corrections">, hidden?: boolean) => unknown}
 */
const overlay = (rules, box, { onAsk, corrections }, hidden) =>
  corrections && box.id in corrections.owner.filled
    ? correctButton(rules, box, corrections, "mend")
    : askButton(boxName(rules.spec, box.id), box.id, onAsk, hidden);

/** @type {(rules: Rules, box: Box, corrections: Corrections, kind: string, content?: unknown) => unknown} */
export function correctButton(rules, { id }, { owner, onCorrect }, kind, content = nothing) {
  const label = t("pad.correctEntry", {
    name: playerName(owner),
    box: boxName(rules.spec, id),
    points: owner.filled[id],
  });
  return html`<button class=${kind} data-testid="entry-${owner.seat + 1}-${id}" aria-label=${label}
    @click=${() => onCorrect(owner.seat, id)}>${content}</button>`;
}

/** @type {(name: string, line: string, onAsk: Play["onAsk"], hidden?: boolean) => unknown} */
const askButton = (name, line, onAsk, hidden = false) =>
  onAsk
    ? html`<button class="ask" data-testid="ask-${line}" aria-label=${t("explain.ask", { name })} ?hidden=${hidden} @click=${() => onAsk(line)}></button>`
    : nothing;

/**
 * Its text is drawn by the style sheet, so that it stays out of the name by which voice control finds the box.
 * @param {string | undefined} mark
 */
function badge(mark) {
  return mark ? html`<span class="badge" data-mark=${mark}></span>` : nothing;
}

const wideCharacters = (/** @type {string} */ text) => text.match(/[^\p{ASCII}\p{sc=Latin}]/gu)?.length ?? 0;
/** A Chinese character is as wide as two letters and a half. */
const inLetters = (/** @type {string} */ text) => text.length + 1.5 * wideCharacters(text);
/** At the most, in bold. */
const inEms = (/** @type {string} */ word) => 0.57 * word.length + 0.5 * wideCharacters(word);

/**
 * @param {Rules} rules
 * @param {Box} box
 * @param {unknown} [under] a second line
 */
export function boxLabel(rules, box, under = nothing) {
  const picture = box.face ? html`<span class="small-die">${face(box.face)}</span>` : nothing;
  const name = boxName(rules.spec, box.id);
  const isLong = inLetters(name) > (box.face ? 11 : 15);
  const widestWord = Math.max(...name.split(" ").map(inEms));
  return html`<span class="box-label">${picture}<span class="box-words ${isLong ? "long" : ""}"><span class="box-name" dir="auto"
    .style=${`--widest-word: ${widestWord}`}>${name}</span>${under}</span></span>`;
}

/**
 * What a box needs and what it pays, at a glance. Its button's name has the same in words.
 * @param {Rules} rules
 * @param {Box} box
 */
export function glance(rules, box) {
  const draw = () =>
    html`<span class="glance" aria-hidden="true" data-pays=${shortPay(box)}>${box.face ? nothing : dicePicture(box.picture)}</span>`;
  return guard([box.id, rules.fingerprint, language()], draw);
}

/**
 * @param {Rules} rules
 * @param {Sheet} sheet
 * @param {Play | {marks: Record<string, string>} & Pick<Play, "onAsk" | "corrections">} play with no `onChoose`, the sheet is only to look at
 */
export function compactSheet(rules, sheet, play) {
  const row = (/** @type {Box} */ box) => {
    const label = boxLabel(rules, box, glance(rules, box));
    if ("onChoose" in play) return html`<li>${boxButton(rules, sheet, box, play, label)}</li>`;
    return html`<li><div class="box ${box.id in sheet.filled ? "filled" : ""}">
      ${label}${badge(play.marks[box.id])}<span class="points">${sheet.filled[box.id]}</span>
    </div>${overlay(rules, box, play)}</li>`;
  };
  const extraRow = html`<li class="extra"><span>${t("box.extra")}</span><b>${sheet.extra}</b></li>`;
  const draw = (/** @type {Box | "bonus" | "extra"} */ line) =>
    line === "bonus" ? bonusRow(rules, sheet, play.onAsk) : line === "extra" ? extraRow : row(line);
  const columns = sheetColumns(rules).map((lines) => html`<ul>${lines.map(draw)}</ul>`);
  return html`<div class="sheet ${rules.layout.shape}" .style=${sheetRows(rules)}>${columns}</div>`;
}

/** @param {Rules} rules */
export function sheetColumns({ boxes, layout }) {
  return layout.columns.map((lines) => lines.map((line) => (typeof line === "number" ? boxes[line] : line)));
}

/** @param {Rules} rules */
export const sheetRows = ({ layout }) => `--rows: ${layout.rows}`;

/**
 * @param {Rules} rules
 * @param {Sheet} sheet
 * @param {Play["onAsk"]} onAsk
 */
function bonusRow(rules, sheet, onAsk) {
  return html`<li class="bonus ${sheet.bonusState}" data-testid="bonus">
    <span>${t(`bonus.short.${sheet.bonusState}`, { points: rules.bonus })}</span>
    <b>${sheet.upper}/${rules.target}</b>
    <progress max=${rules.target} value=${sheet.upper} aria-label=${bonusStatus(rules, sheet)}></progress>
    ${askButton(t("box.bonus"), BONUS, onAsk)}
  </li>`;
}
