// A review in points: each player's sum, and the chart of their expected final scores.

import { html, nothing } from "lit-html";
import { describeLeaving } from "../../game/narration.js";
import { lineChart } from "../../ui/chart.js";
import { decimal, listed, sentences, signed, t } from "../../ui/i18n.js";
import { moverName, nameTag } from "../../ui/players.js";

/** @param {ReviewedPlayer & {helped?: boolean}} player */
export function verdict(player) {
  const { cutShort, accuracy, terms, total, notes, perfect } = player;
  const term = (/** @type {ScoreTerm} */ { name, label, points }) =>
    html`<div class="term ${name} ${name === "mistakes" && points ? "costly" : ""}"><dt>${t(`review.${label}`)}</dt>
      <dd data-testid="review-${name}">${points === null ? "…" : name === "luck" ? signed(points, 1) : decimal(points)}</dd></div>`;
  const sum = html`<dl class="equation">${terms.map(term)}
      <div class="term final"><dt>${t("review.final")}</dt><dd data-testid="review-final">=${total}</dd></div></dl>
    ${notes.length ? html`<p class="note" data-testid="review-unknown">${sentences(...notes.map((note) => t(`review.${note.key}`, note)))}</p>` : nothing}`;
  return html`<div class="verdict" data-testid="verdict">
      <h2>${nameTag(player)}
        ${accuracy === null ? nothing : html`<span class="accuracy">${t("review.accuracyOf", { accuracy: decimal(accuracy) })}</span>`}</h2>
      ${cutShort ? html`<p class="note">${sentences(describeLeaving(player), t("review.cutShort"))}</p>` : sum}
    </div>
    ${perfect === null ? nothing : html`<p class="same-dice">${t("review.perfect")} <b data-testid="perfect-total">${perfect}</b></p>`}`;
}

/** @param {Review} review */
export function outlookChart({ outlook, players }) {
  const lines = outlook.map(({ player, totals }) => ({
    label: moverName(players[player], players[player].standIn),
    values: totals,
  }));
  const spoken = lines.map(({ label, values }) => t("labelled", { label, text: listed(values.map(Math.round)) }));
  const { totals } = outlook[0];
  return lineChart(t("review.chart"), listed([t("review.chart"), ...spoken]), {
    x: totals.map((_, round) => round),
    xLabel: t("review.afterRound"),
    lines: [...lines, { label: t("review.par"), values: totals.map(() => totals[0]), reference: true }],
  });
}
