// Ranked moves, with their costs and the reasons that Python has chosen (strategy/reasons.py and stakes.py).

import { html, nothing } from "lit-html";
import { boxName } from "./box-words.js";
import { smallDice } from "./dice.js";
import { decimal, listed, percent, sentences, t } from "./i18n.js";

/**
 * @param {Move} move
 * @param {Rules} rules
 */
export function moveInWords({ box, points, keep }, rules) {
  if (box) return t("move.write", { box: boxName(rules.spec, box), points });
  return keep?.length ? t("move.keepThese", { dice: listed(keep) }) : t("move.rerollAll");
}

/**
 * @param {Move} move
 * @param {Rules} rules
 */
export function moveLabel(move, rules) {
  return move.keep?.length ? html`${t("move.keep")} ${smallDice(move.keep)}` : moveInWords(move, rules);
}

/**
 * @param {OwnMove} move
 * @param {Advice} advice that it is part of
 */
export function costInWords({ says, shownCost, chance, bestChance }, { exact }) {
  const [own, best] = [chance, bestChance].map((each) => winningChance(each, exact));
  return t(`coach.${says}`, { cost: decimal(shownCost), chance: own, best });
}

/**
 * @param {Advice} advice
 * @param {Rules} rules
 */
export function describeAdvice({ stakes, moves: [best] }, rules) {
  const move = moveInWords(best, rules);
  return sentences(reasonsInWords(stakes, rules), t("coach.best", { move }), reasonsInWords(best.reasons, rules));
}

/**
 * @param {Advice} advice
 * @param {Rules} rules
 * @param {(move: RankedMove) => void} [onPick] makes each move a button that sets it up
 */
export function adviceList({ moves, measure, exact, places, stakes, ownFault }, rules, onPick) {
  const figure = (/** @type {RankedMove} */ { chance, cost, expected }) =>
    chance === null
      ? html`<b>${decimal(expected, places)}</b>${cost ? html`<small>${decimal(-cost, places)}</small>` : nothing}`
      : html`<b>${winningChance(chance, exact)}</b>${cost ? html`<small class="beside">${t("coach.points", { points: decimal(-cost, places) })}</small>` : nothing}`;
  const item = (/** @type {RankedMove} */ move, /** @type {number} */ index) => {
    const content = html`<span class="badge">${index + 1}</span>
      <span class="move">${moveLabel(move, rules)}</span>
      <span class="figure">${figure(move)}</span>
      <span class="reason">${reasonsInWords(move.reasons, rules)}</span>`;
    return html`<li data-testid="advised-move">${
      onPick
        ? html`<button class="option" @click=${() => onPick(move)}>${content}</button>`
        : html`<div class="option">${content}</div>`
    }</li>`;
  };
  return html`<div class="advice" data-testid="advice">
    ${ownFault.length ? html`<p class="own-fault" data-testid="own-fault">${reasonsInWords(ownFault, rules)}</p>` : nothing}
    ${stakes.length ? html`<p class="aim" data-testid="stakes">${reasonsInWords(stakes, rules)}</p>` : nothing}
    <p class="columns"><span>${t("coach.moves")}</span><span>${t(`coach.${measure}`)}</span></p>
    <ol>${moves.map(item)}</ol>
  </div>`;
}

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
