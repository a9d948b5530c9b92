// The chances of winning through a reviewed game: their chart, its turning points, and what moved each player's.

import { html, nothing } from "lit-html";
import { moveInWords, winningChance } from "../../ui/advice.js";
import { lineChart } from "../../ui/chart.js";
import { dataTable, scrolling } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { decimal, inPercent, sentences, signed, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { colourOf, moverName, nameTag, playerName } from "../../ui/players.js";
import { swingInWords } from "./move-card.js";

/**
 * Until every turn is analysed, it shows how far that has got.
 * @param {import("./open-review.js").OpenReview} opened
 * @param {Rules} rules
 */
export function winChartCard({ walkthrough, turns, analysing }, rules) {
  const { winChart, players, moves, unanalysed, turnCount: count } = walkthrough.review;
  if (!winChart && !unanalysed.length) return nothing;
  const done = Object.keys(turns).length;
  const progress = html`<progress max=${count} value=${done || nothing} aria-label=${t("review.chances")}></progress>
    <p class="waiting">${t("review.analysing", { done, count })}</p>`;
  const coming = html`<h2>${t("review.chances")}</h2>
    <div class="chances-coming" data-testid="chances-coming">${analysing.error ? analysing.draw(() => nothing) : progress}</div>`;
  const turningPoint = (/** @type {TurningPoint} */ point, /** @type {number} */ index) => {
    const { mover, made } = moves[point.move];
    const says = t(`review.${point.says}`, { name: moverName(mover, mover.standIn), move: moveInWords(made, rules) });
    return html`<li><button type="button" class="turning-point" data-testid="turning-point" @click=${() => walkthrough.jumpTo("move", point.move)}>
      <span class="number" .style=${`--line: var(--line-${colourOf(mover)})`}>${index + 1}</span>
      <span class="told"><span>${says} ${point.dice && smallDice(point.dice)}</span>
        <small><span>${t(point.roll ? "review.whichRoll" : "review.where", { round: point.round, number: point.roll })}</span> <span>${t("review.chance")}
          <b class=${point.after > point.before ? "up" : "down"}>${swingInWords(point)}</b></span></small></span>
      ${icon("next")}
    </button></li>`;
  };
  const whole = (/** @type {WinChart} */ { x, chances, estimatedUntil, turningPoints, rounds }) => html`
    ${lineChart(t("review.chances"), t("review.chancesSpoken"), {
      x,
      xLabel: t("review.afterRound"),
      lines: players.map((player) => ({
        label: playerName(player),
        values: chances[player.seat],
        colour: colourOf(player),
      })),
      isChance: true,
      marks: turningPoints.map(({ at, move }) => ({ at, line: moves[move].mover.seat })),
      band: estimatedUntil ? { until: estimatedUntil, label: t("review.estimated") } : undefined,
    })}
    <h2>${t("review.turningPoints")}</h2>
    ${turningPoints.length ? html`<ol class="rows">${turningPoints.map(turningPoint)}</ol>` : html`<p class="note">${t("review.noTurningPoints")}</p>`}
    ${chanceTable(players, rounds)}`;
  return html`<section class="card chances" data-testid="chances">${winChart ? whole(winChart) : coming}</section>`;
}

/**
 * The chart in figures, for those who can't see it or want to read it off.
 * @param {Who[]} players
 * @param {RoundEnd[]} rounds
 */
function chanceTable(players, rounds) {
  const rows = rounds.map(({ round, chances, exact }) => [
    round || t("review.start"),
    ...chances.map((chance) => winningChance(chance, exact, 0)),
  ]);
  return html`<details data-testid="chance-table"><summary>${t("review.asTable")}</summary>
    ${dataTable(t("review.asTable"), [t("review.afterRound"), ...players.map(nameTag)], rows)}</details>`;
}

/** @param {Review} review */
export function chanceSums({ players, winChart }) {
  if (!winChart) return nothing;
  const figure = (/** @type {SumKind} */ kind, /** @type {number} */ value) => {
    if (kind === "chance" || kind === "estimate")
      return `${kind === "estimate" && value ? "≈" : ""}${inPercent(value)}`;
    return value ? html`<span class=${value > 0 ? "up" : "down"}>${signed(value, 1)}</span>` : decimal(0);
  };
  const row = (/** @type {SumRow} */ { label, kind, figures }) =>
    html`<tr class=${kind === "part" ? "part" : "sum"}><th scope="row">${t(`review.${label}`)}</th>
      ${figures.map((value) => html`<td>${figure(kind, value)}</td>`)}</tr>`;
  const table = html`<table class="data">
    <thead><tr>${[t("review.chance"), ...players.map(nameTag)].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${winChart.sums.map(row)}</tbody>
  </table>`;
  return html`<section class="card chance-sums" data-testid="chance-sums">
    <h2>${t("review.luckOrChoices")}</h2>
    ${scrolling(t("review.luckOrChoices"), table)}
    <p class="note">${sentences(t("review.sumExplained"), winChart.lacksRolls && t("review.sumWithoutRolls"))}</p>
  </section>`;
}
