// Ranked moves, with their costs and reasons.

import { html, nothing } from "lit-html";
import { smallDice } from "./dice.js";
import { decimal, listed, sentences, t } from "./i18n.js";
import { reasonInWords, stakesInWords, winningChance } from "./reasons.js";
import { boxName } from "./words.js";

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
 * @param {ExplainedMove} move the player's own
 * @param {Pick<Advice, "exact" | "stakes">} advice that it is part of
 */
export function costInWords(
  { chance, chanceLost, shownCost, mistake },
  { exact, stakes } = { exact: true, stakes: [] },
) {
  const cost = decimal(shownCost);
  if (chance === null) {
    if (!shownCost) return t("coach.isBest");
    return t(stakes.length ? "coach.onlyPoints" : "coach.costs", { cost });
  }
  const [own, best] = [chance, chance + chanceLost].map((each) => winningChance(each, exact));
  if (chanceLost) return own === best ? t("coach.costsSlightChance") : t("coach.costsChance", { chance: own, best });
  return mistake ? t("coach.costsOnlyPoints", { cost }) : t("coach.isBestChance", { chance: own });
}

/**
 * @param {Advice} advice
 * @param {Rules} rules
 */
export function describeAdvice(advice, rules) {
  const [best] = advice.moves;
  return sentences(
    stakesInWords(advice, rules),
    t("coach.best", { move: moveInWords(best, rules) }),
    reasonInWords(best.merit, rules),
  );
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
 * @param {{inFull?: boolean}} options in full, figures have two decimal places and a hold has its fault too
 */
export function adviceList(advice, rules, onPick, { inFull = false } = {}) {
  const places = inFull ? 2 : 1;
  const item = (/** @type {ExplainedMove} */ move, /** @type {number} */ index) => {
    const { chance, cost, shownCost, expected } = move;
    const figure =
      chance === null
        ? html`<b>${decimal(expected, places)}</b>${cost ? html`<small>${decimal(inFull ? -cost : -shownCost, places)}</small>` : nothing}`
        : html`<b>${winningChance(chance, advice.exact)}</b>${inFull && cost ? html`<small class="beside">${t("coach.points", { points: decimal(-cost, places) })}</small>` : nothing}`;
    const reasons = inFull ? [move.merit, move.fault] : [move.merit ?? move.fault];
    const content = html`<span class="badge">${index + 1}</span>
      <span class="move">${moveLabel(move, rules)}</span>
      <span class="figure">${figure}</span>
      <span class="reason">${sentences(...reasons.map((reason) => reasonInWords(reason, rules)))}</span>`;
    return html`<li data-testid="advised-move">${
      onPick
        ? html`<button class="option" @click=${() => onPick(move)}>${content}</button>`
        : html`<div class="option">${content}</div>`
    }</li>`;
  };
  const aim = stakesInWords(advice, rules);
  const { own, moves } = advice;
  // A box that is in the list has its fault there.
  const ownFault = own?.box && moves.some(({ box }) => box === own.box) ? "" : reasonInWords(own?.fault, rules);
  return html`<div class="advice" data-testid="advice">
    ${ownFault ? html`<p class="own-fault" data-testid="own-fault">${ownFault}</p>` : nothing}
    ${aim ? html`<p class="aim" data-testid="stakes">${aim}</p>` : nothing}
    <p class="columns"><span>${t("coach.moves")}</span><span>${t(advice.forWin ? (advice.exact ? "coach.chance" : "coach.estimate") : "coach.expected")}</span></p>
    <ol>${moves.map(item)}</ol>
  </div>`;
}
