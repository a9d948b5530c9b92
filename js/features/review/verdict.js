// The parts of a review: a player's sum, and the chart.

import { html, nothing } from "lit-html";
import { describeLeaving } from "../../game/narration.js";
import { lineChart } from "../../ui/chart.js";
import { decimal, listed, sentences, signed, t } from "../../ui/i18n.js";
import { moverName, nameTag } from "../../ui/words.js";

/** @param {ReviewedPlayer} player */
export function verdict(player) {
  const { total, accuracy, waiting, turnsWithoutRolls, turnsWithoutDice } = player;
  const { par, luck, mistakes, forTheWin } = player.shown;
  if (player.cutShort) {
    return html`<div class="verdict" data-testid="verdict"><h2>${nameTag(player)}</h2>
      <p class="note">${sentences(describeLeaving(player), t("review.cutShort"))}</p></div>`;
  }
  /** @type {(name: string, text: string, label?: string) => unknown} */
  const term = (name, text, label = name) =>
    html`<div class="term ${name} ${name === "mistakes" && mistakes && !waiting ? "costly" : ""}"><dt>${t(`review.${label}`)}</dt><dd data-testid="review-${name}">${text}</dd></div>`;
  return html`<div class="verdict" data-testid="verdict">
    <h2>${nameTag(player)}
      ${accuracy === null || waiting ? nothing : html`<span class="accuracy">${t("review.accuracyOf", { accuracy: decimal(accuracy) })}</span>`}
    </h2>
    <dl class="equation">
      ${term("par", decimal(par))} ${term("luck", signed(luck, 1), turnsWithoutRolls ? "luckAndUnknown" : "luck")}
      ${term("mistakes", waiting ? "…" : decimal(-mistakes))}
      ${forTheWin && !waiting ? term("spent", decimal(-forTheWin)) : nothing} ${term("final", `=${total}`)}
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
