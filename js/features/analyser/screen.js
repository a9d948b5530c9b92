// Any position, with every move ranked.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { adviceList } from "../../ui/advice.js";
import { button, problem, rerollChoices } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { isStillOn, setAddress } from "../../ui/screen.js";
import { shareLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { DiceEntry } from "../../widgets/dice-entry.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { draftRoute, formFromQuery } from "./address.js";
import { AgainstFields, sheetFields } from "./sheets.js";

/** @import { Route, Screen } from "../../ui/screen.js" */

const SHOWN_AT_FIRST = 5;

/** @param {Route} route */
export function analyserScreen({ query }) {
  return analyser(formFromQuery(query));
}

/**
 * @param {AnalysisForm} form
 * @returns {Screen}
 */
export function analyser(form) {
  const picker = new RulesPicker();
  /** @type {Task<{advice: Advice, code: string}>} */
  const answer = new Task();
  const entry = new DiceEntry(async (how) => {
    await change({ dice: entry.text });
    // On a phone the answer is below the form, where it could go unnoticed.
    if (how !== "typed") redraw(() => document.querySelector(".advice li")?.scrollIntoView({ block: "nearest" }));
  });
  let showsAll = false;
  const described = new Task(() => ask({ op: "rules", rules: form.rules }));
  const sheetRules = () => /** @type {Rules} */ (described.value);

  let asking = new AbortController();
  const lacksNeed = () => form.need?.trim() === "";

  const change = async (/** @type {Partial<AnalysisForm>} */ changes) => {
    const before = draftRoute(form);
    Object.assign(form, changes);
    if (draftRoute(form) !== before && isStillOn(self)) setAddress(draftRoute(form));
    const rules = changes.rules ? await described.run() : described.value;
    if (rules) form.rerolls = Math.min(form.rerolls, rules.rolls - 1);
    // Chances can take a second, so those for the keystrokes before this one aren't worked out.
    asking.abort();
    asking = new AbortController();
    if (!entry.complete || lacksNeed()) return answer.clear();
    const options = { background: Boolean(form.rivals || form.need), signal: asking.signal };
    const asked = draftRoute(form);
    const found = await answer.run(() => askSolved({ op: "analyse", ...form }, options));
    if (found && isStillOn(self) && draftRoute(form) === asked) setAddress(`l/${found.code}`);
  };
  const against = new AgainstFields(form, change);
  const changeRules = (/** @type {RulesSpec} */ rules) => {
    const hasSameBoxes = rules.id === form.rules.id && !rules.sheet && !form.rules.sheet;
    if (hasSameBoxes) return change({ rules });
    against.forget();
    return change({ rules, filled: {}, extra: "", rivals: form.rivals?.map(() => ({ filled: {} })) });
  };
  const sheet = (/** @type {Rules} */ rules) => html`${sheetFields(rules, form, change)} ${against.draw(rules)}
    ${rerollChoices(rules.rolls, form.rerolls, (rerolls) => change({ rerolls }))}`;
  const result = () => {
    if (entry.fault) return problem(entry.fault);
    if (!entry.complete || !described.value) return html`<p>${t("analyse.enterDice")}</p>`;
    return lacksNeed() ? html`<p>${t("analyse.enterNeed")}</p>` : answer.draw(ranked, form.rules);
  };
  const ranked = (/** @type {{advice: Advice, code: string}} */ { advice, code }) => html`
    ${adviceList({ ...advice, moves: showsAll ? advice.moves : advice.moves.slice(0, SHOWN_AT_FIRST) }, sheetRules(), undefined, { inFull: true })}
    <div class="buttons">
      ${
        advice.moves.length > SHOWN_AT_FIRST
          ? button(
              t(showsAll ? "analyse.fewer" : "analyse.all", { count: advice.moves.length }),
              () => {
                showsAll = !showsAll;
                redraw();
              },
              { kind: "small", testId: "all-moves" },
            )
          : nothing
      }
      ${button(t("analyse.link"), () => shareLink("analyse.link", () => code), { kind: "small", testId: "position-link", disabled: answer.pending })}
    </div>`;

  /** @type {Screen} */
  const self = {
    title: () => t("analyse"),
    layout: () => "reading split",
    draw: () => html`<section class="card analysed">
        ${picker.draw(form.rules, changeRules)}
        <p class="note">${t("analyse.sheet")}</p>
        ${described.draw(sheet)}
        <div class="entered"><div class="shown-dice">${smallDice([...entry.faces, 0, 0, 0, 0, 0].slice(0, 5))}</div>${entry.field()}</div>
        ${entry.keypad()}
      </section>
      <section class="card answer" aria-live="polite" aria-busy=${answer.pending}>
        ${result()}
      </section>`,
  };
  if (form.dice) entry.read(form.dice, "submitted");
  return self;
}
