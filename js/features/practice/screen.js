// The day's drills, and further puzzles: a position, the player's move, then the exact answer.

import { html, nothing } from "lit-html";
import { onNewDay, today } from "../../platform/clock.js";
import { ask, nullIfRefused } from "../../platform/python/engine.js";
import { onReviewEnded, reviewSome } from "../../platform/reviews/background.js";
import { recentGames } from "../../platform/reviews/recent-play.js";
import { specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { playerKey } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { storedRow } from "../../platform/storage/games.js";
import { changePuzzle, replacePuzzles } from "../../platform/storage/puzzles.js";
import { settings } from "../../platform/storage/settings.js";
import { announce } from "../../ui/announcer.js";
import { button, homeLink, linkButton, remark } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { leakSentence, ruleOfThumb } from "../../ui/habits.js";
import { formatDate, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { onLeaving, setAddress, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { positionPlay } from "../../widgets/position-play.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { whoPlays } from "../../widgets/who-plays.js";
import { drillMarks, dueInWords } from "./marks.js";
import { storedPuzzles } from "./stored.js";

/** @typedef {PuzzleView & {play: ReturnType<typeof positionPlay<Judgement>>}} ShownPuzzle */

/** @type {ScreenForRoute} */
export function practiceScreen({ query }) {
  let rules = specFromQuery(query, settings.setup.rules);
  const picker = new RulesPicker({ shortcut: false });
  /** @type {Task<ShownPuzzle>} */
  const current = new Task();
  /** @type {Task<Drills>} */
  const drills = new Task();
  const isHere = stillHere();
  /** @type {Promise<RatedGame[]> | undefined} Read again only when something has changed, since it can be slow. */
  let games;
  const request = async () => {
    games ??= gamesForDrills(isHere).catch((error) => {
      games = undefined;
      throw error;
    });
    return storedPuzzles(await games);
  };
  /** Whether the puzzle on screen stays there: it was asked for, or has been answered. */
  let stays = false;
  const count = () => drills.run(async () => ask({ op: "drills", ...(await request()) }));

  /** @type {Promise<unknown> | undefined} */
  let coming;
  const next = (fresh = false) => {
    current.clear();
    stays = fresh;
    coming = current.run(async () => {
      const found = await nextPuzzle({ ...(await request()), rules, fresh, records: {} });
      if (found.stale.length) await replacePuzzles(found.stale);
      await count();
      return { ...found, play: positionPlay(found.rules, found.position, (choice) => judge(found, choice)) };
    });
    return coming;
  };
  const dismiss = async (/** @type {Puzzle} */ puzzle) => {
    current.clear();
    await changePuzzle(puzzle, await ask({ op: "dismiss_puzzle", puzzle }));
    announce(t("practice.dismissed"));
    await next();
    redrawAndFocus(".where");
  };
  /** @type {(shown: PuzzleView, choice: Choice) => Promise<Judgement>} */
  const judge = async ({ puzzle, isDrill }, choice) => {
    stays = true;
    const judged = await askSolved({
      op: "answer_puzzle",
      puzzle,
      isDrill,
      today: today(),
      now: Date.now(),
      ...choice,
    });
    await changePuzzle(puzzle, judged.puzzle);
    await count();
    return judged;
  };

  const shown = (/** @type {ShownPuzzle} */ { puzzle, rules: { spec }, position, origin, who, isDrill, play }) => html`
    ${isDrill && drills.value?.leak ? html`<p class="drill-head" data-testid="drill">${t("drills.on", { theme: t(`theme.${drills.value.leak.theme}`) })}${drillMarks(drills.value)}</p>` : nothing}
    <p class="where" data-testid="puzzle" data-own=${puzzle.own} tabindex="-1" data-takes-keys>
      <span><bdi>${rulesName(spec)}</bdi> · <b>${t("rerollsLeft", { count: position.rerolls })}</b></span>
      ${origin ? html`<span class="cost">${t(`practice.${origin}`, { name: who && playerName(who) })}</span>` : nothing}</p>
    ${play.draw(whatNext)}
    <div class="buttons quiet">${button(t("practice.dismiss"), () => dismiss(puzzle), { kind: "plain", testId: "dismiss-puzzle" })}</div>`;
  const whatNext = (/** @type {Judgement} */ { puzzle }) => {
    const isDone = current.value?.isDrill && drills.value?.results.length === drills.value?.count;
    const goOn = () => next().then(() => redrawAndFocus(".where"));
    return html`<p class="note">${puzzle.due ? t("practice.returns", { date: formatDate(puzzle.due) }) : t("practice.solved")}</p>
      ${remark(isDone && t("drills.doneAbout"), { testId: "drills-done" })}
      <div class="buttons even">${isDone ? homeLink() : nothing}
        ${button(t(isDone ? "drills.more" : "practice.next"), goOn, { kind: isDone ? "" : "primary", testId: "next-puzzle" })}</div>`;
  };

  let person = playerKey();
  const followChanges = async () => {
    const isAnother = person !== playerKey();
    [person, games] = [playerKey(), undefined];
    if (isAnother) return next();
    await count();
    await coming;
    const { leak, results = [], count: wanted = 0 } = drills.value ?? {};
    const hasDrill = Boolean(leak) && results.length < wanted;
    if (isHere() && !stays && current.value && current.value.isDrill !== hasDrill) next();
  };
  for (const listen of [onGamesChanged, onNewDay, onReviewEnded]) onLeaving(listen(followChanges));
  next();
  return {
    title: () => t("practice"),
    tool: whoPlays,
    layout: () => "reading split",
    draw: () => html`<section class="card puzzle">${current.draw(shown)}</section>
      <section class="card">
        <h2 class="drill-head">${t("drills.title")}${drills.value?.leak ? drillMarks(drills.value) : nothing}</h2>
        ${drills.value ? aboutDrills(drills.value) : nothing}
        ${picker.draw(rules, (chosen) => {
          rules = chosen;
          setAddress(`practice?${specToQuery(rules)}`);
          next(true);
        })}
        <div class="buttons">${linkButton(t("practice.analyse"), `analyse?${specToQuery(rules)}`, { kind: "small", testId: "to-analyse" })}</div>
      </section>`,
    keydown: (event) => current.value?.play.keydown(event),
  };
}

/**
 * Games that were imported, or that an older release reviewed, show no leak until some are reviewed here.
 * @param {() => boolean} isHere
 */
async function gamesForDrills(isHere) {
  const { rated, leaks, due } = await recentGames(playerKey());
  const hasMore = due.length > leaks.games && (await reviewSome(due, { stopped: () => !isHere() }));
  return hasMore ? (await recentGames(playerKey())).rated : rated;
}

/**
 * @param {NextPuzzleRequest} request
 * @returns {Promise<PuzzleView>}
 */
async function nextPuzzle(request) {
  const found = await askSolved({ op: "next_puzzle", ...request });
  if (found.kind === "puzzle") return found;
  const records = { ...request.records };
  for (const id of found.games) records[id] = (await storedRow(id).catch(nullIfRefused))?.record ?? null;
  return nextPuzzle({ ...request, records });
}

/** @param {Drills} drills */
function aboutDrills(drills) {
  const due = dueInWords(drills);
  return html`${drills.leak ? html`${leakSentence(drills.leak)} ${ruleOfThumb(drills.leak)}` : html`<p>${t(drills.games ? "leak.noneAbout" : "drills.none", { count: drills.games })}</p>`}
    ${due ? html`<p data-testid="due"><b>${due}</b></p>` : nothing}
    <p class="note">${t("practice.about")}</p>`;
}
