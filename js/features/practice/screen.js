// Puzzles: a position, the player's move, then the exact answer.

import { html, nothing } from "lit-html";
import { today } from "../../platform/clock.js";
import { ask } from "../../platform/python/engine.js";
import { specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import * as database from "../../platform/storage/database.js";
import { storedRow } from "../../platform/storage/games.js";
import { changePuzzle } from "../../platform/storage/puzzles.js";
import { myName, settings } from "../../platform/storage/settings.js";
import { announce } from "../../ui/announcer.js";
import { button, dataTable } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { formatDate, percent, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { playerName } from "../../ui/words.js";
import { PositionPlay } from "../../widgets/position-play.js";
import { RulesPicker } from "../../widgets/rules-picker.js";

/**
 * @param {import("../../ui/screen.js").Route} route
 * @returns {import("../../ui/screen.js").Screen}
 */
export function practiceScreen({ query }) {
  let rules = specFromQuery(query, settings.setup.rules);
  const picker = new RulesPicker();
  /** @type {Task<PuzzleView & {origin: () => string, play: PositionPlay<Judgement>}>} */
  const current = new Task();
  const stored = async () => ({ puzzles: await database.values("puzzles"), today: today() });
  const progress = new Task(async () => ask({ op: "puzzle_progress", ...(await stored()) }));

  const next = async (fresh = false) => {
    current.clear();
    await current.run(async () => {
      for (;;) {
        const found = await askSolved({ op: "next_puzzle", ...(await stored()), rules, fresh });
        const origin = await originOf(found.puzzle);
        const play = new PositionPlay(found.rules, found.position, (choice) => judge(found.puzzle, choice));
        if (origin) return { ...found, origin, play };
        await changePuzzle(found.puzzle, undefined);
        progress.run();
      }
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

  const position = (
    /** @type {NonNullable<typeof current.value>} */ { puzzle, rules: own, position: at, origin, play },
  ) => html`
    <p class="where" data-testid="puzzle" data-own=${puzzle.own} tabindex="-1" data-takes-keys>
      <span><bdi>${rulesName(own.spec)}</bdi> · <b>${t("rerollsLeft", { count: at.rerolls })}</b></span>
      ${puzzle.own ? html`<span class="cost">${origin()}</span>` : nothing}</p>
    ${play.draw(whatNext)}
    <div class="buttons quiet">${button(t("practice.dismiss"), () => dismiss(puzzle), { kind: "plain", testId: "dismiss-puzzle" })}</div>`;
  const whatNext = (/** @type {Judgement} */ { puzzle }) => html`
    <p class="note">${puzzle.due ? t("practice.returns", { date: formatDate(puzzle.due) }) : t("practice.solved")}</p>
    <div class="buttons even">${button(t("practice.next"), () => next().then(() => redrawAndFocus(".where")), { kind: "primary", testId: "next-puzzle" })}</div>`;

  next();
  return {
    title: () => t("practice"),
    layout: () => "reading split",
    draw: () => html`<section class="card puzzle">${current.draw(position)}</section>
      <section class="card">
        <h2>${t("practice.progress")}</h2>
        ${progress.draw(progressTable)}
        <p class="note">${t("practice.about")}</p>
        ${picker.draw(rules, (chosen) => {
          rules = chosen;
          setAddress(`practice?${specToQuery(rules)}`);
          next(true);
        })}
      </section>`,
    keydown: (event) => current.value?.play.keydown(event),
  };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Promise<(() => string) | null>} says whose game it is from; null if that slip has since been corrected
 */
async function originOf(puzzle) {
  const row = puzzle.game && (await storedRow(puzzle.game).catch(() => null));
  if (!row) return () => t("practice.earlier");
  const { stands, who } = await askSolved({ op: "puzzle_source", puzzle, record: row.record, owner: myName() });
  return stands ? () => (who ? t("practice.theirs", { name: playerName(who) }) : t("practice.own")) : null;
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
