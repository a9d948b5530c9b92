// A month of daily games, whose played days lead to their results.

import { html, nothing } from "lit-html";
import { preset } from "../../platform/rule-sets.js";
import { redraw } from "../../ui/draw.js";
import { formatDate, language, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { rulesName } from "../../ui/rules-names.js";

/** @import { ShownDay } from "./days.js" */

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const A_SUNDAY = Date.UTC(2023, 0, 1);
const DAY_MS = 86_400_000;

/** Months are counted from the year 0, so that the next is one more. */
const monthOf = (/** @type {string} */ date) => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)) - 1;
const dayIn = (/** @type {number} */ month, day = 1) => new Date(Date.UTC(Math.floor(month / 12), month % 12, day));
/** @type {(options: Intl.DateTimeFormatOptions) => Intl.DateTimeFormat} */
const inWords = (options) => new Intl.DateTimeFormat(language(), { ...options, timeZone: "UTC" });

export class Calendar {
  /** @type {number | undefined} Until the player turns a page, it is open at the day shown. */
  #turnedTo;

  /**
   * @param {ShownDay} shown
   * @param {string} rulesId
   */
  draw(shown, rulesId) {
    const months = [shown.today, shown.date, ...Object.keys(shown.calendar)].map(monthOf);
    const month = this.#turnedTo ?? monthOf(shown.date);
    /** @type {(way: "previous" | "next", to: number, isOpen: boolean) => unknown} */
    const turn = (way, to, isOpen) => {
      const onClick = () => {
        if (isOpen) this.#turnedTo = to;
        redraw();
      };
      // Never quite disabled, which would take the focus away at the last page.
      return html`<button type="button" class="icon-button" data-testid="${way}-month" aria-label=${t(`daily.${way}Month`)}
        aria-disabled=${!isOpen} @click=${onClick}>${icon(way)}</button>`;
    };
    const [narrow, long] = [inWords({ weekday: "narrow" }), inWords({ weekday: "long" })];
    const weekday = (/** @type {number} */ day) => {
      const when = A_SUNDAY + day * DAY_MS;
      return html`<th scope="col" abbr=${long.format(when)}>${narrow.format(when)}</th>`;
    };
    const hasOthers = Object.entries(shown.calendar).some(
      ([date, { rules }]) => rules !== rulesId && monthOf(date) === month,
    );
    return html`<div class="calendar" data-testid="calendar">
      <div class="calendar-head">
        ${turn("previous", month - 1, month > Math.min(...months))}
        <h3 id="calendar-month" aria-live="polite">${inWords({ year: "numeric", month: "long" }).format(dayIn(month))}</h3>
        ${turn("next", month + 1, month < Math.max(...months))}
      </div>
      <table aria-labelledby="calendar-month">
        <thead><tr>${WEEK.map(weekday)}</tr></thead>
        <tbody>${weeksOf(month).map((week) => html`<tr>${week.map((date) => html`<td>${date && cell(date, shown, rulesId)}</td>`)}</tr>`)}</tbody>
      </table>
      ${hasOthers ? html`<p class="note">${t("daily.dashed")}</p>` : nothing}
    </div>`;
  }
}

/**
 * Each week's dates from Sunday, with "" for those of another month.
 * @param {number} month
 */
function weeksOf(month) {
  const [blanks, length] = [dayIn(month).getUTCDay(), dayIn(month + 1, 0).getUTCDate()];
  const date = (/** @type {number} */ day) =>
    day < 1 || day > length ? "" : dayIn(month, day).toISOString().slice(0, 10);
  return Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) =>
    WEEK.map((day) => date(7 * week + day + 1 - blanks)),
  );
}

/**
 * @param {string} date
 * @param {ShownDay} shown
 * @param {string} rulesId
 */
function cell(date, { calendar, today, date: chosen }, rulesId) {
  const [number, played] = [Number(date.slice(8)), calendar[date]];
  const current = date === today ? "date" : nothing;
  if (!played) return html`<span class="calendar-day" aria-current=${current}>${number}</span>`;
  const { rules, total } = played;
  const kind = rules !== rulesId ? "other-rules" : date === chosen ? "chosen" : "";
  const label = t("daily.played", { date: formatDate(date), rules: rulesName(preset(rules)) });
  return html`<a class="calendar-day ${kind}" data-testid="day-${date}" href="#/daily?rules=${rules}&date=${date}"
    aria-current=${current}>${number} <b>${total}</b> <span class="visually-hidden">${label}</span></a>`;
}
