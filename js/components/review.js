// The parts of a review: a player's sum, the chart, and one decision.

import { html, nothing } from "lit-html";
import { decimal, listed, sentences, signed, t } from "../app/i18n.js";
import { moveLabel } from "./advice.js";
import { lineChart } from "./chart.js";
import { smallDice } from "./dice.js";
import { describeLeaving } from "./narration.js";
import { compactSheet } from "./sheet.js";
import { moverName, nameTag } from "./words.js";

/** @import { Decision, Review, ReviewedPlayer, Rules } from "../runtime/protocol" */

/** @param {ReviewedPlayer} player */
export function verdict(player) {
  const { total, par, luck, mistakes, accuracy, turnsWithoutRolls, turnsWithoutDice } = player;
  if (player.cutShort) {
    return html`<div class="verdict" data-testid="verdict"><h2>${nameTag(player)}</h2>
      <p class="note">${sentences(describeLeaving(player), t("review.cutShort"))}</p></div>`;
  }
  /** @type {(name: string, text: string, label?: string) => unknown} */
  const term = (name, text, label = name) =>
    html`<div class="term ${name} ${name === "mistakes" && mistakes ? "costly" : ""}"><dt>${t(`review.${label}`)}</dt><dd data-testid="review-${name}">${text}</dd></div>`;
  return html`<div class="verdict" data-testid="verdict">
    <h2>${nameTag(player)}
      ${accuracy === null ? nothing : html`<span class="accuracy">${t("review.accuracyOf", { accuracy: decimal(accuracy) })}</span>`}
    </h2>
    <dl class="equation">
      ${term("par", decimal(par, 2))} ${term("luck", signed(luck, 2), turnsWithoutRolls ? "luckAndUnknown" : "luck")}
      ${term("mistakes", decimal(-mistakes, 2))} ${term("final", `=${total}`)}
    </dl>
    ${
      turnsWithoutRolls
        ? html`<p class="note" data-testid="review-unknown">${sentences(
            t("review.withoutRolls", { count: turnsWithoutRolls }),
            turnsWithoutDice && t("review.withoutDice", { count: turnsWithoutDice }),
          )}</p>`
        : nothing
    }
  </div>`;
}

/** @param {ReviewedPlayer[]} everyone */
export function outlookChart(everyone) {
  const players = everyone.filter(({ cutShort, standIn }) => !cutShort || standIn);
  const { outlook, par } = players[0];
  const lines = players.map((player) => ({ label: moverName(player, player.standIn), values: player.outlook }));
  const spoken = lines.map(({ label, values }) => t("labelled", { label, text: listed(values.map(Math.round)) }));
  return lineChart(t("review.chart"), listed([t("review.chart"), ...spoken]), {
    x: outlook.map((_, round) => round),
    xLabel: t("review.afterRound"),
    lines: [...lines, { label: t("review.par"), values: outlook.map(() => par), reference: true }],
  });
}

/** @param {Decision} decision */
export function costBadge({ cost, forTheWin }) {
  if (!cost) return html`<span class="cost best">${t("review.bestMove")}</span>`;
  const text = t(forTheWin ? "review.forTheWin" : "review.cost", { cost: decimal(cost, 2) });
  return html`<span class="cost ${forTheWin ? "best" : ""}">${text}</span>`;
}

/**
 * @param {Decision} decision
 * @param {Rules} rules
 */
export function decisionCard(decision, rules) {
  const { position, made, best, cost, luck } = decision;
  const marks = { [best.box ?? ""]: cost ? "★" : "", [made.box ?? ""]: "✎" };
  return html`<div class="decision" data-testid="decision">
    <div class="decision-moves">
      <p class="where">${t("review.where", { round: decision.round })} · ${t("rerollsLeft", { count: position.rerolls })}
        ${costBadge(decision)}</p>
      <div class="shown-dice">${smallDice(position.dice)}</div>
      <dl>
        <dt>✎ ${t("review.played")}</dt><dd>${moveLabel(made, rules)} <small>${decimal(made.expected, 2)}</small></dd>
        ${
          cost
            ? html`<dt>★ ${t(decision.forTheWin ? "review.mostPoints" : "review.better")}</dt>
              <dd>${moveLabel(best, rules)} <small>${decimal(best.expected, 2)}</small></dd>`
            : nothing
        }
        ${luck === null ? nothing : html`<dt>${t("review.rollLuck")}</dt><dd>${signed(luck, 2)}</dd>`}
      </dl>
    </div>
    ${compactSheet(rules, position.sheet, { marks })}
  </div>`;
}

/**
 * @param {Review} review
 * @param {ReviewedPlayer} player
 * @param {Rules} rules
 */
export function costliest(review, player, rules) {
  if (!player.costliest.length) {
    return html`<p>${t(player.turnsWithoutRolls || player.cutShort ? "review.noneKnown" : "review.flawless")}</p>`;
  }
  return player.costliest.map((index) => decisionCard(review.decisions[index], rules));
}
