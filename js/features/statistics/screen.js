import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { reviewSome } from "../../platform/reviews/background.js";
import { isChanged } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { withoutRepeats } from "../../platform/storage/attempts.js";
import { packResults } from "../../platform/storage/packed-results.js";
import { loadLeaderboard, replies } from "../../platform/storage/replies.js";
import { settings } from "../../platform/storage/settings.js";
import { withSoundSummaries } from "../../platform/storage/summaries.js";
import { lineChart } from "../../ui/chart.js";
import { button, checkbox, dataTable, linkButton, mayPassNextTime, remark, select } from "../../ui/controls.js";
import { decimal, formatDate, listed, percent, sentences, t } from "../../ui/i18n.js";
import { aboutRules } from "../../ui/invited.js";
import { explain } from "../../ui/refusals.js";
import { namesInHistory } from "../../ui/rules-names.js";
import { isStillOn, setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { boxName, nameTag, playerName } from "../../ui/words.js";
import { openRename } from "../../widgets/rename-dialog.js";

/** @import { Route, Screen } from "../../ui/screen.js" */

/** @typedef {{sets: Map<string, RulesSpec>, nameOf: ReturnType<typeof namesInHistory>, fingerprint: string, games: Summary[], figures: Statistics}} Loaded */
/** @typedef {Map<string, Leaderboard["meetings"]>} Meetings With friends who played the same dice, by leaderboard. */

// Games that have no accuracy yet: so many are reviewed between two refreshes of the screen.
const REVIEWS_PER_REFRESH = 40;

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function statisticsScreen({ query }) {
  const filter = {
    fingerprint: query.get("of") ?? "",
    withHelp: !query.has("unhelped"),
    player: query.get("who") ?? "",
  };
  /** @type {Task<number>} */
  const par = new Task();
  /** @type {Task<Loaded>} */
  const loaded = new Task();
  /** @type {Meetings} */
  const meetings = new Map();
  let closed = false;
  let busy = false;

  /** The figures come first, and again after each piece of slower work. */
  const refresh = async (solve = false) => {
    const found = await loaded.run(() => withSoundSummaries((all) => load(all, filter, meetings)));
    const rules = found?.sets.get(found.fingerprint);
    if (!found || !rules) return;
    const hasTable = par.run(() => askSolved({ op: "par", rules }, { solve }));
    if (busy) return;
    busy = true;
    const met = await findMeetings(found.games, meetings);
    const newestFirst = found.games.toReversed();
    const reviewed = !met && (await hasTable) && (await reviewSome(newestFirst, REVIEWS_PER_REFRESH, () => closed));
    busy = false;
    if (!closed && (met || reviewed || loaded.pending || loaded.value !== found)) refresh();
  };
  const change = (/** @type {Partial<typeof filter>} */ changes) => {
    const { fingerprint: of, player: who, withHelp } = Object.assign(filter, changes);
    if (isStillOn(self)) setAddress(`stats?${new URLSearchParams({ of, who })}${withHelp ? "" : "&unhelped"}`);
    if (changes.fingerprint) par.clear();
    refresh();
  };
  const rename = async (/** @type {PlayerStatistics} */ player) => {
    const key = await openRename(player);
    if (!key) return;
    meetings.clear();
    change({ player: key });
  };
  refresh();

  const whyNoAccuracy = (/** @type {Summary[]} */ games) => {
    const count = games.filter((game) => !game.reviewed).length;
    const lacksRolls = games.some(
      (game) => game.reviewed && game.players.some(({ accuracy, cutShort }) => accuracy === null && !cutShort),
    );
    const fault = /** @type {any} */ (count && !par.pending && par.error);
    const waiting =
      count && (fault ? sentences(t("accuracy.missing", { count }), explain(fault)) : t("accuracy.coming", { count }));
    const label = t(fault?.code === "table_unsolved" ? "house.solve" : "retry");
    const buttons =
      fault && mayPassNextTime(fault) ? [button(label, () => refresh(true), { kind: "small", testId: "solve" })] : [];
    return remark(sentences(waiting, lacksRolls && t("accuracy.pad")), { testId: "no-accuracy", buttons });
  };
  const page = (/** @type {Loaded} */ { sets, nameOf, fingerprint, games, figures }) => {
    const { rules } = figures;
    if (!sets.size) {
      return html`<section class="card"><p>${t("stats.empty")}</p>
        <div class="buttons">${linkButton(t("setup.title"), "setup", { kind: "primary" })}</div></section>`;
    }
    const options = [...sets].map(([key, spec]) => [key, nameOf({ fingerprint: key, rules: spec })]);
    const people = figures.players.map((player) => [player.key, playerName(player)]);
    const chosen = figures.players.find(({ key }) => key === figures.chosen);
    return html`<section class="card">
        ${select({ label: t("rules"), options, value: fingerprint, testId: "rules-picker" }, (key) => change({ fingerprint: key }))}
        ${isChanged(rules.spec) ? aboutRules(rules.spec) : nothing}
        ${checkbox({ label: t("stats.withoutHelp"), checked: !filter.withHelp, testId: "without-help" }, (on) => change({ withHelp: !on }))}
        ${chosen ? overview(figures.players, rules, par.value) : html`<p>${t("stats.noneLeft")}</p>`}
        ${whyNoAccuracy(games)}
      </section>
      ${
        chosen && figures.details
          ? html`<section class="card" data-testid="player-statistics">
            <div class="inline-form">
              ${select({ label: t("player"), options: people, value: chosen.key, testId: "player-picker" }, (player) => change({ player }))}
              ${chosen.computer ? nothing : button(t("stats.rename"), () => rename(chosen), { testId: "rename" })}
            </div>
            ${details(chosen, figures.details, games, rules, par.value)}
          </section>`
          : nothing
      }`;
  };
  /** @type {Screen} */
  const self = {
    title: () => t("stats"),
    draw: () => loaded.drawCards(page),
    close() {
      closed = true;
    },
  };
  return self;
}

/**
 * @param {Summary[]} finished newest first
 * @param {{fingerprint: string, withHelp: boolean, player: string}} filter
 * @param {Meetings} met
 * @returns {Promise<Loaded>}
 */
async function load(finished, filter, met) {
  const all = await withoutRepeats(finished);
  /** @type {Map<string, RulesSpec>} */
  const sets = new Map();
  // Rules that score as one of ours does go by its name; others by their latest.
  for (const { fingerprint: key, rules: spec } of all) if (!sets.has(key) || !isChanged(spec)) sets.set(key, spec);
  const fingerprint = sets.has(filter.fingerprint) ? filter.fingerprint : (all[0]?.fingerprint ?? "");
  const games = all.filter((game) => game.fingerprint === fingerprint).reverse();
  const rules = sets.get(fingerprint) ?? settings.setup.rules;
  const { people, packed } = packResults(games);
  const numbers = new Map(games.map(({ id }, number) => [id, number]));
  const meetings = [...met.values()].flat().map((meeting) => ({ ...meeting, game: numbers.get(meeting.id) ?? -1 }));
  const figures = await ask({ op: "statistics", ...filter, rules, people, meetings }, { attachment: packed });
  return { sets, nameOf: namesInHistory(finished), fingerprint, games, figures };
}

/**
 * @param {Summary[]} games
 * @param {Meetings} meetings gains the leaderboards that it lacks
 * @returns {Promise<boolean>} whether there were any
 */
async function findMeetings(games, meetings) {
  const answered = new Set((await replies()).map(({ board }) => board));
  const boards = games.flatMap(({ board, challenge }) => (board && (challenge || answered.has(board)) ? board : []));
  const missing = new Set(boards.filter((board) => !meetings.has(board)));
  // A leaderboard that can't be read says so on the friends' screen.
  for (const board of missing)
    meetings.set(board, (await loadLeaderboard(board, games).catch(() => null))?.meetings ?? []);
  return missing.size > 0;
}

/**
 * @param {PlayerStatistics[]} players
 * @param {Rules} rules
 * @param {number | null | undefined} par
 */
function overview(players, rules, par) {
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
    return html`<div class="verdict" data-testid="overview">
      <h2>${nameTag(player)}</h2>
      <dl class="figures many">${Object.entries(figures).map(figure)}</dl>
    </div>`;
  };
  return html`${players.map(block)}
    <p class="note">${t("stats.note")}</p>`;
}

/**
 * @param {PlayerStatistics} player
 * @param {NonNullable<Statistics["details"]>} figures
 * @param {Summary[]} games
 * @param {Rules} rules
 * @param {number | null | undefined} par
 */
function details(player, figures, games, rules, par) {
  const { numbers: x, gamesPerPoint, totals, accuracies, firstGame, lastGame, boxMeans, versus } = figures;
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
  const record = ["ahead", "level", "behind"].map((key) => t(`stats.${key}`));
  const rivals = versus.map((rival) => [nameTag(rival), rival.ahead, rival.level, rival.behind]);
  return html`${overTime("stats.scores", totals, par)} ${overTime("stats.accuracies", accuracies)}
    ${gamesPerPoint > 1 ? html`<p class="note">${t("stats.gamesPerPoint", { count: gamesPerPoint })}</p>` : nothing}
    ${versus.length ? html`<h2>${t("stats.versus")}</h2><div data-testid="versus">${dataTable(t("stats.versus"), [t("stats.against"), ...record], rivals)}</div>` : nothing}
    <h2>${t("stats.boxes")}</h2>
    <dl class="box-means">${rules.boxes.map(({ id }, index) => html`<div><dt>${boxName(rules.spec, id)}</dt><dd>${decimal(boxMeans[index])}</dd></div>`)}</dl>`;
}
