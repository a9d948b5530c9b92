// Ranked moves, with their costs and reasons.

import { html, nothing } from "lit-html";
import { decimal, listed, percent, sentences, signed, t } from "../app/i18n.js";
import { smallDice } from "./dice.js";
import { boxName } from "./words.js";

/** @import { Advice, ExplainedMove, Move, Rules } from "../runtime/protocol" */

/**
 * @param {Move} move
 * @param {Rules} rules
 */
export function moveInWords({ box, points, keep }, rules) {
  if (box) return t("move.write", { box: boxName(rules.spec.id, box), points });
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
 * @param {ExplainedMove} move
 * @param {Rules} rules
 */
function reason({ aims, facts, box }, rules) {
  if (!facts) {
    const aim = (/** @type {ExplainedMove["aims"][0]} */ { box, chance, points }) =>
      t("reason.aim", { box: boxName(rules.spec.id, box), chance: percent(chance), points: decimal(points, 0) });
    return aims.length ? t("reason.aims", { aims: listed(aims.map(aim)) }) : t("reason.longShot");
  }
  const { pace, paceWorth } = facts;
  const paceKey = pace === 0 ? "reason.onPace" : Number(pace) > 0 ? "reason.ahead" : "reason.behind";
  const decided = (facts.earnsBonus && "reason.earnsBonus") || (facts.losesBonus && "reason.losesBonus");
  return sentences(
    t("reason.open", { box: boxName(rules.spec.id, box ?? ""), worth: decimal(facts.worthOpen) }),
    decided && t(decided, { points: rules.bonus }),
    !decided && pace !== null && t(paceKey, { pace: Math.abs(pace), worth: signed(paceWorth, 1) }),
    facts.extra && t("explain.extra", facts),
  );
}

/** @param {ExplainedMove} move the player's own */
export function costInWords({ chance, chanceLost, cost }) {
  if (chance === null) return cost ? t("coach.costs", { cost: decimal(cost, 2) }) : t("coach.isBest");
  const params = { chance: percent(chance, 1), best: percent(chance + chanceLost, 1) };
  return t(chanceLost ? "coach.costsChance" : "coach.isBestChance", params);
}

/** @param {Advice} advice */
function aimInWords({ forWin, settled, toBeat }) {
  if (forWin) return t("coach.forWin", { toBeat });
  return settled === null ? "" : t(settled > 0.5 ? "coach.alreadyWon" : "coach.alreadyLost");
}

/**
 * @param {Advice} advice
 * @param {Rules} rules
 */
export function describeAdvice(advice, rules) {
  const [best] = advice.moves;
  return sentences(aimInWords(advice), t("coach.best", { move: moveInWords(best, rules) }), reason(best, rules));
}

/**
 * A badge, its rank, for each box among the best few moves.
 * @param {Advice | undefined} advice
 */
export function boxRanks(advice) {
  const ranked = advice?.moves.slice(0, 3).map(({ box }, index) => [box, String(index + 1)]) ?? [];
  return Object.fromEntries(ranked.filter(([box]) => box));
}

/**
 * @param {Advice} advice
 * @param {Rules} rules
 * @param {(move: ExplainedMove) => void} [onPick] makes each move a button that sets it up
 */
export function adviceList(advice, rules, onPick) {
  const item = (/** @type {ExplainedMove} */ move, /** @type {number} */ index) => {
    const figure =
      move.chance === null
        ? html`<b>${decimal(move.expected, 2)}</b>${move.cost ? html`<small>${decimal(-move.cost, 2)}</small>` : nothing}`
        : html`<b>${percent(move.chance, 1)}</b>`;
    const content = html`<span class="badge">${index + 1}</span>
      <span class="move">${moveLabel(move, rules)}</span>
      <span class="figure">${figure}</span>
      <span class="reason">${reason(move, rules)}</span>`;
    return html`<li data-testid="advised-move">${
      onPick
        ? html`<button class="option" @click=${() => onPick(move)}>${content}</button>`
        : html`<div class="option">${content}</div>`
    }</li>`;
  };
  const aim = aimInWords(advice);
  return html`<div class="advice" data-testid="advice">
    ${aim ? html`<p class="aim">${aim}</p>` : nothing}
    <p class="columns"><span>${t("coach.moves")}</span><span>${t(advice.forWin ? "coach.chance" : "coach.expected")}</span></p>
    <ol>${advice.moves.map(item)}</ol>
  </div>`;
}
