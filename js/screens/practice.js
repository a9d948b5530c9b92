// Puzzles: a position, the player's move, then the exact answer.

import { html, nothing } from "lit-html";
import { announce } from "../app/announcer.js";
import { today } from "../app/clock.js";
import { redraw, redrawAndFocus } from "../app/draw.js";
import { formatDate, percent, t } from "../app/i18n.js";
import { setAddress } from "../app/screen.js";
import { adviceList, boxRanks, costInWords } from "../components/advice.js";
import { button, dataTable } from "../components/controls.js";
import { diceTray } from "../components/dice.js";
import { ALL_DICE, toggled } from "../components/holds.js";
import { handleTurnKey } from "../components/keyboard.js";
import { describeHold } from "../components/narration.js";
import { RulesPicker } from "../components/rules-picker.js";
import { compactSheet } from "../components/sheet.js";
import { Task } from "../components/task.js";
import { playerName, rulesName } from "../components/words.js";
import { ask } from "../runtime/engine.js";
import { specFromQuery, specToQuery } from "../runtime/rulesets.js";
import { askWithTable } from "../runtime/tables.js";
import { changePuzzle } from "../storage/collections.js";
import * as database from "../storage/database.js";
import { storedRow } from "../storage/games.js";
import { myName, settings } from "../storage/settings.js";

/** @import { Judgement, Progress, Puzzle, PuzzleView } from "../runtime/protocol" */

/**
 * @param {import("../app/screen.js").Route} route
 * @returns {import("../app/screen.js").Screen}
 */
export function practiceScreen({ query }) {
  let rules = specFromQuery(query, settings.setup.rules);
  /** @type {{held: number[] | null, chosen: string | null}} Until a die is touched, those held follow the setting. */
  let move = { held: null, chosen: null };
  const held = () => move.held ?? (settings.tap === "reroll" && current.value?.position.rerolls ? ALL_DICE : []);
  const picker = new RulesPicker();
  /** @type {Task<PuzzleView & {origin: () => string}>} */
  const current = new Task();
  /** @type {Task<Judgement>} */
  const answer = new Task();
  const stored = async () => ({ puzzles: await database.values("puzzles"), today: today() });
  const progress = new Task(async () => ask({ op: "puzzle_progress", ...(await stored()) }));
  const open = () => Boolean(current.value) && !answer.value && !answer.pending;

  const next = async (fresh = false) => {
    current.clear();
    answer.clear();
    move = { held: null, chosen: null };
    await current.run(async () => {
      for (;;) {
        const found = await askWithTable({ op: "next_puzzle", ...(await stored()), rules, fresh });
        const origin = await originOf(found.puzzle);
        if (origin) return { ...found, origin };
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
  const toggle = (/** @type {number} */ die) => {
    const position = current.value?.position;
    if (!open() || !position?.rerolls || !ALL_DICE.includes(die)) return;
    move = { held: toggled(held(), die), chosen: null };
    announce(describeHold(position.dice, die, held().includes(die)));
    redraw();
  };
  const mayAnswer = () =>
    open() && Boolean(move.chosen || (current.value?.position.rerolls && held().length < ALL_DICE.length));
  const submit = async () => {
    const puzzle = current.value?.puzzle;
    if (!puzzle || !mayAnswer()) return;
    await answer.run(async () => {
      const choice = move.chosen ? { box: move.chosen } : { held: held() };
      const judged = await askWithTable({
        op: "answer_puzzle",
        puzzle,
        today: today(),
        ...choice,
      });
      await changePuzzle(puzzle, judged.puzzle);
      return judged;
    });
    progress.run();
    redrawAndFocus(".judgement");
  };

  const position = (/** @type {NonNullable<typeof current.value>} */ { puzzle, rules: own, position: at, origin }) => {
    const onChoose = (/** @type {string} */ box) => {
      if (open() && at.offers[box]) move.chosen = box;
      redraw();
    };
    const play = {
      offers: at.offers,
      enabled: open(),
      chosen: move.chosen,
      marks: boxRanks(answer.value?.advice),
      onChoose,
    };
    const label = move.chosen || !at.rerolls ? "practice.write" : held().length ? "practice.keep" : "move.rerollAll";
    return html`<p class="where" data-testid="puzzle" data-own=${puzzle.own} tabindex="-1" data-takes-keys>
        <span><bdi>${rulesName(own.spec)}</bdi> · <b>${t("rerollsLeft", { count: at.rerolls })}</b></span>
        ${puzzle.own ? html`<span class="cost">${origin()}</span>` : nothing}</p>
      ${compactSheet(own, at.sheet, play)}
      <div class="felt">
        ${diceTray({ dice: at.dice, held: held(), enabled: open() && at.rerolls > 0, marksRerolls: settings.tap === "reroll", advised: answer.value?.advice.moves[0].held, onToggle: toggle })}
      </div>
      ${
        answer.value
          ? nothing
          : html`<p class="note">${t(at.rerolls ? `practice.prompt.${settings.tap}` : "practice.promptBox")}</p>
            <div class="buttons even">${button(t(label), submit, { kind: "primary", testId: "answer", disabled: !mayAnswer() })}</div>`
      }
      ${answer.draw((judged) => judgement(judged, own))}
      <div class="buttons quiet">${button(t("practice.dismiss"), () => dismiss(puzzle), { kind: "plain", testId: "dismiss-puzzle" })}</div>`;
  };
  /** @type {(judged: Judgement, own: PuzzleView["rules"]) => unknown} */
  const judgement = ({ right, advice, puzzle }, own) => html`
    <h2 class="judgement ${right ? "right" : "wrong"}" tabindex="-1" data-testid="judgement">${t(right ? "practice.right" : "practice.wrong")}
      <small>${advice.own && costInWords(advice.own)}</small></h2>
    ${adviceList(advice, own)}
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
    keydown: (event) => handleTurnKey(event, { digit: (digit) => toggle(digit - 1), space: submit, enter: submit }),
  };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Promise<(() => string) | null>} says whose game it is from; null if that slip has since been corrected
 */
async function originOf(puzzle) {
  const row = puzzle.game && (await storedRow(puzzle.game).catch(() => null));
  if (!row) return () => t("practice.earlier");
  const { stands, who } = await askWithTable({ op: "puzzle_source", puzzle, record: row.record, owner: myName() });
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
