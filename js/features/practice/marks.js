import { html, nothing } from "lit-html";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";

/**
 * How the day's drills have gone: a tick, a cross or a ring for each.
 * @param {Drills} drills
 */
export function drillMarks({ results, count }) {
  const label = t("drills.marks", { done: results.length, count, right: results.filter(Boolean).length });
  const mark = (/** @type {boolean | undefined} */ right) =>
    html`<span data-right=${right ?? nothing}>${right === undefined ? nothing : icon(right ? "done" : "close")}</span>`;
  return html`<span class="drill-marks" role="img" aria-label=${label} data-testid="drill-marks" data-done=${results.length}>
    ${Array.from({ length: count }, (_, drill) => mark(results[drill]))}</span>`;
}

/** @param {Drills} drills */
export const dueInWords = ({ due, hasMore }) =>
  due ? t(hasMore ? "drills.waitingMany" : "drills.waiting", { count: due }) : "";
