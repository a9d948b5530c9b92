// A review in points: each player's sum, in figures or as a picture, and the chart of their expected final scores.

import { html, nothing } from "lit-html";
import { describeLeaving } from "../../game/narration.js";
import { lineChart } from "../../ui/chart.js";
import { clauses, decimal, listed, sentences, signed, t } from "../../ui/i18n.js";
import { moverName, nameTag } from "../../ui/players.js";

/** In points, so that a small step is drawn small. */
const LEAST_SPAN = 30;

/** @param {ReviewedPlayer} player one of two who are compared */
export function verdict(player) {
  return html`<div class="verdict" data-testid="verdict">
    <h2>${nameTag(player)} ${accuracyInWords(player)}</h2>${scoreSteps(player)}</div>`;
}

/** @param {ReviewedPlayer} player */
export function accuracyInWords({ accuracy }) {
  if (accuracy === null) return nothing;
  return html`<span class="accuracy">${t("review.accuracyOf", { accuracy: decimal(accuracy) })}</span>`;
}

/**
 * From par to the score: each term is a step up or down from the one before.
 * @param {ReviewedPlayer} player
 */
export function scoreSteps({ terms, total, perfect }) {
  const levels = [...terms.slice(1).map(({ before }) => before), total];
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const height = (/** @type {number} */ level) => 0.5 + (level - (low + high) / 2) / Math.max(high - low, LEAST_SPAN);
  /** @type {(term: Omit<ScoreTerm, "name"> & {name: string}, figure: string | number) => unknown} */
  const step = ({ name, label, points, before }, figure) =>
    html`<div class="score-step ${name} ${name === "mistakes" && points ? "costly" : ""}"
      .style=${`--from: ${height(before)}; --to: ${height(before + points)}`}>
      <dt>${t(`review.${label}`)}</dt><dd data-testid="review-${name}">${figure}</dd></div>`;
  return html`<dl class="score-steps">
      ${terms.map((term) => step(term, term.name !== "par" && term.points ? signed(term.points, 1) : decimal(term.points)))}
      ${step({ name: "final", label: "final", points: 0, before: total }, `=${total}`)}
    </dl>
    ${perfect === null ? nothing : html`<p class="same-dice">${t("review.perfect")} <b data-testid="perfect-total">${perfect}</b></p>`}`;
}

/** @param {ReviewedPlayer} player */
export function cutShortNote(player) {
  return html`<p class="note">${sentences(describeLeaving(player), t("review.cutShort"))}</p>`;
}

/** @param {ReviewedPlayer} player */
export function unknownsNote({ notes }) {
  if (!notes.length) return nothing;
  return html`<p class="note" data-testid="review-unknown">${sentences(...notes.map((note) => t(`review.${note.key}`, note)))}</p>`;
}

/** @param {Review} review */
export function outlookChart({ outlook, players }) {
  const lines = outlook.map(({ player, totals }) => ({
    label: moverName(players[player], players[player].standIn),
    values: totals,
  }));
  const spoken = lines.map(({ label, values }) => t("labelled", { label, text: listed(values.map(Math.round)) }));
  const { totals } = outlook[0];
  return lineChart(t("review.chart"), clauses(t("review.chart"), ...spoken), {
    x: totals.map((_, round) => round),
    xLabel: t("review.afterRound"),
    lines: [...lines, { label: t("review.par"), values: totals.map(() => totals[0]), reference: true }],
  });
}
