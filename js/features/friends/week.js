// A week of daily games as one table, whose days lead to their own.

import { html, nothing } from "lit-html";
import { base } from "../../platform/rule-sets.js";
import { linkButton, select, turnButton } from "../../ui/controls.js";
import { formatDay, formatSpan, t } from "../../ui/i18n.js";
import { listedName, rulesName } from "../../ui/rules-names.js";
import { standings } from "../../ui/standings.js";

/**
 * @param {Week} week
 * @param {(wanted: {week?: string, rules?: string}) => void} onChange
 */
export function weekTable({ days, isPresent, previous, next, rules, options, rows }, onChange) {
  /** @type {(way: "previous" | "next", week: string | null) => unknown} */
  const arrow = (way, week) =>
    turnButton(way, t(`friends.${way}Week`), week ? () => onChange({ week }) : null, `${way}-week`);
  const day = (/** @type {WeekDay} */ { date, players }) => {
    const face = html`<span aria-hidden="true">${formatDay(date, { weekday: "narrow" })}</span><b aria-hidden="true">${Number(date.slice(8))}</b>`;
    const label = t("friends.day", { date: formatDay(date, { dateStyle: "full" }), count: players });
    return players
      ? html`<a class="calendar-day" data-testid="day-${date}" href="#/daily?rules=${rules}&date=${date}">${face}<span class="visually-hidden">${label}</span></a>`
      : html`<span class="calendar-day" aria-hidden="true">${face}</span>`;
  };
  const withDetails = (/** @type {WeekRow} */ row) => {
    const parts = [t("friends.days", { count: row.days }), row.wins && t("friends.wins", { count: row.wins })];
    return { ...row, extras: html`<small class="note">${parts.filter(Boolean).join(" · ")}</small>` };
  };
  const span = formatSpan(days[0].date, days[6].date);
  const names = options.map((id) => [id, listedName(base(id))]);
  return html`<section class="card week" data-testid="week">
    <div class="calendar-head">
      ${arrow("previous", previous)}
      <hgroup aria-live="polite"><h2>${t(isPresent ? "friends.thisWeek" : "friends.week")}</h2>
        <p class="note"><span>${span}</span> ${options.length > 1 ? nothing : html`<span>${rulesName(base(rules))}</span>`}</p></hgroup>
      ${arrow("next", next)}
    </div>
    ${options.length > 1 ? select({ label: t("rules"), options: names, value: rules, testId: "rules-picker", bare: true }, (id) => onChange({ week: days[0].date, rules: id })) : nothing}
    <div class="week-days">${days.map(day)}</div>
    ${standings(rows.map(withDetails))}
    <p class="note">${t("friends.weekNote")}</p>
  </section>`;
}

export function noWeek() {
  return html`<section class="card" data-testid="no-week">
    <h2>${t("friends.thisWeek")}</h2>
    <p>${t("friends.empty")}</p>
    <div class="buttons">${linkButton(t("daily.toToday"), "daily", { kind: "primary", testId: "to-daily" })}</div>
  </section>`;
}
