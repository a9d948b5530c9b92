// A month of daily games, whose played days lead to their results.

import { html, nothing } from "lit-html";
import { base } from "../../platform/rule-sets.js";
import { turnButton } from "../../ui/controls.js";
import { formatDate, formatDay, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";

/**
 * @param {Day} shown
 * @param {string} rulesId
 * @param {(months: number) => void} onTurn
 */
export function calendar(shown, rulesId, onTurn) {
  const { first, hasPrevious, hasNext, weeks, hasOtherRules } = shown.calendar;
  /** @type {(way: "previous" | "next", months: number, isOpen: boolean) => unknown} */
  const arrow = (way, months, isOpen) =>
    turnButton(way, t(`daily.${way}Month`), isOpen ? () => onTurn(months) : null, `${way}-month`);
  const weekday = (/** @type {CalendarDay | null} */ day) =>
    day &&
    html`<th scope="col" abbr=${formatDay(day.date, { weekday: "long" })}>${formatDay(day.date, { weekday: "narrow" })}</th>`;
  const cell = (/** @type {CalendarDay} */ { date, score }) => {
    const number = Number(date.slice(8));
    const current = date === shown.today ? "date" : nothing;
    if (!score) return html`<span class="calendar-day" aria-current=${current}>${number}</span>`;
    const kind = score.rules !== rulesId ? "other-rules" : date === shown.date ? "chosen" : "";
    const label = t("daily.played", { date: formatDate(date), rules: rulesName(base(score.rules)) });
    return html`<a class="calendar-day ${kind}" data-testid="day-${date}" href="#/daily?rules=${score.rules}&date=${date}"
    aria-current=${current}>${number} <b>${score.total}</b> <span class="visually-hidden">${label}</span></a>`;
  };
  // The second week is always whole, so it names the columns.
  return html`<div class="calendar" data-testid="calendar">
    <div class="calendar-head">
      ${arrow("previous", -1, hasPrevious)}
      <h3 id="calendar-month" aria-live="polite">${formatDay(first, { year: "numeric", month: "long" })}</h3>
      ${arrow("next", 1, hasNext)}
    </div>
    <table aria-labelledby="calendar-month">
      <thead><tr>${weeks[1].map(weekday)}</tr></thead>
      <tbody>${weeks.map((week) => html`<tr>${week.map((day) => html`<td>${day && cell(day)}</td>`)}</tr>`)}</tbody>
    </table>
    ${hasOtherRules ? html`<p class="note">${t("daily.dashed")}</p>` : nothing}
  </div>`;
}
