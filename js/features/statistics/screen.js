import { html, nothing } from "lit-html";
import { ask, Refusal } from "../../platform/python/engine.js";
import { reviewSome } from "../../platform/reviews/background.js";
import { isChanged } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import * as database from "../../platform/storage/database.js";
import { ownerKey, playerKey } from "../../platform/storage/directory.js";
import { withHistory } from "../../platform/storage/history.js";
import { loadLeaderboard } from "../../platform/storage/replies.js";
import { boxName } from "../../ui/box-words.js";
import { lineChart } from "../../ui/chart.js";
import { button, checkbox, linkButton, problem, remark, select } from "../../ui/controls.js";
import { decimal, formatDate, listed, percent, sentences, t } from "../../ui/i18n.js";
import { aboutRules } from "../../ui/invited.js";
import { personTag, playerName } from "../../ui/players.js";
import { explain, mayPassNextTime } from "../../ui/refusals.js";
import { rulesName } from "../../ui/rules-names.js";
import { setAddress, stillHere } from "../../ui/screen.js";
import { headToHead } from "../../ui/standings.js";
import { Task } from "../../ui/task.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";

/** @typedef {Statistics & {games: Summary[]}} Loaded With the games that its numbers stand for. */

// Games that have no accuracy yet: so many are reviewed between two refreshes of the screen.
const REVIEWS_PER_REFRESH = 40;

/** @type {ScreenForRoute} */
export function statisticsScreen({ query }) {
  const isHere = stillHere();
  const filter = {
    fingerprint: query.get("of") ?? "",
    withHelp: !query.has("unhelped"),
    player: query.get("who") ?? "",
  };
  /** @type {Task<number>} */
  const par = new Task();
  /** @type {Task<Loaded | null>} */
  const loaded = new Task();
  /** @type {Task<boolean>} */
  const slowWork = new Task();
  /** @type {StatisticsRequest["meetings"]} */
  const meetings = {};

  const load = () =>
    withHistory(async (history, rows, games) => {
      const replies = await database.values("replies");
      const player = filter.player || playerKey();
      const asked = ask({ op: "statistics", ...filter, player, history, replies, meetings }, rows);
      const [figures] = await Promise.all([asked, loadKeptRules({ games })]);
      return figures && { ...figures, games };
    });
  /** The figures come first, and again after each piece of slower work. */
  const refresh = async (solve = false) => {
    const found = await loaded.run(load);
    if (!found) return;
    const hasTable = par.run(() => askSolved({ op: "par", rules: found.rules.spec }, { solve }));
    if (slowWork.pending) return;
    const hasMore = await slowWork.run(async () => {
      // A leaderboard that is damaged says so on the friends' screen.
      for (const each of found.unread) meetings[each.board] = (await loadLeaderboard(each))?.meetings ?? [];
      if (found.unread.length) return true;
      const due = found.unreviewed.map((number) => found.games[number]);
      return Boolean((await hasTable) && (await reviewSome(due, REVIEWS_PER_REFRESH, () => !isHere())));
    });
    if (isHere() && (hasMore || loaded.pending || loaded.value !== found)) refresh();
  };
  const change = (/** @type {Partial<typeof filter>} */ changes) => {
    const { fingerprint: of, player: who, withHelp } = Object.assign(filter, changes);
    if (isHere()) setAddress(`stats?${new URLSearchParams({ of, who })}${withHelp ? "" : "&unhelped"}`);
    if (changes.fingerprint) par.clear();
    refresh();
  };
  refresh();

  const whyNoAccuracy = (/** @type {Statistics} */ { unreviewed, lacksRolls }) => {
    const count = unreviewed.length;
    const fault = count && !par.pending && par.error;
    const waiting =
      count && (fault ? sentences(t("accuracy.missing", { count }), explain(fault)) : t("accuracy.coming", { count }));
    const label = t(fault instanceof Refusal && fault.code === "table_unsolved" ? "house.solve" : "retry");
    const buttons =
      fault && mayPassNextTime(fault) ? [button(label, () => refresh(true), { kind: "small", testId: "solve" })] : [];
    return remark(sentences(waiting, lacksRolls && t("accuracy.pad")), { testId: "no-accuracy", buttons });
  };
  const page = (/** @type {Loaded | null} */ found) => {
    if (!found) {
      return html`<section class="card"><p>${t("stats.empty")}</p>
        <div class="buttons">${linkButton(t("setup.title"), "setup", { kind: "primary" })}</div></section>`;
    }
    const { rules, players, details } = found;
    const options = found.options.map(({ fingerprint, rules }) => [fingerprint, rulesName(rules)]);
    const people = players.map((player) => [player.key, playerName(player)]);
    /** @param {PlayerDetails} chosen */
    const oneOfThem = (chosen) => html`<section class="card" data-testid="player-details">
      <div class="inline-form">
        ${select({ label: t("player"), options: people, value: chosen.player.key, testId: "player-picker" }, (player) => change({ player }))}
        ${chosen.player.computer ? nothing : linkButton(t("people.edit"), `people/${encodeURIComponent(chosen.player.key)}`, { testId: "to-person" })}
      </div>
      ${playerDetails(chosen, found, par.value)}
    </section>`;
    return html`<section class="card">
        ${select({ label: t("rules"), options, value: found.fingerprint, testId: "rules-picker" }, (fingerprint) => change({ fingerprint }))}
        ${isChanged(rules.spec) ? aboutRules(rules.spec) : nothing}
        ${checkbox({ label: t("stats.withoutHelp"), checked: !filter.withHelp, testId: "without-help" }, (on) => change({ withHelp: !on }))}
        ${details ? overview(found, par.value) : filter.withHelp ? nothing : html`<p>${t("stats.noneLeft")}</p>`}
        ${remark(found.handicapped && t("stats.handicapped", { count: found.handicapped }), { testId: "handicapped" })}
        ${whyNoAccuracy(found)} ${problem(slowWork.error, { retry: refresh })}
      </section>
      ${details ? oneOfThem(details) : nothing}`;
  };
  return {
    title: () => t("stats"),
    draw: () => loaded.drawCards(page),
  };
}

/**
 * @param {Statistics} statistics
 * @param {number | undefined} par
 */
function overview({ players, rules }, par) {
  const block = (/** @type {PlayerStatistics} */ player) => {
    const figures = {
      mean: decimal(player.mean),
      best: player.best,
      par: par ? decimal(par) : "–",
      games: player.games,
      wins: player.contests ? `${player.wins}/${player.contests}` : "–",
      accuracy: player.accuracy === null ? "–" : `${decimal(player.accuracy)}%`,
      ...(rules.bonus ? { bonusRate: percent(player.bonusRate) } : {}),
    };
    const figure = (/** @type {[string, unknown]} */ [key, value]) =>
      html`<div><dt>${t(`stats.${key}`)}</dt><dd data-testid="stat-${key}">${value}</dd></div>`;
    return html`<div class="verdict" data-testid=${player.computer ? "computer-statistics" : "player-statistics"} data-games=${player.games} ?data-me=${player.key === ownerKey()}>
      <h2>${personTag(player)}</h2>
      <dl class="figures many">${Object.entries(figures).map(figure)}</dl>
    </div>`;
  };
  return html`${players.map(block)}
    <p class="note">${t("stats.note")}</p>`;
}

/**
 * @param {PlayerDetails} details
 * @param {Loaded} loaded
 * @param {number | undefined} par
 */
function playerDetails(details, { games, rules }, par) {
  const { player, numbers: x, gamesPerPoint, totals, accuracies, firstGame, lastGame, boxMeans, versus } = details;
  const span = { first: formatDate(games[firstGame].updated), last: formatDate(games[lastGame].updated) };
  /** @type {(key: string, values: (number | null)[], reference?: number | null) => unknown} */
  const overTime = (key, values, reference) => {
    const known = values.filter((value) => value !== null);
    if (!known.length) return nothing;
    const parLine = reference ? [{ label: t("review.par"), values: x.map(() => reference), reference: true }] : [];
    const description = t("stats.chartInWords", { what: t(key), latest: listed(known.slice(-10).map(Math.round)) });
    return lineChart(t(key), description, {
      x,
      xLabel: t(span.first === span.last ? "stats.gameAxis.oneDay" : "stats.gameAxis", span),
      lines: [{ label: playerName(player), values }, ...parLine],
    });
  };
  return html`${overTime("stats.scores", totals, par)} ${overTime("stats.accuracies", accuracies)}
    ${gamesPerPoint > 1 ? html`<p class="note">${t("stats.gamesPerPoint", { count: gamesPerPoint })}</p>` : nothing}
    ${versus.length ? headToHead(versus) : nothing}
    <h2>${t("stats.boxes")}</h2>
    <dl class="box-means">${rules.boxes.map(({ id }, index) => html`<div><dt>${boxName(rules.spec, id)}</dt><dd>${decimal(boxMeans[index])}</dd></div>`)}</dl>`;
}
