// The one place where the table speaks: a refusal, the coach, a box's explanation, the guide, or what to do next.

import { html, nothing } from "lit-html";
import { percent, sentences, t } from "../app/i18n.js";
import { adviceList, costInWords } from "../components/advice.js";
import { button, problem, rerollChoices } from "../components/controls.js";
import {
  describeAttempt,
  describeEdits,
  describeLastTurn,
  describeLatestTurns,
  nameToMove,
} from "../components/narration.js";
import { boxExplanation, boxName, playerName } from "../components/words.js";
import { engineStatus } from "../runtime/engine.js";
import { settings } from "../storage/settings.js";
import { tableTalk } from "./live/talk.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function talk(turn) {
  const { view, hand, session, coach, pad, computers } = turn;
  const fault = session.refusal ?? pad.fault;
  if (fault) {
    const retry = session.may("computer") ? () => computers.play() : undefined;
    return html`<div class="talk on-paper">${problem(fault, { retry, rulesId: view.rules.spec.id })}</div>`;
  }
  if (coach.showing) return coachPanel(turn);
  if (hand.guided && engineStatus().phase !== "failed" && view.round <= 2 && !(view.round === 2 && view.dice))
    return guide(turn);
  const explained = explanation(turn);
  const live = !explained && turn.company && tableTalk(turn, turn.company);
  return live || html`<div class="talk"><p data-testid="talk">${explained || prompt(turn)}</p></div>`;
}

/** @param {Turn} turn */
function explanation(turn) {
  const { view, hand } = turn;
  const box = view.rules.boxes.find(({ id }) => id === (hand.chosen ?? turn.asked));
  if (!box || (turn.pad.correcting !== null && box.id === view.turns[turn.pad.correcting].box)) return "";
  const { offers, columns, seat } = turn;
  const text = boxExplanation(box, {
    rules: view.rules,
    sheet: columns[seat],
    offer: offers[box.id],
    hasDice: Object.keys(offers).length > 0,
  });
  return t("labelled", { label: boxName(view.rules.spec.id, box.id), text });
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
    return t("prompt.correcting", { name, box: boxName(view.rules.spec.id, box), points });
  }
  const edits = describeEdits(session.previous, view);
  if (session.may("computer") || !view.localSeats.includes(view.seat))
    return edits || sentences(!view.dice && describeLastTurn(view), t("prompt.computer", { name: nameToMove(view) }));
  if (view.realDice) return padPrompt(turn, edits);
  if (view.dice) return edits || t(dicePrompt(turn));
  const roll = t(view.players.length > 1 ? "prompt.rollNamed" : "prompt.roll", { name });
  return (!view.turnCount && describeAttempt(view)) || sentences(edits || describeLatestTurns(view), roll);
}

/** @param {Turn} turn */
function dicePrompt({ view, hand, mayRoll }) {
  if (!view.rollsLeft) return "prompt.choose";
  if (settings.tap === "hold") return mayRoll ? "prompt.hold" : "prompt.allHeld";
  return hand.held.length ? "prompt.reroll" : "prompt.noneHeld";
}

/**
 * @param {Turn} turn
 * @param {string} edits
 */
function padPrompt({ view, hand, pad }, edits) {
  if (!view.dice && !pad.hasDice) {
    const next = pad.everyRoll ? "prompt.padRoll" : view.last ? "prompt.padShort" : "prompt.pad";
    return sentences(edits || describeLastTurn(view), t(next));
  }
  if (!view.dice) return t("prompt.choose");
  const count = view.dice.length - hand.held.length;
  if (!view.rollsLeft || !count) return sentences(edits, t(view.rollsLeft ? "prompt.allHeld" : "prompt.choose"));
  return sentences(edits, t("say.rollsLeft", { count: view.rollsLeft }), t("prompt.padReroll", { count }));
}

/** @param {Turn} turn */
function coachPanel(turn) {
  const { view, coach, pad } = turn;
  const rerolls = rerollChoices(view.rules.rolls, pad.rerolls, (count) => {
    pad.pick({ rerolls: count });
    coach.follow();
  });
  return html`<div class="talk on-paper coach">
    ${view.realDice && !view.dice ? rerolls : nothing}
    ${coach.hint.draw(
      (
        advice,
      ) => html`${advice.own ? html`<p class="own ${advice.own.costly ? "costly" : ""}" data-testid="own-cost">${costInWords(advice.own)}</p>` : nothing}
        ${adviceList(advice, view.rules, (move) => turn.setUp(move))}`,
    )}
  </div>`;
}

/** @param {Turn} turn */
function guide(turn) {
  const step = guideStep(turn);
  return html`<div class="talk on-paper guide" data-testid="guide" data-step=${step}>
    <p role="status">${sentences(step === "confirm" && explanation(turn), t(`guide.${step}`))}</p>
    ${button(t(step === "done" ? "done" : "guide.skip"), () => turn.hand.endGuide(), { kind: "small", testId: "skip-guide" })}
  </div>`;
}

/** @param {Turn} turn */
function guideStep({ view, hand, mayRoll }) {
  if (view.round === 2) return "done";
  if (!view.dice) return "roll";
  if (hand.chosen) return "confirm";
  if (!view.rollsLeft) return "choose";
  if (!mayRoll && settings.tap === "hold") return "allHeld";
  if (view.rollsLeft === 1) return "again";
  return (hand.held.length || settings.tap === "reroll") && mayRoll ? "rollAgain" : settings.tap;
}
