// Where the lesson was left. It is no game, so it stays out of the history.

import { readLocal, writeLocal } from "../../platform/storage/local.js";

/** @typedef {{rules: string, step: number}} Place The rules as a route's query. */

/** @returns {Place | null} null unless the lesson is under way */
export function lessonPlace() {
  const { rules, step } = readLocal("localStorage", "lesson");
  return typeof rules === "string" && Number.isInteger(step) && step > 0 ? { rules, step } : null;
}

export function hasFinishedLesson() {
  return readLocal("localStorage", "lesson").done === true;
}

/**
 * A lesson that was only looked at leaves the last one's place alone.
 * @type {(place: Place, done: boolean) => void}
 */
export const keepLessonPlace = (place, done) => {
  if (place.step) writeLocal("localStorage", "lesson", done ? { done } : { ...place, done: hasFinishedLesson() });
};
