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
  const rules = specFromQuery(query, settings.setup.rules);
  const place = lessonPlace();
  let step = place?.rules === specToQuery(rules) ? place.step : 0;
  /** @type {(wanted: number, shown?: number) => Promise<Update>} */
  const goTo = async (wanted, shown) => {
    const { view, events } = await ask({ op: "lesson", rules, step: wanted, shown });
    step = view.lesson?.step ?? 0;
    keepLessonPlace({ rules: specToQuery(rules), step }, Boolean(view.lesson?.done));
    return { view, events };
  };
  /** @type {GameStore} The board allows only the scripted move, so any move leads to the next step. */
  const store = { record: "", open: async () => (await goTo(step)).view, save: () => goTo(step + 1, step) };
  return gameScreen(new Session(store), { makeTurn: (session) => new LessonTurn(session, rules) });
}
