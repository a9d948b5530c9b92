// `#/learn?rules=…`: the lesson, from where it was left.

import { LessonGame } from "../game/lesson.js";
import { gameScreen } from "../game/screen.js";
import { Session } from "../game/session.js";
import { specFromQuery } from "../runtime/rulesets.js";
import { settings } from "../storage/settings.js";

/** @param {import("../app/screen.js").Route} route */
export function lessonScreen({ query }) {
  return gameScreen(new Session(new LessonGame(specFromQuery(query, settings.setup.rules))), {});
}
