// The scores under one rule set: everyone's in a table, and one player's over time and box by box.

import { html, nothing } from "lit-html";
import { askSolved } from "../../platform/solutions/solutions.js";
import { ownerKey } from "../../platform/storage/directory.js";
import { readLocal, writeLocal } from "../../platform/storage/local.js";
import { version } from "../../release.js";
import { boxName } from "../../ui/box-words.js";
import { lineChart } from "../../ui/chart.js";
import { dataTable, scrolling } from "../../ui/controls.js";
import { decimal, formatDate, listed, t } from "../../ui/i18n.js";
import { personTag, playerName } from "../../ui/players.js";

const COLUMNS = /** @type {const} */ (["games", "mean", "best", "wins"]);

/** @param {PlayerStatistics[]} players */
export function scoreTable(players) {
  const row = (/** @type {PlayerStatistics} */ player) => {
    const wins = player.contests ? `${player.wins}/${player.contests}` : "–";
    const figures = { ...player, mean: decimal(player.mean), wins };
    return html`<tr data-testid=${player.computer ? "computer-statistics" : "player-statistics"} data-games=${player.games} ?data-me=${player.key === ownerKey()}>
      <th scope="row">${personTag(player)}</th>
      ${COLUMNS.map((key) => html`<td data-testid="stat-${key}">${figures[key]}</td>`)}</tr>`;
  };
  return scrolling(
    t("stats.everyone"),
    html`<table class="data">
      <thead><tr><th scope="col">${t("player")}</th>${COLUMNS.map((key) => html`<th scope="col">${t(`stats.${key}`)}</th>`)}</tr></thead>
      <tbody>${players.map(row)}</tbody>
    </table>`,
  );
}

/**
 * @param {PlayerDetails} details
 * @param {Summary[]} games
 * @param {number | undefined} par
 */
export function scoreChart({ player, numbers: x, gamesPerPoint, totals, firstGame, lastGame }, games, par) {
  const span = { first: formatDate(games[firstGame].updated), last: formatDate(games[lastGame].updated) };
  const parLine = par
    ? [{ label: t("stats.par", { par: decimal(par) }), values: x.map(() => par), reference: true }]
    : [];
  const description = t("stats.chartInWords", { latest: listed(totals.slice(-10).map(Math.round)) });
  return html`${lineChart(t("stats.scores"), description, {
    x,
    xLabel: t(span.first === span.last ? "stats.gameAxis.oneDay" : "stats.gameAxis", span),
    lines: [{ label: playerName(player), values: totals }, ...parLine],
  })}
    ${gamesPerPoint > 1 ? html`<p class="note">${t("stats.gamesPerPoint", { count: gamesPerPoint })}</p>` : nothing}`;
}

/**
 * @param {PlayerDetails} details
 * @param {Rules} rules
 * @param {PerfectMeans | undefined} perfect
 */
export function boxTable({ player, boxMeans, bonusMean }, rules, perfect) {
  /** @type {(name: string, own: number, best: number | undefined) => unknown[]} */
  const row = (name, own, best) => [name, decimal(own), best === undefined ? "–" : decimal(best)];
  const rows = rules.boxes.map(({ id }, box) => row(boxName(rules.spec, id), boxMeans[box], perfect?.boxes[box]));
  if (rules.bonus) rows.push(row(t("stats.bonus"), bonusMean, perfect?.bonus));
  const headings = [t("stats.box"), html`<bdi>${playerName(player)}</bdi>`, t("stats.perfect")];
  return html`<div class="box-means" data-testid="box-means">${dataTable(t("stats.boxes"), headings, rows)}</div>`;
}

const STORED_AS = "perfectMeans";
const MOST_STORED = 12;

/**
 * Working them out takes seconds, so they are kept until the next release.
 * @param {Pick<Statistics, "fingerprint" | "rules">} statistics
 * @returns {Promise<PerfectMeans>}
 */
export async function perfectMeans({ fingerprint, rules }) {
  const key = `${version}/${fingerprint}`;
  const stored = readLocal("localStorage", STORED_AS)[key];
  if (Array.isArray(stored?.boxes)) return stored;
  const means = await askSolved({ op: "perfect_means", rules: rules.spec }, { solve: false, background: true });
  const latest = [...Object.entries(readLocal("localStorage", STORED_AS)), [key, means]].slice(-MOST_STORED);
  writeLocal("localStorage", STORED_AS, Object.fromEntries(latest));
  return means;
}
