// One person's progress: their rank, their leaks, and their scores beside everyone else's.

import { html, nothing } from "lit-html";
import { ask, Refusal } from "../../platform/python/engine.js";
import { onReviewEnded, reviewSome } from "../../platform/reviews/background.js";
import { withLeaks } from "../../platform/reviews/recent-play.js";
import { isChanged } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import * as database from "../../platform/storage/database.js";
import { playerKey, profileOf } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { withHistory } from "../../platform/storage/history.js";
import { loadLeaderboard } from "../../platform/storage/replies.js";
import { button, checkbox, linkButton, problem, remark, select } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { aboutRules } from "../../ui/invited.js";
import { playerName } from "../../ui/players.js";
import { explain, mayPassNextTime } from "../../ui/refusals.js";
import { listedName } from "../../ui/rules-names.js";
import { onLeaving, setAddress, stillHere } from "../../ui/screen.js";
import { headToHead } from "../../ui/standings.js";
import { Task } from "../../ui/task.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";
import { LeakCards } from "./leaks.js";
import { rankCard } from "./rank.js";
import { boxTable, perfectMeans, scoreChart, scoreTable } from "./scores.js";

/**
 * @typedef {Statistics & {games: Summary[], leaks: Leaks, due: Summary[]}} Loaded With the games that its numbers
 *   stand for, and those that the rank and the leaks still wait for.
 */

/** @type {ScreenForRoute} */
export function progressScreen({ query }) {
  const isHere = stillHere();
  const filter = {
    fingerprint: query.get("of") ?? "",
    withHelp: !query.has("unhelped"),
    player: query.get("who") ?? "",
  };
  /** @type {Task<number>} */
  const par = new Task();
  /** @type {Task<PerfectMeans>} */
  const perfect = new Task();
  /** @type {Task<Loaded | null>} */
  const loaded = new Task();
  /** @type {Task<boolean>} */
  const slowWork = new Task();
  const leakCards = new LeakCards();
  /** @type {StatisticsRequest["meetings"]} */
  const meetings = {};
  let shownRules = "";

  const load = () =>
    withHistory(async (history, rows, games) => {
      const replies = await database.values("replies");
      const player = filter.player || playerKey();
      const asked = ask({ op: "statistics", ...filter, player, history, replies, meetings }, rows);
      const [figures] = await Promise.all([asked, loadKeptRules({ games })]);
      return figures && { ...figures, games, ...(await withLeaks(figures.recent, games)) };
    });
  /** The figures come first, and again after each piece of slower work. */
  const refresh = async (solve = false) => {
    const found = await loaded.run(load);
    if (!found) return;
    if (shownRules !== found.fingerprint) for (const task of [par, perfect]) task.clear();
    shownRules = found.fingerprint;
    const hasTable = par.run(() => askSolved({ op: "par", rules: found.rules.spec }, { solve }));
    if (slowWork.pending) return;
    const hasMore = await slowWork.run(async () => {
      // A leaderboard that is damaged says so on the friends' screen.
      for (const each of found.unread) meetings[each.board] = (await loadLeaderboard(each))?.meetings ?? [];
      await hasTable;
      return Boolean(found.unread.length || (await reviewSome(found.due, { stopped: () => !isHere() })));
    });
    if (!isHere()) return;
    if (hasMore || loaded.pending || loaded.value !== found) refresh();
    else if (par.value && !perfect.value && !perfect.pending) perfect.run(() => perfectMeans(found));
  };
  const change = (/** @type {Partial<typeof filter>} */ changes) => {
    const { fingerprint: of, player: who, withHelp } = Object.assign(filter, changes);
    if (isHere()) setAddress(`stats?${new URLSearchParams({ of, who })}${withHelp ? "" : "&unhelped"}`);
    refresh();
  };
  for (const listen of [onGamesChanged, onReviewEnded]) onLeaving(listen(() => refresh()));
  refresh();

  const whyNoTable = () => {
    const fault = !par.pending && par.error;
    if (!fault) return nothing;
    const label = t(fault instanceof Refusal && fault.code === "table_unsolved" ? "house.solve" : "retry");
    const buttons = mayPassNextTime(fault)
      ? [button(label, () => refresh(true), { kind: "small", testId: "solve" })]
      : [];
    return remark(explain(fault), { testId: "no-table", buttons });
  };

  const whose = (/** @type {Loaded} */ found) => {
    const { person, everyone, due } = found;
    const people = everyone.map((player) => [player.key, playerName(player)]);
    const isReviewing = slowWork.pending || loaded.pending;
    return html`<section class="card" data-testid="progress">
      <div class="inline-form">
        ${select({ label: t("player"), bare: true, options: people, value: person.key, testId: "player-picker" }, (player) => change({ player, fingerprint: "" }))}
        ${person.computer ? nothing : linkButton(t("people.edit"), `people/${encodeURIComponent(person.key)}`, { testId: "to-person" })}
      </div>
      ${rankCard(found)}
      ${remark(due.length && t(isReviewing ? "accuracy.coming" : "accuracy.missing", { count: due.length }), { testId: "no-accuracy" })}
      ${problem(slowWork.error, { retry: refresh })}
    </section>`;
  };

  const scores = (/** @type {Loaded} */ { options, fingerprint, rules, players, details, games, handicapped }) => html`
    <section class="card">
      ${select({ label: t("rules"), options: options.map((each) => [each.fingerprint, listedName(each.rules)]), value: fingerprint, testId: "rules-picker" }, (fingerprint) => change({ fingerprint }))}
      ${isChanged(rules.spec) ? aboutRules(rules.spec) : nothing}
      ${players.length ? scoreTable(players) : filter.withHelp ? nothing : html`<p>${t("stats.noneLeft")}</p>`}
      ${checkbox({ label: t("stats.withoutHelp"), checked: !filter.withHelp, testId: "without-help" }, (on) => change({ withHelp: !on }))}
      <p class="note" data-testid=${handicapped ? "handicapped" : nothing}>${sentences(t("stats.note"), handicapped && t("stats.handicapped", { count: handicapped }))}</p>
      ${details ? scoreChart(details, games, par.value) : nothing}
      ${details?.versus.length ? headToHead(details.versus) : nothing}
    </section>
    ${
      details
        ? html`<section class="card" data-testid="player-details"><h2>${t("stats.boxes")}</h2>
          ${boxTable(details, rules, perfect.value)} ${whyNoTable()} ${problem(perfect.error, { retry: () => perfect.run() })}
          <p class="note">${t(perfect.value || par.error ? "stats.perfectAbout" : "stats.perfectComing")}</p></section>`
        : nothing
    }`;

  const paste = () => linkButton(t("progress.paste"), "paste", { testId: "to-paste" });
  const page = (/** @type {Loaded | null} */ found) => {
    if (!found) {
      return html`<section class="card"><p>${t("stats.empty")}</p>
        <div class="buttons">${linkButton(t("setup.title"), "setup", { kind: "primary" })}${paste()}</div></section>`;
    }
    const isPlaying = found.person.key === (profileOf(playerKey())?.id ?? playerKey());
    return html`<div class="column">${whose(found)} ${leakCards.draw(found.leaks, isPlaying)}</div>
      <div class="column">${scores(found)} <section class="card"><div class="buttons even">${paste()}</div></section></div>`;
  };
  return {
    title: () => t("stats"),
    layout: () => (loaded.value ? "reading split" : "reading"),
    draw: () => loaded.drawCards(page),
  };
}
