// The puzzles that are due, as one row of the home screen.

import { html, nothing } from "lit-html";
import { onNewDay } from "../../platform/clock.js";
import { ask, engineStatus, onEngineStatus } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { onLeaving } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { storedPuzzles } from "./stored.js";

export function duePuzzlesCard() {
  const due = new Task(countDue).rerunOn(onGamesChanged, onNewDay);
  onLeaving(onEngineStatus(({ phase }) => phase === "ready" && due.run()));
  return () => {
    if (!due.value?.count) return nothing;
    return html`<a data-testid="due-puzzles" href="#/practice">${icon("target")}
      ${t(due.value.hasMore ? "practice.waitingMany" : "practice.waiting", due.value)}${icon("next")}</a>`;
  };
}

/** Null while Python is starting: a request made then would be ahead of the first roll in its queue. */
async function countDue() {
  if (engineStatus().phase !== "ready" || !(await database.count("puzzles"))) return null;
  return ask({ op: "puzzles_due", ...(await storedPuzzles()) });
}
