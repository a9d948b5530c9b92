// What things are called, and how a box explains itself.

import { html, nothing } from "lit-html";
import { catalog } from "../release.js";
import { allAlike } from "./holds.js";
import { hasMessage, sentences, t } from "./i18n.js";
import { icon } from "./icons.js";

/**
 * A name that people gave comes first, then the rule set's own word for the line. A box with neither goes by its id.
 * @param {RulesSpec} spec
 * @param {string} box
 */
export function boxName({ id, sheet }, box) {
  const given = Array.isArray(sheet?.boxes) && sheet.boxes.find((each) => each?.id === box)?.name;
  const [, stem, number] = /^(.*?)(?:_(\d+))?$/.exec(box) ?? [];
  const key = [`box.${id}.${stem}`, `box.${stem}`].find(hasMessage);
  return given || (key ? [t(key), number].filter(Boolean).join(" ") : box);
}

/** @param {Who} who */
export function playerName({ name, computer, seat, number, role, twin }) {
  if (name) return name;
  if (role) return t(`role.${role}`);
  if (!computer) return t("player.numbered", { number: number ?? seat + 1 });
  return twin
    ? t("computer.numbered", { name: t(`computer.${computer}`), number: seat + 1 })
    : t(`computer.${computer}`);
}

/**
 * Who makes a seat's move: its player, or the computer that stands in for them.
 * @param {Who} who
 * @param {Who["standIn"]} standIn
 */
export function moverName(who, standIn) {
  return standIn ? t("left.for", { computer: t(`computer.${standIn}`), name: playerName(who) }) : playerName(who);
}

/** @param {Who} who someone who has left */
export function leftLabel({ standIn }) {
  return standIn ? t("left.standIn", { computer: t(`computer.${standIn}`) }) : t("left");
}

/** @param {Who & {helped?: boolean, away?: boolean}} who */
export function nameTag(who) {
  /** @type {(name: IconName, label: string) => unknown} */
  const mark = (name, label) =>
    html`<span class="mark" role="img" aria-label=${label} title=${label}>${icon(name)}</span>`;
  return html`<span class="name">${who.computer ? icon("computer") : nothing}<bdi>${playerName(who)}</bdi>${
    who.left ? mark(who.standIn ? "computer" : "leave", leftLabel(who)) : nothing
  }${who.away ? mark("away", t("live.presence.away")) : nothing}${who.helped ? mark("hint", t("helped")) : nothing}</span>`;
}

/** @param {Box} box */
function need({ need }) {
  return t(`need.${need.message}`, need);
}

/**
 * One line on what a box asks for and pays.
 * @param {Box} box
 */
export function reminder(box) {
  const plain = t("reminder", { need: need(box), pay: t(`pay.${box.pay.kind}`, box.pay) });
  const rule = box.face && box.pay.kind === "matching" ? t("reminder.upper", box) : plain;
  const text = [rule, box.plus && t("reminder.plus", box), box.firstRoll && t("reminder.firstRoll", box)].filter(
    Boolean,
  );
  return capitalised(text.join(t("join.clauses")));
}

/** @param {Box} box */
export function shortPay({ face, pay, plus }) {
  const pays = t(face && pay.kind === "matching" ? "glance.each" : `glance.${pay.kind}`, { ...pay, face });
  return plus ? `${pays} +${plus}` : pays;
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^./, (first) => first.toUpperCase());
}

/**
 * What a box would pay for the dice, and why.
 * @param {Box} box
 * @param {{rules: Rules, sheet: Sheet, offer?: Offer, hasDice: boolean}} state
 */
export function boxExplanation(box, { rules, sheet, offer, hasDice }) {
  const rule = t("sentence", { text: reminder(box) });
  if (box.id in sheet.filled) return sentences(t("explain.filled", { points: sheet.filled[box.id] }), rule);
  if (!offer) return hasDice ? t(rules.order === "down" ? "explain.order" : "explain.forced") : rule;
  const paid = offer.joker ? t("explain.joker", offer) : sentences(t("explain.pays", { count: offer.points }), rule);
  return sentences(
    offer.points ? paid : t("explain.zero", { need: need(box) }),
    offer.bonus && t("explain.bonus", offer),
    offer.extra && t("explain.extra", offer),
  );
}

/**
 * @param {Rules} rules
 * @param {Sheet} sheet
 */
export function bonusStatus(rules, sheet) {
  return t(`bonus.${sheet.bonusState}`, { points: rules.bonus, more: sheet.toBonus });
}

/**
 * @param {Rules} rules
 * @param {Sheet} sheet
 */
export function bonusExplanation(rules, sheet) {
  const parts = [t("reminder.bonus", { points: rules.bonus, target: rules.target }), bonusStatus(rules, sheet)];
  return sentences(...parts.map((text) => t("sentence", { text })));
}

/**
 * "Full house!", if the dice are worth it. Five alike is, even with its box filled.
 * @param {Rules} rules
 * @param {(number | null)[] | null} dice
 * @param {string | null | undefined} called
 */
export function handCall(rules, dice, called) {
  const isOwnBox = rules.boxes.find(({ id }) => id === called)?.need.message === "alike.5";
  if (allAlike(dice) && !isOwnBox) return t("call.fiveAlike");
  return called ? t("call", { box: boxName(rules.spec, called) }) : "";
}

export function levelOptions() {
  return catalog.levels.map((level) => [level, t(`level.${level}`)]);
}
