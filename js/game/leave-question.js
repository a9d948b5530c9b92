// The question of what becomes of a seat when its player leaves.

import { html, nothing } from "lit-html";
import { confirmFirst } from "../ui/confirm.js";
import { choices, select } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { levelOptions } from "../ui/player-names.js";
import { UnsolvableNote } from "../widgets/unsolvable-note.js";

/**
 * It is the confirmation too.
 * @param {{title: () => string, body: () => unknown, rules: RulesSpec, mayStandIn: boolean}} question
 * @returns {Promise<{computer: Level | null} | null>} null if nobody is to leave after all
 */
export async function askHowToLeave({ title, body, rules, mayStandIn }) {
  const unsolvable = new UnsolvableNote();
  /** @type {string | undefined} */
  let chosenWay;
  const way = () => chosenWay ?? (mayStandIn && !unsolvable.applies ? "computer" : "without");
  /** @type {Level} */
  let level = "good";
  /** @type {() => [string, string][]} */
  const ways = () => ["computer", "without"].map((each) => [each, t(`leave.${each}`)]);
  const form = () => html`<div class="leaving">
    <div>${body()}</div>
    ${mayStandIn ? choices({ name: "leave-way", legend: t("leave.how"), options: ways(), value: way() }, (chosen) => (chosenWay = chosen)) : nothing}
    ${mayStandIn ? unsolvable.draw(rules) : nothing}
    <div class="leaving-way">
      <p class="note" aria-live="polite">${t(`leave.${way()}.about`)}</p>
      ${way() === "computer" ? select({ label: t("leave.level"), options: levelOptions(), value: level, testId: "stand-in", bare: true }, (chosen) => (level = chosen)) : nothing}
    </div>
  </div>`;
  if (!(await confirmFirst({ title, body: form, yes: () => t(`leave.${way()}.yes`) }))) return null;
  return { computer: way() === "computer" ? level : null };
}
