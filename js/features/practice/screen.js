// Puzzles: a position, the player's move, then the exact answer.

import { html, nothing } from "lit-html";
import { today } from "../../platform/clock.js";
import { ask, nullIfRefused } from "../../platform/python/engine.js";
import { specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { playerKey } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { storedRow } from "../../platform/storage/games.js";
import { changePuzzle, replacePuzzles } from "../../platform/storage/puzzles.js";
import { settings } from "../../platform/storage/settings.js";
import { announce } from "../../ui/announcer.js";
import { button, dataTable, linkButton } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { formatDate, percent, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { onLeaving, setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { positionPlay } from "../../widgets/position-play.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { whoPlays } from "../../widgets/who-plays.js";
import { storedPuzzles } from "./stored.js";

/** @typedef {PuzzleView & {play: ReturnType<typeof positionPlay<Judgement>>}} ShownPuzzle */

/** @type {ScreenForRoute} */
export function practiceScreen({ query }) {
  let rules = specFromQuery(query, settings.setup.rules);
  const picker = new RulesPicker({ shortcut: false });
  /** @type {Task<ShownPuzzle>} */
  const current = new Task();
  const progress = new Task(async () => ask({ op: "puzzle_progress", ...(await storedPuzzles()) }));

  const next = async (fresh = false) => {
    current.clear();
    await current.run(async () => {
      const found = await nextPuzzle({ ...(await storedPuzzles()), rules, fresh, records: {} });
      if (found.stale.length) replacePuzzles(found.stale).then(() => progress.run());
      return { ...found, play: positionPlay(found.rules, found.position, (choice) => judge(found.puzzle, choice)) };
    });
  };
  const dismiss = async (/** @type {Puzzle} */ puzzle) => {
    current.clear();
    await changePuzzle(puzzle, await ask({ op: "dismiss_puzzle", puzzle }));
    announce(t("practice.dismissed"));
    progress.run();
    await next();
    redrawAndFocus(".where");
  };
  /** @type {(puzzle: Puzzle, choice: Choice) => Promise<Judgement>} */
  const judge = async (puzzle, choice) => {
    const judged = await askSolved({ op: "answer_puzzle", puzzle, today: today(), ...choice });
    await changePuzzle(puzzle, judged.puzzle);
    progress.run();
    return judged;
  };

  const shown = (/** @type {ShownPuzzle} */ { puzzle, rules: { spec }, position, origin, who, play }) => html`
    <p class="where" data-testid="puzzle" data-own=${puzzle.own} tabindex="-1" data-takes-keys>
      <span><bdi>${rulesName(spec)}</bdi> · <b>${t("rerollsLeft", { count: position.rerolls })}</b></span>
      ${origin ? html`<span class="cost">${t(`practice.${origin}`, { name: who && playerName(who) })}</span>` : nothing}</p>
    ${play.draw(whatNext)}
    <div class="buttons quiet">${button(t("practice.dismiss"), () => dismiss(puzzle), { kind: "plain", testId: "dismiss-puzzle" })}</div>`;
  const whatNext = (/** @type {Judgement} */ { puzzle }) => html`
    <p class="note">${puzzle.due ? t("practice.returns", { date: formatDate(puzzle.due) }) : t("practice.solved")}</p>
    <div class="buttons even">${button(t("practice.next"), () => next().then(() => redrawAndFocus(".where")), { kind: "primary", testId: "next-puzzle" })}</div>`;

  let person = playerKey();
  const followPlayer = () => {
    if (person === playerKey()) return;
    person = playerKey();
    progress.run();
    next();
  };
  onLeaving(onGamesChanged(followPlayer));
  next();
  return {
    title: () => t("practice"),
    tool: whoPlays,
    layout: () => "reading split",
    draw: () => html`<section class="card puzzle">${current.draw(shown)}</section>
      <section class="card">
        <h2>${t("practice.progress")}</h2>
        ${progress.draw(progressTable)}
        <p class="note">${t("practice.about")}</p>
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
 * @param {NextPuzzleRequest} request
 * @returns {Promise<PuzzleView>}
 */
async function nextPuzzle(request) {
  const found = await askSolved({ op: "next_puzzle", ...request });
  if (found.kind === "puzzle") return found;
  const row = await storedRow(found.game).catch(nullIfRefused);
  return nextPuzzle({ ...request, records: { ...request.records, [found.game]: row?.record ?? null } });
}

/** @param {Progress} progress */
function progressTable({ kinds, due }) {
  const rows = Object.entries(kinds).map(([kind, { puzzles, solved, tries, right }]) => [
    t(`practice.kind.${kind}`),
    `${solved}/${puzzles}`,
    tries ? percent(right / tries) : "–",
  ]);
  const headings = ["practice.kind", "practice.solvedCount", "practice.rightShare"].map((key) => t(key));
  return html`<div data-testid="progress">${dataTable(t("practice.progress"), headings, rows)}</div>
    <p>${t("practice.due", { count: due })}</p>`;
}
