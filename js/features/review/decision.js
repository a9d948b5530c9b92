// One move of a finished game. A mistake is explained, and can be tried again or taken to the analyser.

import { html, nothing } from "lit-html";
import { Refusal } from "../../platform/python/engine.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { moveLabel } from "../../ui/advice.js";
import { button, linkButton } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { redraw } from "../../ui/draw.js";
import { decimal, percent, sentences, signed, t } from "../../ui/i18n.js";
import { roomy } from "../../ui/layout.js";
import { reasonInWords, stakesInWords, winningChance } from "../../ui/reasons.js";
import { compactSheet } from "../../ui/sheet.js";
import { Task } from "../../ui/task.js";
import { PositionPlay } from "../../widgets/position-play.js";

/** @typedef {{advice: Advice, code: string}} Analysis */

/** @param {Decision} decision */
export function costBadge({ shownCost, chance, chanceLost, forTheWin, mistake, waiting }) {
  if (waiting) return html`<span class="waiting">${t("review.checkingMove")}</span>`;
  if (forTheWin) return html`<span class="cost best">${t("review.forTheWin", { cost: decimal(shownCost) })}</span>`;
  if (!mistake) return html`<span class="cost best">${t("review.bestMove")}</span>`;
  const costs = [
    chanceLost && t("review.chanceCost", { chance: percent(shownLoss(chance?.made ?? 0, chanceLost), 1) }),
    shownCost && t("review.cost", { cost: decimal(shownCost) }),
  ];
  return html`<span class="costs">${costs.map((text) => (text ? html`<span class="cost">${text}</span> ` : nothing))}</span>`;
}

/**
 * The gap between the two chances as they are shown, so that the three figures agree.
 * @param {number} made
 * @param {number} lost
 */
function shownLoss(made, lost) {
  return (Math.round(1000 * (made + lost)) - Math.round(1000 * made)) / 1000 || lost;
}

/**
 * @param {number} before
 * @param {number} after
 * @param {boolean} exact
 */
export function swingInWords(before, after, exact) {
  return t("review.swing", { before: winningChance(before, exact, 0), after: winningChance(after, exact, 0) });
}

/** @param {Decision} decision */
export function whenInWords({ round, position }) {
  return `${t("review.where", { round })} · ${t("rerollsLeft", { count: position.rerolls })}`;
}

/** @param {Pick<Sheet, "filled" | "extra">} sheet */
function asTyped({ filled, extra }) {
  const boxes = Object.entries(filled).map(([box, points]) => [box, String(points)]);
  return { filled: Object.fromEntries(boxes), extra: extra ? String(extra) : "" };
}

/**
 * @param {Decision} decision
 * @param {Rules} rules
 * @param {Choice} choice
 * @param {AbortSignal} [signal]
 * @returns {Promise<Analysis>}
 */
function analyse({ position: { sheet, dice, rerolls }, rivals }, rules, choice, signal) {
  const form = { rules: rules.spec, ...asTyped(sheet), rivals: rivals.map(asTyped), dice: dice.join(""), rerolls };
  return askSolved({ op: "analyse", ...form, ...choice, brief: true }, { background: isSlow(rivals, rules), signal });
}

/**
 * Against full sheets, as where dice are shared, there is only a score to beat.
 * @param {Decision["rivals"]} rivals
 * @param {Rules} rules
 */
function isSlow(rivals, rules) {
  return rivals.some(({ filled }) => Object.keys(filled).length < rules.boxes.length);
}

export class DecisionCard {
  /** @type {PositionPlay<Analysis> | null} */
  #retry = null;
  /** @type {Task<Analysis>} */
  #analysis = new Task();
  #decision;
  #rules;

  /**
   * Reasons are asked for one mistake at a time, so that a review costs no more for having them.
   * Those that are slow to come follow the card.
   * @param {Decision} decision
   * @param {Rules} rules
   * @param {AbortSignal} signal
   */
  static async of(decision, rules, signal) {
    const card = new DecisionCard(decision, rules);
    const { box, held } = decision.made;
    if (!decision.mistake && !decision.forTheWin) return card;
    const reasons = card.#analysis.run(() => analyse(decision, rules, box ? { box } : { held: held ?? [] }, signal));
    if (!isSlow(decision.rivals, rules)) await reasons;
    return card;
  }

  /**
   * @param {Decision} decision
   * @param {Rules} rules
   */
  constructor(decision, rules) {
    this.#decision = decision;
    this.#rules = rules;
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
    const [rules, analysis] = [this.#rules, this.#analysis.value];
    const { position, made, mistake, forTheWin } = this.#decision;
    const other = mistake ? this.#decision.best : this.#decision.mostPoints;
    const marks = { [other?.box ?? ""]: "★", [made.box ?? ""]: "✎" };
    const retry = mistake ? button(t("review.tryAgain"), () => this.#tryAgain(), { testId: "retry-move" }) : nothing;
    const stakes = analysis && stakesInWords(analysis.advice, rules);
    return html`${rolled(this.#decision)} ${stakes ? html`<p class="note" data-testid="stakes">${stakes}</p>` : nothing}
      <dl class="choices-made">${this.#played()} ${other ? this.#instead(other) : nothing}</dl>
      ${this.#analysis.error instanceof Refusal ? this.#analysis.draw(() => nothing) : nothing}
      ${mistake || forTheWin ? html`<div class="buttons even">${retry}${onward}</div>` : nothing}
      ${compactSheet(rules, position.sheet, { marks })}
      ${analysis ? html`<div class="buttons quiet">${linkButton(t("review.analyse"), `l/${analysis.code}`, { kind: "plain", testId: "analyse-move" })}</div>` : nothing}`;
  }

  #played() {
    const { made, mistake, forTheWin, chance, chanceLost } = this.#decision;
    const own = this.#analysis.value?.advice.own;
    const why = forTheWin
      ? sentences(t("reason.forTheWin"), this.#decision.rivals.length && reasonInWords(own?.merit, this.#rules))
      : reasonInWords(own?.fault, this.#rules);
    return this.#line(mistake ? "worse" : "played", "review.played", made, why, chanceLost ? chance?.made : undefined);
  }

  /** @param {Move} move */
  #instead(move) {
    const { forTheWin, rivals, chance, chanceLost } = this.#decision;
    // Against rivals, the merit that is given is that of the best move for the win.
    const why = forTheWin && rivals.length ? "" : reasonInWords(this.#analysis.value?.advice.instead, this.#rules);
    const better = chance && chanceLost ? chance.made + chanceLost : undefined;
    return this.#line("better", forTheWin ? "review.mostPoints" : "review.better", move, why, better);
  }

  /**
   * @param {string} kind
   * @param {string} label
   * @param {Move} move
   * @param {string} why
   * @param {number} [chance] of winning after it
   */
  #line(kind, label, move, why, chance) {
    const isComing = this.#analysis.pending && this.#decision.mistake;
    const exact = Boolean(this.#decision.chance?.exact);
    return html`<div class="choice-made ${kind}">
      <dt><span class="badge" data-mark=${kind === "better" ? "★" : "✎"} aria-hidden="true"></span>${t(label)}</dt>
      <dd class="move">${moveLabel(move, this.#rules)}</dd>
      ${why ? html`<dd class="why" data-testid="why-${kind}">${why}</dd>` : isComing ? html`<dd class="why waiting">${t("waiting")}</dd>` : nothing}
      ${chance === undefined ? nothing : html`<dd class="leaves" data-testid="chance-${kind}">${t("review.chance")} <b>${winningChance(chance, exact)}</b></dd>`}
    </div>`;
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

/** @param {Decision} decision */
function rolled({ position, luck, chance }) {
  return html`<div class="rolled"><div class="shown-dice">${smallDice(position.dice)}</div>
      ${luck === null ? nothing : html`<p class="note">${t("review.rollLuck")} <b>${signed(luck, 1)}</b></p>`}</div>
    ${chance ? html`<p class="note" data-testid="roll-chance">${t("review.rollChance")} <b>${swingInWords(chance.earlier, chance.rolled, chance.exact)}</b></p>` : nothing}`;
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
