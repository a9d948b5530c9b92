// The lesson at the table: what it says, what it points at, and where it keeps its place.

import { html } from "lit-html";
import { ask, Refusal } from "../../platform/python/engine.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { linkButton } from "../../ui/controls.js";
import { ALL_DICE } from "../../ui/holds.js";
import { sentences, t } from "../../ui/i18n.js";
import { boxName } from "../../ui/words.js";
import { keepLessonPlace, lessonPlace } from "./place.js";

/** @import { GameView, Lesson, RulesSpec } from "../../protocol" */
/** @import { Keeper } from "../../game/session.js" */
/** @typedef {Readonly<import("../../game/turn.js").Turn>} Turn */

/**
 * The table allows only the scripted move, so any move leads to the next step.
 * @implements {Keeper}
 */
export class LessonGame {
  record = "";
  deleted = false;
  #rules;
  #step = 0;

  /** @param {RulesSpec} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  open() {
    const place = lessonPlace();
    return this.#goTo(place?.rules === specToQuery(this.#rules) ? place.step : 0);
  }

  save() {
    return this.#goTo(this.#step + 1);
  }

  onNews() {
    return () => {};
  }

  async newer() {
    return null;
  }

  overtaken() {
    return new Refusal("not_a_move");
  }

  /** @param {number} step */
  async #goTo(step) {
    const view = await ask({ op: "lesson", rules: this.#rules, step });
    this.#step = view.lesson?.step ?? 0;
    keepLessonPlace({ rules: specToQuery(this.#rules), step: this.#step }, Boolean(view.lesson?.done));
    return view;
  }
}

/** @param {Turn} turn */
export function pointedDice({ view: { lesson, dice }, hand }) {
  const wanted = dice && !hand.tumbling.length ? lesson?.hold : null;
  return wanted ? ALL_DICE.filter((die) => wanted.includes(die) !== hand.held.includes(die)) : [];
}

/**
 * @param {Turn} turn
 * @param {Lesson} lesson
 * @param {unknown} called the hand's name
 */
export function lessonTalk(turn, lesson, called) {
  const [step, text] = advice(turn, lesson);
  return html`<div class="talk on-paper lesson ${step}" data-testid="guide" data-step=${step}>${called}<p role="status">${text}</p></div>`;
}

/** @type {(turn: Turn, lesson: Lesson) => [step: string, text: string]} */
const advice = (turn, { say, box, hold }) => {
  const { rules, offers, dice, players } = turn.view;
  const { chosen } = turn.hand;
  const params = {
    ...rules,
    box: box && boxName(rules.spec, box),
    points: box && offers[box].points,
    more: players[0].toBonus,
  };
  if (chosen === box && box) return ["confirm", t("lesson.confirm", params)];
  if (chosen) {
    const step = offers[chosen].points ? "other" : "zero";
    return [step, t(`lesson.${step}`, { ...params, chosen: boxName(rules.spec, chosen), paid: offers[chosen].points })];
  }
  if (!dice || !hold) return [say, t(`lesson.${say}`, params)];
  if (!pointedDice(turn).length) return ["reroll", t("lesson.reroll")];
  return [say, sentences(t(`lesson.${say}`), t("lesson.tap"))];
};

/** @param {GameView} view */
export function lessonEnd({ rules }) {
  return html`<div class="turn-buttons lesson-end">
    ${linkButton(t("rules"), `rules?${specToQuery(rules.spec)}`, { kind: "on-felt" })}
    ${linkButton(t("lesson.play"), `new?${specToQuery(rules.spec)}&players=1`, { kind: "gold", testId: "play" })}
  </div>`;
}
