// What the coach shows: its button, its hint, and its questions before a move.

import { html, nothing } from "lit-html";
import { changeSettings, OPTIONS, settings } from "../../platform/storage/settings.js";
import { adviceList, costInWords } from "../../ui/advice.js";
import { button, choices } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { sentences, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { explain } from "../../ui/refusals.js";
import { openSetting } from "../../widgets/settings.js";

/** @typedef {Readonly<import("./coach.js").Coach>} Coach */

/** @param {Coach} coach */
export function hintButton(coach) {
  if (!coach.turn.view.coachAllowed) return nothing;
  const label = t("coach.hint");
  return html`<button class="button on-felt hint ${coach.mode === "off" ? "off" : ""}" data-testid="hint" aria-label=${label} title=${label}
    aria-pressed=${coach.showing} ?disabled=${!coach.mayAsk} @click=${() => coach.toggle()}>${icon("hint")}</button>`;
}

/** The first hint says what it does to the game, and where the coach is set. */
function introduction() {
  const open = () => openSetting("coach", "setting.coach", "coach.about");
  return html`<p class="note coach-intro" data-testid="coach-intro">${t("coach.marks")}
    ${button(t("coach.settings"), open, { kind: "plain", testId: "coach-settings" })}</p>`;
}

/**
 * @param {Coach} coach
 * @param {string} explained the chosen box
 */
export function hintPanel({ turn, hint, isFirstHint }, explained) {
  const { rules, mayCoachForWin } = turn.view;
  const label = (/** @type {Aim} */ aim) => t(`coach.aim.${aim}`);
  const group = { name: "hint-aim", legend: t("coach.aim"), values: OPTIONS.aim, label, value: settings.aim };
  const moves = (/** @type {Advice} */ advice) =>
    html`${advice.own ? html`<p class="own ${advice.warns ? "costly" : ""}" data-testid="own-cost">${costInWords(advice.own, advice)}</p>` : nothing}
      ${adviceList(advice, rules, (move) => turn.setUp(move))}
      ${mayCoachForWin ? choices(group, (aim) => changeSettings({ aim })) : nothing}`;
  return html`<div class="status-line on-paper coach">
    ${turn.parts.draftControls?.()}
    ${explained ? html`<p class="note" data-testid="talk">${explained}</p>` : nothing}
    ${hint.draw(moves)}
    ${isFirstHint ? introduction() : nothing}
  </div>`;
}

/** @param {AbortController} checking */
export function checkingNote(checking) {
  return html`<div class="status-line"><p data-testid="talk" role="status">${t("coach.checking")}</p>
    ${button(t("coach.dontWait"), () => checking.abort(), { kind: "on-felt small", testId: "skip-check" })}</div>`;
}

/**
 * @param {Advice} advice
 * @param {Rules} rules
 */
export function confirmCostly(advice, rules) {
  return confirmFirst({
    title: () => t(advice.stakes.length && !advice.forWin ? "coach.warningForPoints" : "coach.warning"),
    body: () => html`<p class="lead">${advice.own && costInWords(advice.own, advice)}</p>${adviceList(advice, rules)}`,
    yes: () => t("coach.anyway"),
    no: () => t("coach.thinkAgain"),
  });
}

/**
 * @param {unknown} fault
 * @param {import("../../platform/solutions/solutions.js").Solution} [solution]
 */
export function confirmUnchecked(fault, solution) {
  const why = () => (solution?.solving ? t("coach.stillSolving") : explain(solution?.fault ?? fault));
  return confirmFirst({
    title: () => t("coach.cannotCheck"),
    body: () =>
      html`<p data-testid="unchecked">${sentences(why(), !solution?.isLoaded && t("coach.uncheckedUntil"))}</p>`,
    yes: () => t("coach.playUnchecked"),
    no: () => t("coach.notYet"),
  });
}
