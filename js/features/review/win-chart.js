// The chances of winning through a reviewed game: their chart, its turning points, and what moved each player's.

import { html, nothing } from "lit-html";
import { moveInWords } from "../../ui/advice.js";
import { lineChart } from "../../ui/chart.js";
import { dataTable, scrolling } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { decimal, sentences, signed, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { winningChance } from "../../ui/reasons.js";
import { moverName, nameTag, playerName } from "../../ui/words.js";
import { swingInWords } from "./decision.js";
import { everyMove } from "./walkthrough.js";

/**
 * @param {Review} review
 * @param {WinChart} fortunes
 */
export function chanceChart({ players }, { x, chances, exactFrom, turningPoints }) {
  return lineChart(t("review.chances"), t("review.chancesSpoken"), {
    x,
    xLabel: t("review.afterRound"),
    lines: players.map((player) => ({ label: playerName(player), values: chances[player.seat] })),
    isChance: true,
    marks: turningPoints.map(({ at, seat }) => ({ at, line: seat })),
    band: exactFrom ? { until: x[exactFrom], label: t("review.estimated") } : undefined,
  });
}

/**
 * The chart in figures, for those who can't see it or want to read it off.
 * @param {Review} review
 * @param {WinChart} fortunes
 */
export function chanceTable({ players }, { chances, rounds, exactFrom }) {
  const rows = rounds.map(({ round, at }) => [
    round || t("review.start"),
    ...chances.map((line) => winningChance(line[at], at >= exactFrom, 0)),
  ]);
  return html`<details data-testid="chance-table"><summary>${t("review.asTable")}</summary>
    ${dataTable(t("review.asTable"), [t("review.afterRound"), ...players.map(nameTag)], rows)}</details>`;
}

/**
 * @param {Review} review
 * @param {WinChart} fortunes
 * @param {Rules} rules
 * @param {(point: TurningPoint) => unknown} onPick
 */
export function turningPoints(review, { turningPoints: points }, rules, onPick) {
  const item = (/** @type {TurningPoint} */ point, /** @type {number} */ index) =>
    html`<li><button type="button" class="turning-point" data-testid="turning-point" @click=${() => onPick(point)}>
      <span class="number" .style=${`--line: var(--line-${point.seat % 8})`}>${index + 1}</span>
      <span class="story"><span>${whatHappened(point, review, rules)}</span>
        <small><span>${t(point.cause === "roll" ? "review.whichRoll" : "review.where", { round: point.round, number: point.move + 1 })}</span> <span>${t("review.chance")}
          <b class=${point.after > point.before ? "up" : "down"}>${swingInWords(point.before, point.after, point.exact)}</b></span></small></span>
      ${icon("next")}
    </button></li>`;
  return html`<h2>${t("review.turningPoints")}</h2>
    ${points.length ? html`<ol class="rows">${points.map(item)}</ol>` : html`<p class="note">${t("review.noTurningPoints")}</p>`}`;
}

/**
 * @param {TurningPoint} point
 * @param {Review} review
 * @param {Rules} rules
 */
function whatHappened({ cause, seat, turn, move }, review, rules) {
  const step = everyMove(review).filter((each) => each.turn === turn)[move];
  const player = review.players[seat];
  if (!("made" in step)) {
    const written = moveInWords({ ...step, keep: null, held: null, expected: 0 }, rules);
    return t("review.entered", { name: playerName(player), move: written });
  }
  const name = moverName(player, step.byStandIn ? player.standIn : null);
  if (cause === "mistake") return t("review.chose", { name, move: moveInWords(step.made, rules) });
  const says = t(cause === "roll" ? "review.rolled" : "review.endedWith", { name });
  return html`${says} ${smallDice(step.position.dice)}`;
}

/**
 * Each column adds up.
 * @param {Review} review
 * @param {WinChart} fortunes
 */
export function chanceSums({ players }, { accounts, exactFrom }) {
  /** @type {(label: string, kind: string, figure: (account: Account) => unknown) => unknown} */
  const row = (label, kind, figure) =>
    html`<tr class=${kind}><th scope="row">${label}</th>${accounts.map((account) => html`<td>${figure(account)}</td>`)}</tr>`;
  const change = (/** @type {number} */ by) =>
    by ? html`<span class=${by > 0 ? "up" : "down"}>${signed(by, 1)}</span>` : decimal(0);
  const start = row(t("review.start"), "sum", (each) => `${exactFrom && each.start ? "≈" : ""}${decimal(each.start)}%`);
  const result = row(t("review.result"), "sum", (each) => `${decimal(each.result)}%`);
  const inParts = (/** @type {"luck" | "decisions"} */ term) => [
    row(t(`review.${term}`), "sum", (account) => change(account[term].all)),
    row(t("review.own"), "part", (account) => change(account[term].own)),
    row(t("review.rivals"), "part", (account) => change(account[term].rivals)),
  ];
  const hasChanges = accounts.some(({ company }) => company);
  const table = html`<table class="data">
    <thead><tr>${[t("review.chance"), ...players.map(nameTag)].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${start} ${inParts("luck")} ${inParts("decisions")}
      ${hasChanges ? row(t("review.company"), "sum", ({ company }) => change(company)) : nothing} ${result}</tbody>
  </table>`;
  const lacksRolls = players.some(({ turnsWithoutRolls }) => turnsWithoutRolls);
  return html`<section class="card chance-sums" data-testid="chance-sums">
    <h2>${t("review.luckOrChoices")}</h2>
    ${scrolling(t("review.luckOrChoices"), table)}
    <p class="note">${sentences(t("review.sumExplained"), lacksRolls && t("review.sumWithoutRolls"))}</p>
  </section>`;
}

/**
 * In the chart's place until every turn is weighed.
 * @param {{done: number, count: number}} progress
 * @param {unknown} fault shown instead, if the work has stopped
 */
export function chancesComing({ done, count }, fault) {
  return html`<h2>${t("review.chances")}</h2>
    <div class="chances-coming" data-testid="chances-coming">${
      fault ||
      html`<progress max=${count} value=${done || nothing} aria-label=${t("review.chances")}></progress>
        <p class="waiting">${t("review.weighing", { done, count })}</p>`
    }</div>`;
}
