// One move of a finished game. A mistake is explained, and can be tried again or taken to the analyser.

import { html, nothing } from "lit-html";
import { redraw } from "../app/draw.js";
import { decimal, signed, t } from "../app/i18n.js";
import { askWithTable } from "../runtime/tables.js";
import { moveLabel } from "./advice.js";
import { button, linkButton } from "./controls.js";
import { smallDice } from "./dice.js";
import { PositionPlay } from "./position-play.js";
import { reasonInWords } from "./reasons.js";
import { compactSheet } from "./sheet.js";
import { roomy } from "./shell.js";

/** @import { Advice, Choice, Decision, Move, Rules } from "../runtime/protocol" */
/** @typedef {{advice: Advice, code: string}} Analysis */

/** @param {Decision} decision */
export function costBadge({ shownCost, forTheWin }) {
  if (!shownCost) return html`<span class="cost best">${t("review.bestMove")}</span>`;
  const text = t(forTheWin ? "review.forTheWin" : "review.cost", { cost: decimal(shownCost) });
  return html`<span class="cost ${forTheWin ? "best" : ""}">${text}</span>`;
}

/** @param {Decision} decision */
export function whenInWords({ round, position }) {
  return `${t("review.where", { round })} · ${t("rerollsLeft", { count: position.rerolls })}`;
}

/**
 * @param {Decision} decision
 * @param {Rules} rules
 * @param {Choice} choice
 * @returns {Promise<Analysis>}
 */
function analyse({ position: { sheet, dice, rerolls } }, rules, choice) {
  const filled = Object.fromEntries(Object.entries(sheet.filled).map(([box, points]) => [box, String(points)]));
  const form = { rules: rules.spec, filled, dice: dice.join(""), rerolls };
  return askWithTable({ op: "analyse", ...form, ...choice, brief: true });
}

export class DecisionCard {
  /** @type {PositionPlay<Analysis> | null} */
  #retry = null;
  #decision;
  #rules;
  #analysis;

  /**
   * Reasons are asked for one mistake at a time, so that a review costs no more for having them.
   * @param {Decision} decision
   * @param {Rules} rules
   */
  static async of(decision, rules) {
    const { box, held } = decision.made;
    const analysis = decision.cost ? await analyse(decision, rules, box ? { box } : { held: held ?? [] }) : null;
    return new DecisionCard(decision, rules, analysis);
  }

  /**
   * @param {Decision} decision
   * @param {Rules} rules
   * @param {Analysis | null} analysis
   */
  constructor(decision, rules, analysis) {
    this.#decision = decision;
    this.#rules = rules;
    this.#analysis = analysis;
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    this.#retry?.keydown(event);
  }

  /** @param {unknown} onward a button that leads on from here */
  draw(onward) {
    const retry = this.#retry;
    return html`<div class="decision" data-testid="decision">
      <p class="where" tabindex="-1" ?data-takes-keys=${Boolean(retry)}>
        ${whenInWords(this.#decision)} ${retry ? nothing : costBadge(this.#decision)}</p>
      ${retry ? this.#retrying(retry, onward) : this.#explained(onward)}
    </div>`;
  }

  /** @param {unknown} onward */
  #explained(onward) {
    const [rules, analysis] = [this.#rules, this.#analysis];
    const { position, made, best, cost, luck, forTheWin } = this.#decision;
    /** @type {(kind: string, label: string, move: Move, why: string) => unknown} */
    const line = (kind, label, move, why) => html`<div class="choice-made ${kind}">
      <dt><span class="badge" data-mark=${kind === "better" ? "★" : "✎"} aria-hidden="true"></span>${t(label)}</dt>
      <dd class="move">${moveLabel(move, rules)}</dd>
      ${why ? html`<dd class="why" data-testid="why-${kind}">${why}</dd>` : nothing}
    </div>`;
    const against = forTheWin ? t("reason.forTheWin") : reasonInWords(analysis?.advice.own?.fault, rules);
    const instead = reasonInWords(analysis?.advice.instead, rules);
    const marks = { [best.box ?? ""]: cost ? "★" : "", [made.box ?? ""]: "✎" };
    // Tried again, a move for the win would be judged for points.
    const retry =
      cost && !forTheWin ? button(t("review.tryAgain"), () => this.#tryAgain(), { testId: "retry-move" }) : nothing;
    return html`<div class="rolled"><div class="shown-dice">${smallDice(position.dice)}</div>
        ${luck === null ? nothing : html`<p class="note">${t("review.rollLuck")} <b>${signed(luck, 1)}</b></p>`}</div>
      <dl class="choices-made">
        ${line(cost && !forTheWin ? "worse" : "played", "review.played", made, against)}
        ${cost ? line("better", forTheWin ? "review.mostPoints" : "review.better", best, instead) : nothing}
      </dl>
      ${cost ? html`<div class="buttons even">${retry}${onward}</div>` : nothing}
      ${compactSheet(rules, position.sheet, { marks })}
      ${analysis ? html`<div class="buttons quiet">${linkButton(t("review.analyse"), `l/${analysis.code}`, { kind: "plain", testId: "analyse-move" })}</div>` : nothing}`;
  }

  /**
   * @param {PositionPlay<Analysis>} retry
   * @param {unknown} onward
   */
  #retrying(retry, onward) {
    const again = button(t("review.tryAnother"), () => this.#tryAgain(), { testId: "retry-move" });
    return html`${retry.draw(() => html`<div class="buttons even">${again}${onward}</div>`)}
      <div class="buttons quiet">${button(t("review.showAnswer"), () => this.#show(null), { kind: "plain", testId: "show-answer" })}</div>`;
  }

  #tryAgain() {
    const [decision, rules] = [this.#decision, this.#rules];
    this.#show(new PositionPlay(rules, decision.position, (choice) => analyse(decision, rules, choice)));
  }

  /** @param {PositionPlay<Analysis> | null} retry */
  #show(retry) {
    this.#retry = retry;
    bringIntoView(".decision .where");
  }
}

/**
 * After the next drawing, scrolls to the top of the screen what the player is to read from, and puts the focus there.
 * @param {string} selector
 */
export function bringIntoView(selector) {
  redraw(() => {
    const start = /** @type {HTMLElement | null} */ (document.querySelector(selector));
    start?.focus({ preventScroll: true });
    if (!roomy.matches || Number(start?.getBoundingClientRect().top) < 0) start?.scrollIntoView();
  });
}
