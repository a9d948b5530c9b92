// The one line in which the game speaks: a refusal, an explanation, an add-on's words, or what to do next.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engineStatus } from "../platform/python/engine.js";
import { settings } from "../platform/storage/settings.js";
import { bonusExplanation, boxExplanation, boxName } from "../ui/box-words.js";
import { button, problem } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { redraw, rescueFocus } from "../ui/draw.js";
import { percent, sentences, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/players.js";
import { BONUS } from "../ui/sheet.js";
import { handToWrite } from "./made-hand.js";
import { nameToMove, narrate } from "./narration.js";

/** @param {Turn} turn */
export function statusLine(turn) {
  return html`${needLine(turn)}${currentLine(turn)}`;
}

/**
 * What is at stake in a last turn stays in sight, whatever else is said.
 * @param {Turn} turn
 */
function needLine({ view }) {
  if (!view.need.length) return nothing;
  return keyed(
    view.seat,
    html`<p class="need" data-testid="need">${icon("flag")}<span>${narrate(view.need, view)}</span></p>`,
  );
}

/** @param {Turn} turn */
function currentLine(turn) {
  const { view, selection, session, computers, fault, hand } = turn;
  if (computers.fault) return computerFault(turn);
  if (fault) return html`<div class="status-line on-paper">${problem(fault, { spec: view.rules.spec })}</div>`;
  const explained = explanation(turn);
  if (turn.asked && explained)
    return html`<div class="status-line on-paper"><p data-testid="talk" role="status">${explained}</p></div>`;
  if (turn.shownSeat !== turn.seat) return peekNote(turn);
  if (computers.waitsForSolve) return computerWaits(turn);
  const added = turn.addons.map((addon) => addon.status?.(explained)).find(Boolean);
  if (added) return added;
  const call = !selection.chosen && narrate(hand.call, view);
  const called = call && keyed(session.revision, html`<strong class="call" data-testid="call">${call}</strong>`);
  return (
    turn.parts.status?.({ called, explained }) || plainStatus(called, explained || loadingPrompt() || prompt(turn))
  );
}

/**
 * @param {unknown} called the name of a hand that has been made
 * @param {string} text
 * @param {unknown} [control]
 */
export function plainStatus(called, text, control) {
  return html`<div class="status-line">${called || nothing}<p data-testid="talk">${text}</p>${control}</div>`;
}

/** While Python isn't ready, nothing else can be asked of the player. */
export function loadingPrompt() {
  const { phase, progress } = engineStatus();
  if (phase === "ready") return "";
  return phase === "loading" ? t("prompt.loading", { percent: percent(progress) }) : t("prompt.notLoaded");
}

/** @param {Turn} turn */
function explanation(turn) {
  const { view, selection, columns, seat, shownSeat } = turn;
  const [rules, sheet] = [view.rules, columns[shownSeat]];
  if (turn.asked === BONUS) return t("labelled", { label: t("box.bonus"), text: bonusExplanation(rules, sheet) });
  const box = rules.boxes.find(({ id }) => id === (turn.asked ?? selection.chosen));
  if (!box) return "";
  const offers = shownSeat === seat ? turn.hand.offers : {};
  const text = boxExplanation(box, { rules, sheet, offer: offers[box.id], hasDice: Object.keys(offers).length > 0 });
  return t("labelled", { label: boxName(rules.spec, box.id), text });
}

/** @param {Turn} turn */
function peekNote(turn) {
  const back = () => {
    turn.lookAt(turn.seat);
    redraw(rescueFocus);
  };
  return html`<div class="status-line on-paper guide"><p data-testid="talk">${t("sheetOf", { name: playerName(turn.columns[turn.shownSeat]) })}</p>
    ${button(t("game.backToMover"), back, { kind: "small", testId: "stop-peeking" })}</div>`;
}

/** @param {Turn} turn */
function prompt(turn) {
  const { view, changes } = turn;
  if (view.personHere && view.dice) return changes || t(dicePrompt(turn));
  // While a computer plays, a change has the line to itself.
  return (!view.personHere && changes) || sentences(changes || narrate(view.recap, view), narrate(view.prompt, view));
}

/** @param {Turn} turn */
function dicePrompt(turn) {
  const { view, selection } = turn;
  const made = handToWrite(turn);
  if (made) return made.mayImprove ? "made.orImprove" : view.rollsLeft ? "made.orRoll" : "made.orChoose";
  if (!view.rollsLeft) return "prompt.choose";
  if (settings.tap === "hold") return selection.held.length <= view.mostHeld ? "prompt.hold" : "prompt.allHeld";
  return selection.held.length ? "prompt.reroll" : "prompt.noneHeld";
}

/** @param {Turn} turn */
function computerFault(turn) {
  const { view, computers } = turn;
  const options = { retry: () => computers.play(), spec: view.rules.spec };
  return html`<div class="status-line on-paper stalled">${problem(computers.fault, options)}${dropButton(turn, "small")}</div>`;
}

/** @param {Turn} turn */
function computerWaits(turn) {
  const text = t("solving.computerWaits", { name: nameToMove(turn.view) });
  return html`<div class="status-line"><p data-testid="talk" role="status">${text}</p>${dropButton(turn, "on-felt small")}</div>`;
}

/**
 * While a computer can't make its move, there is always a way to go on without it.
 * @param {Turn} turn
 * @param {string} kind
 */
function dropButton({ view, session }, kind) {
  const drop = async () => {
    // If the solution comes while the question is open, the computer moves, and this no longer applies.
    const after = session.revision;
    const isSure = await confirmFirst({
      title: () => t("solving.withoutComputer.title", { name: nameToMove(view) }),
      body: () => t("solving.withoutComputer.about"),
      yes: () => t("solving.withoutComputer"),
    });
    if (isSure) session.submit({ op: "drop_computer" }, { after });
  };
  return session.may("drop_computer")
    ? button(t("solving.withoutComputer"), drop, { kind, testId: "drop-computer" })
    : nothing;
}
