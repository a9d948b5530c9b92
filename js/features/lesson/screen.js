// `#/learn?rules=…`: the lesson, from where it was left. It is kept as the number of its step, and not in the history.

import { gameScreen } from "../../game/screen.js";
import { Session } from "../../game/session.js";
import { ask } from "../../platform/python/engine.js";
import { specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { settings } from "../../platform/storage/settings.js";
import { keepLessonPlace, lessonPlace } from "./place.js";
import { LessonTurn } from "./turn.js";

/** @type {ScreenForRoute} */
export function lessonScreen({ query }) {
  const store = new LessonStore(specFromQuery(query, settings.setup.rules));
  return gameScreen(new Session(store), { makeTurn: (session) => new LessonTurn(session) });
}

/**
 * The board allows only the scripted move, so any move leads to the next step.
 * @implements {GameStore}
 */
class LessonStore {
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
