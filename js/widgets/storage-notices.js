// What a player should know about this browser: whether it plays offline, and what LINE's own can't do.

import { html, nothing } from "lit-html";
import { offlineStatus } from "../platform/offline/service-worker.js";
import { sentences, t } from "../ui/i18n.js";
import { linkTo } from "../ui/screen.js";

/** LINE's own browser has storage of its own and, on an iPhone, no service worker, printing or downloads. */
export const inLine = /\bLine\//.test(navigator.userAgent);

/**
 * @param {string} key says what doesn't work here
 * @param {string} route to open in the real browser
 */
export function lineAdvice(key, route) {
  if (!inLine) return nothing;
  return html`<p class="remark" data-testid="in-line">${sentences(t(key), t("line.how"))}
    <a href=${linkTo(route)} target="_blank">${t("line.open")}</a></p>`;
}

export function offlineLine() {
  return offlineStatus === "unknown"
    ? nothing
    : html`<span data-testid="offline" data-status=${offlineStatus}>${t(`offline.${offlineStatus}`)}</span>`;
}
