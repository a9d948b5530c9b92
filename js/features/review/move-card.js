// One move of a finished game. A mistake is explained, and can be tried again or taken to the analyser.

import { html, nothing } from "lit-html";
import { Refusal } from "../../platform/python/engine.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { moveLabel, reasonsInWords, winningChance } from "../../ui/advice.js";
import { button, linkButton } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { redraw } from "../../ui/draw.js";
import { decimal, percent, sentences, signed, t } from "../../ui/i18n.js";
import { roomy } from "../../ui/layout.js";
import { compactSheet } from "../../ui/sheet.js";
import { Task } from "../../ui/task.js";
import { positionPlay } from "../../widgets/position-play.js";

/** @typedef {{draw: (onward: unknown) => unknown, keydown?: (event: KeyboardEvent) => void}} MoveCard */

const MARKS = { played: "✎", worse: "✎", better: "★", tempting: "?" };

/**
 * Reasons that are quick to come are waited for; slow ones follow the card.
 * @param {ReviewedMove} move
 * @param {Rules} rules
 * @param {AbortSignal} signal aborts when another move is shown, so that quick steps leave no queue of slow requests
 * @returns {Promise<MoveCard>} whose `draw` takes a button that leads on from it
 */
export async function moveCard(move, rules, signal) {
  if (move.kind === "written")
    return {
      draw: (onward) => [compactSheet(rules, move.sheet, { marks: { [String(move.made.box)]: MARKS.played } }), onward],
    };
  const { question, position, slow } = move;
  /** @type {Task<Explanation>} */
  const explanation = new Task();
  /** @type {ReturnType<typeof positionPlay<Explanation>> | null} */
  let retry = null;

  const explain = (/** @type {MoveQuestion} */ asked) =>
    askSolved({ op: "explain_move", rules: rules.spec, ...asked }, { background: slow, signal });
  const setRetrying = (/** @type {boolean} */ isOn) => {
    // The move that is tried replaces the one that was made.
    const play = question && positionPlay(rules, position, (own) => explain({ ...question, box: null, ...own }));
    retry = isOn ? play : null;
    bringIntoView(".decision .where");
  };
  const retryButton = (/** @type {string} */ label) =>
    move.verdict === "mistake" ? button(t(label), () => setRetrying(true), { testId: "retry-move" }) : nothing;
  const retrying = (/** @type {unknown} */ onward) =>
    html`${retry?.draw(() => html`<div class="buttons even">${retryButton("review.tryAnother")}${onward}</div>`)}
      <div class="buttons quiet">${button(t("review.showAnswer"), () => setRetrying(false), { kind: "plain", testId: "show-answer" })}</div>`;

  const explaining = question && explanation.run(() => explain(question));
  if (!slow) await explaining;
  return {
    draw: (onward) => html`<div class="decision" data-testid="decision">
      <p class="where" tabindex="-1" ?data-takes-keys=${Boolean(retry)}>
        ${whenInWords(move)} ${retry ? nothing : costBadges(move)}</p>
      ${retry ? retrying(onward) : explained(move, rules, explanation, [retryButton("review.tryAgain"), onward])}
    </div>`,
    keydown: (event) => retry?.keydown(event),
  };
}

/**
 * @param {Decision} decision
 * @param {Rules} rules
 * @param {Task<Explanation>} explanation
 * @param {unknown[]} buttons
 */
function explained({ position, luck, swing, verdict, choices }, rules, explanation, buttons) {
  const { advice, reasons, code } = explanation.value ?? {};
  const waiting =
    explanation.pending && verdict === "mistake" ? html`<dd class="why waiting">${t("waiting")}</dd>` : nothing;
  const choice = (/** @type {ShownChoice} */ { kind, label, move, chance }, /** @type {number} */ index) => {
    const why = sentences(
      kind === "played" && verdict === "forTheWin" && t("reason.forTheWin"),
      reasons && reasonsInWords(reasons[index], rules),
    );
    return html`<div class="choice-made ${kind}">
      <dt><span class="badge" data-mark=${MARKS[kind]} aria-hidden="true"></span>${t(`review.${label}`)}</dt>
      <dd class="move">${moveLabel(move, rules)}</dd>
      ${why ? html`<dd class="why" data-testid="why-${kind}">${why}</dd>` : waiting}
      ${chance === null ? nothing : html`<dd class="leaves" data-testid="chance-${kind}">${t("review.chance")} <b>${winningChance(chance, Boolean(swing?.exact))}</b></dd>`}
    </div>`;
  };
  const marks = Object.fromEntries(choices.map(({ move, kind }) => [move.box, MARKS[kind]]));
  return html`<div class="rolled"><div class="shown-dice">${smallDice(position.dice)}</div>
      ${luck === null ? nothing : html`<p class="note">${t("review.rollLuck")} <b>${signed(luck, 1)}</b></p>`}</div>
    ${swing ? html`<p class="note" data-testid="roll-chance">${t("review.rollChance")} <b>${swingInWords(swing)}</b></p>` : nothing}
    ${advice?.stakes.length ? html`<p class="note" data-testid="stakes">${reasonsInWords(advice.stakes, rules)}</p>` : nothing}
    <dl class="choices-made">${choices.map(choice)}</dl>
    ${explanation.error instanceof Refusal ? explanation.draw(() => nothing) : nothing}
    ${buttons.some((each) => each !== nothing) ? html`<div class="buttons even">${buttons}</div>` : nothing}
    ${compactSheet(rules, position.sheet, { marks })}
    ${code ? html`<div class="buttons quiet">${linkButton(t("review.analyse"), `l/${code}`, { kind: "plain", testId: "analyse-move" })}</div>` : nothing}`;
}

/**
 * @param {Decision} decision
 * @param {{brief?: boolean}} options for only the badge that tells most, in fewer words
 */
export function costBadges({ verdict, badges, shownCost, shownGain, shownChanceLost }, { brief = false } = {}) {
  const kind = { waiting: "waiting", best: "cost best", forTheWin: "cost best", mistake: "cost" }[verdict];
  const figures = { cost: decimal(shownCost), gain: decimal(shownGain), chance: percent(shownChanceLost, 1) };
  const keys = brief ? [`story.badge.${badges[0]}`] : badges.map((badge) => `review.${badge}`);
  return html`<span class="costs">${keys.map((key) => html`<span class=${kind}>${t(key, figures)}</span> `)}</span>`;
}

/** @param {ChanceSwing} swing */
export function swingInWords({ before, after, exact }) {
  return t("review.swing", { before: winningChance(before, exact, 0), after: winningChance(after, exact, 0) });
}

/** @param {Decision} decision */
export function whenInWords({ round, position }) {
  return `${t("review.where", { round })} · ${t("rerollsLeft", { count: position.rerolls })}`;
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
