// Where the lesson was left, and the home screen's offer to go on from there.

import { html, nothing } from "lit-html";
import { hasImported } from "../../platform/storage/backups.js";
import { readLocal, writeLocal } from "../../platform/storage/local.js";
import { settings } from "../../platform/storage/settings.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";

/** @typedef {{rules: string, step: number}} Place The rules as a route's query. */

/** @returns {Place | null} null unless the lesson is under way */
export function lessonPlace() {
  const { rules, step } = readLocal("localStorage", "lesson");
  return typeof rules === "string" && Number.isInteger(step) && step > 0 ? { rules, step } : null;
}

function hasFinishedLesson() {
  return readLocal("localStorage", "lesson").done === true;
}

/**
 * A lesson that was only looked at leaves the last one's place alone.
 * @type {(place: Place, done: boolean) => void}
 */
export const keepLessonPlace = (place, done) => {
  if (place.step) writeLocal("localStorage", "lesson", done ? { done } : { ...place, done: hasFinishedLesson() });
};

/** For a newcomer, or someone who left it half done. The rules page always leads to it. */
export function lessonOffer() {
  const place = lessonPlace();
  if (!place && (settings.currentGame || hasImported() || hasFinishedLesson())) return nothing;
  return html`<a data-testid="learn" href="#/learn${place ? `?${place.rules}` : ""}">${icon("learn")}${t(place ? "lesson.resume" : "lesson.offer")}${icon("next")}</a>`;
}
