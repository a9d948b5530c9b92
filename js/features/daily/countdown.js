import { html } from "lit-html";
import { t } from "../../ui/i18n.js";

/** The time to local midnight. A screen reader says a timer only when asked. */
export function countdown() {
  const left = minutesLeft();
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return html`<p class="countdown" role="timer" data-testid="countdown">
    ${t("daily.next")} <b>${t(hours ? "daily.hours" : "daily.minutes", { hours, minutes })}</b></p>`;
}

export function minutesLeft() {
  const now = new Date();
  // By the calendar, since a day on which the clocks change doesn't have 24 hours.
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.valueOf() - now.valueOf()) / 60_000);
}
