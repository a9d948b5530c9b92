import { html, nothing } from "lit-html";
import { closeDialog, openDialog } from "../app/dialog.js";
import { decimal, formatDate, listed, percent, t } from "../app/i18n.js";
import { lineChart } from "../components/chart.js";
import { button, checkbox, dataTable, linkButton, select, textField } from "../components/controls.js";
import { Task } from "../components/task.js";
import { boxName, nameTag, playerName, rulesName } from "../components/words.js";
import { ask } from "../runtime/engine.js";
import { askWithTable, parOf } from "../runtime/tables.js";
import { saveSummary, storedRow, withSoundSummaries } from "../storage/games.js";
import { packResults } from "../storage/packed-results.js";
import { settings } from "../storage/settings.js";
import { renamePlayer } from "../storage/transfer.js";

/** @import { PlayerStatistics, Rules, RulesSpec, Statistics, Summary } from "../runtime/protocol" */

/** @typedef {{sets: Map<string, RulesSpec>, fingerprint: string, games: Summary[], figures: Statistics}} Loaded */

// Imported games come without an accuracy; so many are reviewed between two refreshes of the screen.
const REVIEWS_PER_REFRESH = 40;

/** @returns {import("../app/screen.js").Screen} */
export function statisticsScreen() {
  const filter = { fingerprint: "", withHelp: true, player: "" };
  /** @type {Task<number | null>} */
  const par = new Task();
  /** @type {Task<Loaded>} */
  const loaded = new Task();
  let closed = false;
  let reviewing = false;

  const change = async (/** @type {Partial<typeof filter>} */ changes) => {
    Object.assign(filter, changes);
    if (changes.fingerprint) par.clear();
    const found = await loaded.run(() => withSoundSummaries((all) => load(all, filter)));
    const rules = found?.sets.get(found.fingerprint);
    if (!found || !rules || !(await par.run(() => parOf(rules))) || reviewing) return;
    reviewing = true;
    const done = await reviewSome(found.games, () => closed);
    reviewing = false;
    if (done && !closed) change({});
  };
  change({});

  const page = (/** @type {Loaded} */ { sets, fingerprint, games, figures }) => {
    const { rules } = figures;
    if (!sets.size) {
      return html`<section class="card"><p>${t("stats.empty")}</p>
        <div class="buttons">${linkButton(t("setup.title"), "setup", { kind: "primary" })}</div></section>`;
    }
    const options = [...sets].map(([key, spec]) => [key, rulesName(spec)]);
    const people = figures.players.map((player) => [player.key, playerName(player)]);
    const chosen = figures.players.find(({ key }) => key === figures.chosen);
    return html`<section class="card">
        ${select({ label: t("rules"), options, value: fingerprint, testId: "rules-picker" }, (key) => change({ fingerprint: key }))}
        ${checkbox({ label: t("stats.withoutHelp"), checked: !filter.withHelp, testId: "without-help" }, (on) => change({ withHelp: !on }))}
        ${chosen ? overview(figures.players, rules, par.value) : html`<p>${t("stats.noneLeft")}</p>`}
      </section>
      ${
        chosen && figures.details
          ? html`<section class="card" data-testid="player-statistics">
            <div class="inline-form">
              ${select({ label: t("player"), options: people, value: chosen.key, testId: "player-picker" }, (player) => change({ player }))}
              ${chosen.computer ? nothing : button(t("stats.rename"), () => rename(chosen, (player) => change({ player })), { testId: "rename" })}
            </div>
            ${details(chosen, figures.details, games, rules, par.value)}
          </section>`
          : nothing
      }`;
  };
  return {
    title: () => t("stats"),
    draw: () => loaded.drawCards(page),
    close() {
      closed = true;
    },
  };
}

/**
 * @param {Summary[]} all newest first
 * @param {{fingerprint: string, withHelp: boolean, player: string}} filter
 * @returns {Promise<Loaded>}
 */
async function load(all, filter) {
  /** @type {Map<string, RulesSpec>} */
  const sets = new Map();
  for (const game of all) if (!sets.has(game.fingerprint)) sets.set(game.fingerprint, game.rules);
  const fingerprint = sets.has(filter.fingerprint) ? filter.fingerprint : (all[0]?.fingerprint ?? "");
  const games = all.filter((game) => game.fingerprint === fingerprint).reverse();
  const rules = sets.get(fingerprint) ?? settings.setup.rules;
  const { people, packed } = packResults(games);
  return { sets, fingerprint, games, figures: await ask({ op: "statistics", ...filter, rules, people }, packed) };
}

/**
 * @param {Summary[]} games
 * @param {() => boolean} stopped
 * @returns {Promise<number>} how many got their accuracy
 */
async function reviewSome(games, stopped) {
  let done = 0;
  for (const { id } of games.filter((game) => !game.reviewed).reverse()) {
    if (stopped() || done === REVIEWS_PER_REFRESH) break;
    try {
      const { record } = await storedRow(id);
      const { summary } = await askWithTable({ op: "review", record, summaryOnly: true }, { solve: false });
      if (await saveSummary({ record, summary })) done++;
    } catch {
      // A damaged game is reported when it is opened; here it just has no accuracy.
    }
  }
  return done;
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
    <dl class="box-means">${rules.boxes.map(({ id }, index) => html`<div><dt>${boxName(rules.spec.id, id)}</dt><dd>${decimal(boxMeans[index])}</dd></div>`)}</dl>`;
}

/**
 * @param {PlayerStatistics} player
 * @param {(key: string) => void} onRenamed
 */
function rename(player, onRenamed) {
  let name = player.name;
  const renaming = new Task();
  const save = async () => {
    onRenamed(await renamePlayer(player.key, name));
    closeDialog();
  };
  openDialog(
    () => t("stats.renameWho", { name: playerName(player) }),
    () => html`<form @submit=${renaming.onSubmit(save)}>
      ${textField({ label: t("stats.newName"), value: name, testId: "new-name" }, (text) => (name = text))}
      <p class="note">${t("stats.renameNote")}</p>
      ${renaming.draw(() => nothing)}
      <div class="buttons"><button class="button primary" data-testid="dialog-yes">${t("stats.rename")}</button></div>
    </form>`,
  );
}
