// The end of a game.

import { html, nothing } from "lit-html";
import { button, problem, remark, scrolling } from "../ui/controls.js";
import { handicapNote } from "../ui/handicaps.js";
import { t } from "../ui/i18n.js";
import { labelOf, rulesName } from "../ui/rules-names.js";
import { scorecard } from "../ui/scorecard.js";
import { standings } from "../ui/standings.js";
import { narrate } from "./narration.js";

/**
 * @param {Turn} turn
 * @param {(rules?: RulesSpec) => void} onRematch
 */
export function result(turn, onRematch) {
  const { view, session, columns, parts, addons } = turn;
  const onCorrect = parts.editing?.onCorrect;
  const card = scorecard(view.rules, columns, { testedSeats: view.players.length, onCorrect });
  const ranked = view.rival
    ? columns.map((player, column) => ({ ...player, place: view.rival?.places[column] }))
    : columns;
  const otherRules = () => addons.map((addon) => addon.rematchRules?.()).find(Boolean);
  const rematch = (/** @type {string} */ kind) =>
    button(t(view.players.length > 1 ? "result.rematch" : "result.again"), () => onRematch(otherRules()), {
      kind,
      testId: "rematch",
    });
  const elsewhere = parts.rematch ?? addons.map((addon) => addon.rematch?.(view)).find(Boolean);
  // The next thing to do comes first, alone on its line, and stays on the screen.
  const [first, ...steps] = [
    ...addons.flatMap((addon) => addon.firstSteps?.(view) ?? []),
    elsewhere ?? rematch,
    ...addons.flatMap((addon) => addon.lastSteps?.(view) ?? []),
  ];
  return html`<section class="card result" data-testid="result">
      ${addons.map((addon) => addon.aboveResult?.())}
      <h2 tabindex="-1">${ranked.length > 1 ? narrate((view.rival ?? view).outcome, view) : t("result.final")}</h2>
      ${ranked.length > 1 ? standings(ranked, { podium: true }) : html`<p class="final-score">${ranked[0].total}</p>`}
      ${handicapNote(view.players)}
      ${addons.map((addon) => addon.inResult?.(view))}
      ${remark(turn.changes, { testId: "edits" })} ${remark(narrate(view.attempt, view), { testId: "attempt" })}
      ${problem(session.refusal)} ${parts.resultNotes?.()} ${olderRules(view.rules.spec, elsewhere ? undefined : onRematch)}
      <div class="buttons even in-reach next-step">${first("primary")}</div>
      <div class="buttons even">${steps.map((step) => step(""))}</div>
      ${parts.resultFoot?.()}
    </section>
    <section class="card flush">${scrolling(t("scorecard"), card)}</section>`;
}

/**
 * @param {RulesSpec} spec
 * @param {(rules: RulesSpec) => void} [onRematch]
 */
function olderRules(spec, onRematch) {
  const { kept, version, isFormer } = labelOf(spec) ?? {};
  if (!kept || (isFormer && !version)) return nothing;
  const names = { old: rulesName(spec), name: rulesName(kept) };
  const buttons = onRematch && [
    button(t("result.withKept", names), () => onRematch(kept), { kind: "small", testId: "rematch-kept" }),
  ];
  return remark(t(isFormer ? "result.olderRules" : "result.otherRules", names), { testId: "older-rules", buttons });
}
