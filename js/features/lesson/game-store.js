// The lesson as a game. It is kept as the number of its step, and stays out of the history.

import { ask } from "../../platform/python/engine.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { keepLessonPlace, lessonPlace } from "./place.js";

/** @import { GameStore } from "../../game/session.js" */

/**
 * The board allows only the scripted move, so any move leads to the next step.
 * @implements {GameStore}
 */
export class LessonStore {
  record = "";
  #rules;
  #step = 0;

  /** @param {RulesSpec} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  async open() {
    const place = lessonPlace();
    return (await this.#goTo(place?.rules === specToQuery(this.#rules) ? place.step : 0)).view;
  }

  save() {
    return this.#goTo(this.#step + 1, this.#step);
  }

  /** @type {(step: number, shown?: number) => Promise<Update>} */
  async #goTo(step, shown) {
    const { view, events } = await ask({ op: "lesson", rules: this.#rules, step, shown });
    this.#step = view.lesson?.step ?? 0;
    keepLessonPlace({ rules: specToQuery(this.#rules), step: this.#step }, Boolean(view.lesson?.done));
    return { view, events };
  }
}
