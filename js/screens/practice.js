// Puzzles: a position, the player's move, then the exact answer.

import { html, nothing } from "lit-html";
import { announce } from "../app/announcer.js";
import { today } from "../app/clock.js";
import { redraw, redrawAndFocus } from "../app/draw.js";
import { formatDate, percent, t } from "../app/i18n.js";
import { adviceList, boxRanks, costInWords } from "../components/advice.js";
import { button, dataTable } from "../components/controls.js";
import { diceTray } from "../components/dice.js";
import { ALL_DICE, toggled } from "../components/holds.js";
import { handleTurnKey } from "../components/keyboard.js";
import { describeHold } from "../components/narration.js";
import { RulesPicker } from "../components/rules-picker.js";
import { compactSheet } from "../components/sheet.js";
import { Task } from "../components/task.js";
import { rulesName } from "../components/words.js";
import { ask } from "../runtime/engine.js";
import { askWithTable } from "../runtime/tables.js";
import * as database from "../storage/database.js";
import { settings } from "../storage/settings.js";

/** @import { Judgement, Progress, PuzzleView } from "../runtime/protocol" */

/** @returns {import("../app/screen.js").Screen} */
export function practiceScreen() {
  let rules = settings.setup.rules;
  /** @type {{held: number[], chosen: string | null}} */
  let move = { held: [], chosen: null };
  const picker = new RulesPicker();
  /** @type {Task<PuzzleView>} */
  const current = new Task();
  /** @type {Task<Judgement>} */
  const answer = new Task();
  const stored = async () => ({ puzzles: await database.values("puzzles"), today: today() });
  const progress = new Task(async () => ask({ op: "puzzle_progress", ...(await stored()) }));
  const open = () => Boolean(current.value) && !answer.value && !answer.pending;

  const next = async (fresh = false) => {
    current.clear();
    answer.clear();
    move = { held: [], chosen: null };
    const puzzle = await current.run(async () =>
      askWithTable({ op: "next_puzzle", ...(await stored()), rules, fresh }),
    );
    if (puzzle?.position.rerolls && settings.tap === "reroll") move.held = ALL_DICE;
  };
  const toggle = (/** @type {number} */ die) => {
    const position = current.value?.position;
    if (!open() || !position?.rerolls || !ALL_DICE.includes(die)) return;
    move = { held: toggled(move.held, die), chosen: null };
    announce(describeHold(position.dice, die, move.held.includes(die)));
    redraw();
  };
  const mayAnswer = () =>
    open() && Boolean(move.chosen || (current.value?.position.rerolls && move.held.length < ALL_DICE.length));
  const submit = async () => {
    if (!mayAnswer()) return;
    await answer.run(async () => {
      const choice = move.chosen ? { box: move.chosen } : { held: move.held };
      const judged = await askWithTable({
        op: "answer_puzzle",
        puzzle: current.value?.puzzle,
        today: today(),
        ...choice,
      });
      await database.put("puzzles", judged.puzzle.id, judged.puzzle);
      return judged;
    });
    progress.run();
    redrawAndFocus(".judgement");
  };

  const position = (/** @type {PuzzleView} */ { puzzle, rules: own, position: at }) => {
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
    const label = move.chosen || !at.rerolls ? "practice.write" : move.held.length ? "practice.keep" : "move.rerollAll";
    return html`<p class="where" data-testid="puzzle" data-own=${puzzle.own} tabindex="-1">
        <span><bdi>${rulesName(own.spec)}</bdi> · <b>${t("rerollsLeft", { count: at.rerolls })}</b></span>
        ${puzzle.own ? html`<span class="cost">${t("practice.own")}</span>` : nothing}</p>
      ${compactSheet(own, at.sheet, play)}
      <div class="felt">
        ${diceTray({ dice: at.dice, held: move.held, enabled: open() && at.rerolls > 0, marksRerolls: settings.tap === "reroll", advised: answer.value?.advice.moves[0].held, onToggle: toggle })}
      </div>
      ${
        answer.value
          ? nothing
          : html`<p class="note">${t(at.rerolls ? `practice.prompt.${settings.tap}` : "practice.promptBox")}</p>
            <div class="buttons even">${button(t(label), submit, { kind: "primary", testId: "answer", disabled: !mayAnswer() })}</div>`
      }
      ${answer.draw((judged) => judgement(judged, own))}`;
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
          next(true);
        })}
      </section>`,
    keydown: (event) => handleTurnKey(event, { digit: (digit) => toggle(digit - 1), space: submit, enter: submit }),
  };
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
