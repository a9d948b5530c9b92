// The words for a reason that Python has chosen (strategy/reasons.py and stakes.py).

import { boxName } from "./box-words.js";
import { percent, sentences, t } from "./i18n.js";

/**
 * @param {MoveReason[]} reasons
 * @param {Rules} rules
 */
export function reasonsInWords(reasons, rules) {
  const name = (/** @type {string | undefined} */ id) => id && boxName(rules.spec, id);
  const goalInWords = (/** @type {Goal} */ { box, least }) =>
    box ? t(least ? "reason.goalAtLeast" : "reason.goal", { box: name(box), least }) : t("reason.goalExtra");
  const inWords = (/** @type {MoveReason} */ { key, params, places, exact }) => {
    const { box, other, saved, cost = 0, chance = 0, otherChance = 0, goal, goals = [] } = params;
    const [first, second] = goals.map((each) =>
      t("reason.goalChance", { goal: goalInWords(each), chance: percent(each.chance) }),
    );
    return t(key, {
      ...params,
      box: name(box),
      other: name(other),
      saved: name(saved),
      cost: cost < 1 ? t("coach.underAPoint") : t("coach.aboutPoints", { count: Math.round(cost) }),
      chance: winningChance(chance, exact, places),
      otherChance: winningChance(otherChance, exact, places),
      goal: goal && goalInWords(goal),
      goals: second ? t("reason.or", { first, second }) : first,
    });
  };
  return sentences(...reasons.map(inWords));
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
