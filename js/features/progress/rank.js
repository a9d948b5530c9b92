// A rank, and the ladder that people and computers share.

import { html, nothing } from "lit-html";
import { inPercent, t } from "../../ui/i18n.js";
import { personTag } from "../../ui/players.js";

/** @param {RankStep} step */
const stepName = ({ grade, number }) => (grade === "kyu" ? t("rank.kyu", { number }) : t(`rank.dan${number}`));

/** @param {Rank} rank */
export const rankBadge = ({ step, gamesToSure }) =>
  html`<span class="rank-badge" data-testid="rank" data-title=${step.title} ?data-provisional=${gamesToSure > 0}>${stepName(step)}</span>`;

/** @param {Statistics} statistics */
export function rankCard({ recent: { rank, unreviewed }, ladder, person }) {
  return html`${rank ? standing(rank) : html`<p data-testid="no-rank">${t(unreviewed.length ? "rank.coming" : "rank.none")}</p>`}
    <details class="ladder" data-testid="ladder"><summary>${t("rank.ladder")}</summary>
      <ol>${ladder.map(
        (rung) => html`<li data-testid="rung" aria-current=${rung.key === person.key || nothing}>${personTag(rung)}
          <small>${rung.rank.gamesToSure ? t("rank.provisional") : nothing} ${inPercent(rung.rank.accuracy)}</small>
          <b>${stepName(rung.rank.step)}</b></li>`,
      )}</ol>
      <p class="note">${t("rank.about")}</p>
    </details>`;
}

/** @param {Rank} rank */
function standing(rank) {
  const { step, accuracy, gamesToSure, next, way } = rank;
  return html`<div class="rank">${rankBadge(rank)}
      <div><h2>${t(`rank.${step.title}`)}</h2>
        <p data-testid="rank-accuracy">${t("rank.accuracy", { accuracy: inPercent(accuracy) })}</p>
        <div class="rank-way" aria-hidden="true"><span .style=${`width: ${100 * way}%`}></span></div>
        <p class="note">${next ? t("rank.next", { step: stepName(next), accuracy: inPercent(next.accuracy) }) : t("rank.top")}</p>
      </div></div>
    ${gamesToSure ? html`<p class="remark" data-testid="provisional">${t("rank.toSure", { count: gamesToSure })}</p>` : nothing}`;
}
