import { html } from "lit-html";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";

/** The time to local midnight. It moves by the minute, and a screen reader says a timer only when asked. */
export class Countdown {
  #drawn = minutesLeft();
  // As with the date, nothing tells of a new time zone or a clock that was set.
  #timer = setInterval(() => this.#drawn !== minutesLeft() && this.#tick(), 1000);

  #tick() {
    this.#drawn = minutesLeft();
    redraw();
  }

  draw() {
    const left = minutesLeft();
    const [hours, minutes] = [Math.floor(left / 60), left % 60];
    return html`<p class="countdown" role="timer" data-testid="countdown">
      ${t("daily.next")} <b>${t(hours ? "daily.hours" : "daily.minutes", { hours, minutes })}</b></p>`;
  }

  close() {
    clearInterval(this.#timer);
  }
}

function minutesLeft() {
  const now = new Date();
  // By the calendar, since a day on which the clocks change doesn't have 24 hours.
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.valueOf() - now.valueOf()) / 60_000);
}
