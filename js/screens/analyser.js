// Any position, with every move ranked.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../app/draw.js";
import { t } from "../app/i18n.js";
import { isStillOn, setAddress } from "../app/screen.js";
import { adviceList } from "../components/advice.js";
import { button, problem, rerollChoices, withValue } from "../components/controls.js";
import { smallDice } from "../components/dice.js";
import { DiceEntry } from "../components/dice-entry.js";
import { RulesPicker } from "../components/rules-picker.js";
import { shareLink } from "../components/share.js";
import { boxLabel, sheetColumns } from "../components/sheet.js";
import { Task } from "../components/task.js";
import { ask } from "../runtime/engine.js";
import { isSpec, specFromQuery, specToQuery } from "../runtime/rulesets.js";
import { askWithTable } from "../runtime/tables.js";
import { settings } from "../storage/settings.js";

/** @import { Route, Screen } from "../app/screen.js" */
/** @import { Advice, AnalysisForm, Box, Rules } from "../runtime/protocol" */

const SHOWN_AT_FIRST = 5;
const BOX = "box.";

/** @param {Route} route */
export function analyserScreen({ query }) {
  const asked = specFromQuery(query, settings.setup.rules);
  const boxes = [...query].filter(([key]) => key.startsWith(BOX)).map(([key, text]) => [key.slice(BOX.length), text]);
  return analyser({
    rules: isSpec(asked) ? asked : settings.setup.rules,
    filled: Object.fromEntries(boxes),
    dice: query.get("dice") ?? "",
    rerolls: Number(/^\d$/.exec(query.get("rerolls") ?? "")?.[0] ?? 2),
  });
}

/**
 * A form that is no position yet, as an address, so that a reload or Back finds it as it was.
 * @param {AnalysisForm} form
 */
function draftRoute({ rules, filled, dice, rerolls }) {
  const boxes = Object.entries(filled).flatMap(([box, text]) => (text ? [[BOX + box, text]] : []));
  return `analyse?${specToQuery(rules)}&${new URLSearchParams([...boxes, ["dice", dice], ["rerolls", `${rerolls}`]])}`;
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

  const change = async (/** @type {Partial<AnalysisForm>} */ changes) => {
    const before = draftRoute(form);
    Object.assign(form, changes);
    if (draftRoute(form) !== before && isStillOn(self)) setAddress(draftRoute(form));
    const rules = changes.rules ? await described.run() : described.value;
    if (rules) form.rerolls = Math.min(form.rerolls, rules.rolls - 1);
    if (!entry.complete) return answer.clear();
    const found = await answer.run(() => askWithTable({ op: "analyse", ...form }));
    if (found && isStillOn(self)) setAddress(`l/${found.code}`);
  };
  const boxField = (/** @type {Box} */ box) => html`<li><label class="box">${boxLabel(sheetRules(), box)}
    <input inputmode="numeric" autocomplete="off" data-testid="filled-${box.id}" .value=${live(form.filled[box.id] ?? "")}
      @input=${withValue((points) => change({ filled: { ...form.filled, [box.id]: points } }))}>
  </label></li>`;
  const sheet = (/** @type {Rules} */ rules) => html`
    <div class="sheet form">${sheetColumns(rules).map((lines) => html`<ul>${lines.map((line) => (typeof line === "object" ? boxField(line) : nothing))}</ul>`)}</div>
    ${rerollChoices(rules.rolls, form.rerolls, (rerolls) => change({ rerolls }))}`;
  const ranked = (/** @type {{advice: Advice, code: string}} */ { advice, code }) => html`
    ${adviceList({ ...advice, moves: showsAll ? advice.moves : advice.moves.slice(0, SHOWN_AT_FIRST) }, sheetRules(), undefined, { inFull: true })}
    <div class="buttons">
      ${
        advice.moves.length > SHOWN_AT_FIRST
          ? button(
              t(showsAll ? "analyse.fewer" : "analyse.all", { count: advice.moves.length }),
              () => {
                showsAll = !showsAll;
                change({});
              },
              { kind: "small", testId: "all-moves" },
            )
          : nothing
      }
      ${button(t("analyse.link"), () => shareLink("analyse.link", () => code), { kind: "small", testId: "position-link" })}
    </div>`;

  /** @type {Screen} */
  const self = {
    title: () => t("analyse"),
    layout: () => "reading split",
    draw: () => html`<section class="card analysed">
        ${picker.draw(form.rules, (rules) => change({ rules, filled: rules.id === form.rules.id && !rules.sheet && !form.rules.sheet ? form.filled : {} }))}
        <p class="note">${t("analyse.sheet")}</p>
        ${described.draw(sheet)}
        <div class="entered"><div class="shown-dice">${smallDice([...entry.faces, 0, 0, 0, 0, 0].slice(0, 5))}</div>${entry.field()}</div>
        ${entry.keypad()}
      </section>
      <section class="card" aria-live="polite">
        ${entry.fault ? problem(entry.fault) : entry.complete && described.value ? answer.draw(ranked, form.rules) : html`<p>${t("analyse.enterDice")}</p>`}
      </section>`,
  };
  if (form.dice) entry.read(form.dice, "submitted");
  return self;
}
