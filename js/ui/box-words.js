// What the lines of a sheet are called, and how they explain themselves.

import { ALL_DICE } from "./dice.js";
import { clauses, hasMessage, sentences, t } from "./i18n.js";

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

/** @param {Box} box */
export function need({ need }) {
  return t(`need.${need.message}`, need);
}

/**
 * One line on what a box asks for and pays.
 * @param {Box} box
 */
export function reminder(box) {
  const plain = t("reminder", { need: need(box), pay: t(`pay.${box.pay.kind}`, box.pay) });
  const rule = box.face && box.pay.kind === "matching" ? t("reminder.upper", box) : plain;
  const more = [box.plus && t("reminder.plus", box), box.firstRoll && t("reminder.firstRoll", box)];
  return capitalised(clauses(rule, ...more, box.afterFiveAlike && t("reminder.afterFiveAlike")));
}

/** @param {Rules} rules */
export function extraReminder({ extraBonus, extraBonusIn }) {
  return t(`reminder.extra.${extraBonusIn}`, { points: extraBonus });
}

/** @param {Box} box */
export function shortPay({ face, pay, plus, picture }) {
  const sum = face ? "each" : picture.length === ALL_DICE.length ? "alldice" : "matching";
  const pays = t(`glance.${pay.kind === "matching" ? sum : pay.kind}`, { ...pay, face, count: picture.length });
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
  if (offer.waitsFor) return t("explain.locked", { first: boxName(rules.spec, offer.waitsFor) });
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
