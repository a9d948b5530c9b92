// The words for a reason that Python has chosen (strategy/reasons.py and stakes.py).

import { percent, sentences, t } from "./i18n.js";
import { boxName } from "./words.js";

/**
 * @param {MoveReason | null | undefined} reason
 * @param {Rules} rules
 */
export function reasonInWords(reason, rules) {
  if (!reason) return "";
  const { box, other, saved, chance = 0, otherChance = 0, goal, goals = [], forBonus } = reason.params;
  const name = (/** @type {string | undefined} */ id) => id && boxName(rules.spec, id);
  const goalInWords = (/** @type {Goal} */ { box, least }) =>
    box ? t(least ? "reason.goalAtLeast" : "reason.goal", { box: name(box), least }) : t("reason.goalExtra");
  const [first, second] = goals.map((each) =>
    t("reason.goalChance", { goal: goalInWords(each), chance: percent(each.chance) }),
  );
  // Two chances that are set against each other must not read alike.
  const places = Math.abs(chance - otherChance) < 0.015 ? 1 : 0;
  const text = t(`reason.${reason.code}`, {
    ...reason.params,
    box: name(box),
    other: name(other),
    saved: name(saved),
    chance: percent(chance, places),
    otherChance: percent(otherChance, places),
    goal: goal && goalInWords(goal),
    goals: second ? t("reason.or", { first, second }) : first,
  });
  return sentences(text, forBonus && t("reason.forBonus"));
}

/**
 * @param {Advice} advice
 * @param {Rules} rules
 */
export function stakesInWords({ stakes, exact }, rules) {
  const inWords = (/** @type {MoveReason} */ { code, params }) => {
    const { box, cost = 0, chance = 0, otherChance = 0 } = params;
    return t(`stakes.${code}`, {
      ...params,
      box: box && boxName(rules.spec, box),
      cost: cost < 1 ? t("coach.underAPoint") : t("coach.aboutPoints", { count: Math.round(cost) }),
      chance: winningChance(chance, exact),
      otherChance: winningChance(otherChance, exact),
    });
  };
  return sentences(...stakes.map(inWords));
}

/**
 * An estimate is marked as one, and is never a certainty.
 * @param {number} chance
 * @param {boolean} exact
 */
export function winningChance(chance, exact, places = 1) {
  if (exact) return percent(chance, places);
  const text = percent(Math.min(Math.max(chance, 1e-6), 1 - 1e-6), places);
  return /^[<>]/.test(text) ? text : `≈${text}`;
}
