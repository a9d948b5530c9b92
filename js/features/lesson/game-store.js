// The lesson as a game. It is kept as the number of its step, and stays out of the history.

import { ask, Refusal } from "../../platform/python/engine.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { keepLessonPlace, lessonPlace } from "./place.js";

/** @import { GameStore } from "../../game/session.js" */

/**
 * The board allows only the scripted move, so any move leads to the next step.
 * @implements {GameStore}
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
