// The lesson on the home screen.

import { html, nothing } from "lit-html";
import { settings } from "../../platform/storage/settings.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { hasFinishedLesson, lessonPlace } from "./place.js";

/** For a newcomer, or someone who left it half done. It is always under More. */
export function lessonOffer() {
  const place = lessonPlace();
  if (!place && (settings.currentGame || hasFinishedLesson())) return nothing;
  return html`<a class="lesson-offer" data-testid="learn" href="#/learn${place ? `?${place.rules}` : ""}">${icon("learn")}${t(place ? "lesson.resume" : "lesson.offer")}</a>`;
}
