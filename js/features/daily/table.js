// Everyone's results of one day. It shows no dice, so it is safe for someone who has yet to play.

import { html, nothing } from "lit-html";
import { linkButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { sameDiceRanking } from "../../ui/standings.js";

/**
 * @param {Day} shown
 * @param {string} rulesId
 * @param {import("../../widgets/result-remover.js").ResultRemover} remover
 */
export function dayTable({ table, date, today }, rulesId, remover) {
  if (!table.length) return nothing;
  const hasFriends = table.some(({ role }) => role !== "own");
  const week = `friends?week=${date}&rules=${rulesId}`;
  return html`<section class="card daily-table">
    <div class="card-head">
      <h2>${t(date === today ? "daily.table" : "friends.board")}</h2>
      ${hasFriends ? linkButton(t("friends.week"), week, { kind: "plain", testId: "to-week" }) : nothing}
    </div>
    ${sameDiceRanking(table, remover.removeRow)} ${remover.draw()}
    ${hasFriends ? nothing : html`<p class="note">${t("daily.chain")}</p>`}
  </section>`;
}
