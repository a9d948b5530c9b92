// `#/learn?rules=…`: the lesson, from where it was left.

import { gameScreen } from "../../game/screen.js";
import { Session } from "../../game/session.js";
import { specFromQuery } from "../../platform/rule-sets.js";
import { settings } from "../../platform/storage/settings.js";
import { LessonStore } from "./game-store.js";
import { LessonTurn } from "./turn.js";

/** @param {import("../../ui/screen.js").Route} route */
export function lessonScreen({ query }) {
  const store = new LessonStore(specFromQuery(query, settings.setup.rules));
  return gameScreen(new Session(store), { makeTurn: (session) => new LessonTurn(session) });
}
