// The one place where the table speaks: a refusal, the coach, a box's explanation, the lesson, or what to do next.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { lessonTalk } from "../features/lesson/guide.js";
import { tableTalk } from "../features/live/status-line.js";
import { padPrompt, padSideControl } from "../features/pad/prompts.js";
import { engineStatus } from "../platform/python/engine.js";
import { settings } from "../platform/storage/settings.js";
import { button, problem, rerollChoices } from "../ui/controls.js";
import { redraw } from "../ui/draw.js";
import { rescueFocus } from "../ui/focus.js";
import { percent, sentences, t } from "../ui/i18n.js";
import { describeAttempt, describeEdits, describeLastTurn, describeLatestTurns, nameToMove } from "../ui/narration.js";
import { BONUS } from "../ui/sheet.js";
import { bonusExplanation, boxExplanation, boxName, handCall, playerName } from "../ui/words.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function talk(turn) {
  const { view, hand, session, coach, pad, computers } = turn;
  const fault = session.refusal ?? pad.fault ?? computers.fault;
  if (fault) {
    const retry = session.may("computer") ? () => computers.play() : undefined;
    return html`<div class="talk on-paper">${problem(fault, { retry, spec: view.rules.spec })}</div>`;
  }
  const explained = explanation(turn);
  if (turn.asked && explained)
    return html`<div class="talk on-paper"><p data-testid="talk" role="status">${explained}</p></div>`;
  if (turn.shownSeat !== turn.seat) return peekNote(turn);
  if (computers.waitsForSolve) return waitingNote(turn);
  if (coach.isChecking)
    return html`<div class="talk"><p data-testid="talk" role="status">${t("coach.checking")}</p></div>`;
  if (coach.showing) return coachPanel(turn, explained);
  const call =
    hand.tumbling.length || hand.chosen
      ? ""
      : handCall(view.rules, view.realDice ? pad.shownDice : view.dice, turn.called);
  const called = call
    ? keyed(session.revision, html`<strong class="call" data-testid="call">${call}</strong>`)
    : nothing;
  if (view.lesson) return lessonTalk(turn, view.lesson, called);
  const live = !explained && turn.company && (!call || turn.company.absentee) && tableTalk(turn, turn.company);
  const side = view.realDice ? padSideControl(turn) : nothing;
  return live || html`<div class="talk">${called}<p data-testid="talk">${explained || prompt(turn)}</p>${side}</div>`;
}

/** @param {Turn} turn */
function explanation(turn) {
  const { view, hand, columns, seat, shownSeat } = turn;
  const [rules, sheet] = [view.rules, columns[shownSeat]];
  if (turn.asked === BONUS) return t("labelled", { label: t("box.bonus"), text: bonusExplanation(rules, sheet) });
  const box = rules.boxes.find(({ id }) => id === (turn.asked ?? hand.chosen));
  if (!box || (turn.pad.correcting !== null && box.id === view.turns[turn.pad.correcting].box)) return "";
  const offers = shownSeat === seat && !hand.tumbling.length ? turn.offers : {};
  const text = boxExplanation(box, { rules, sheet, offer: offers[box.id], hasDice: Object.keys(offers).length > 0 });
  return t("labelled", { label: boxName(rules.spec, box.id), text });
}

/** @param {Turn} turn */
function waitingNote({ view }) {
  const text = t("solving.computerWaits", { name: nameToMove(view) });
  return html`<div class="talk"><p data-testid="talk" role="status">${text}</p></div>`;
}

/** @param {Turn} turn */
function peekNote(turn) {
  const back = () => {
    turn.lookAt(turn.seat);
    redraw(rescueFocus);
  };
  return html`<div class="talk on-paper guide"><p data-testid="talk">${t("sheetOf", { name: playerName(turn.columns[turn.shownSeat]) })}</p>
    ${button(t("game.backToMover"), back, { kind: "small", testId: "stop-peeking" })}</div>`;
}

/** @param {Turn} turn */
function prompt(turn) {
  const { view, session, pad } = turn;
  const { phase, progress } = engineStatus();
  const name = playerName(turn.columns[turn.seat]);
  if (phase === "loading") return t("prompt.loading", { percent: percent(progress) });
  if (phase === "failed") return t("prompt.notLoaded");
  if (pad.correcting !== null) {
    const { box, points } = view.turns[pad.correcting];
    return t("prompt.correcting", { name, box: boxName(view.rules.spec, box), points });
  }
  const edits = describeEdits(session.previous, view);
  if (!turn.isOurs)
    return edits || sentences(!view.dice && describeLastTurn(view), t("prompt.computer", { name: nameToMove(view) }));
  if (view.realDice) return padPrompt(turn, edits);
  if (view.dice) return edits || t(dicePrompt(turn));
  const roll = t(view.players.length > 1 ? "prompt.rollNamed" : "prompt.roll", { name });
  return (!view.turnCount && describeAttempt(view)) || sentences(edits || describeLatestTurns(view), roll);
}

/** @param {Turn} turn */
function dicePrompt({ view, hand }) {
  if (!view.rollsLeft) return "prompt.choose";
  if (settings.tap === "hold") return hand.held.length <= view.mostHeld ? "prompt.hold" : "prompt.allHeld";
  return hand.held.length ? "prompt.reroll" : "prompt.noneHeld";
}

/**
 * @param {Turn} turn
 * @param {string} explained the chosen box
 */
function coachPanel(turn, explained) {
  const { view, coach, pad } = turn;
  const rerolls = rerollChoices(view.rules.rolls, pad.rerolls, (count) => {
    pad.setRerolls(count);
    coach.follow();
  });
  return html`<div class="talk on-paper coach">
    ${view.realDice && !view.dice ? rerolls : nothing}
    ${explained ? html`<p class="note" data-testid="talk">${explained}</p>` : nothing}
    ${coach.hint.draw((advice) => coach.drawHint(advice, view.rules, (move) => turn.setUp(move)))}
  </div>`;
}
