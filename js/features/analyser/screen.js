// Any position, with every move ranked.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { isSpec, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { settings } from "../../platform/storage/settings.js";
import { adviceList } from "../../ui/advice.js";
import { button, problem, rerollChoices } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { redraw, redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { setAddress, stillHere } from "../../ui/screen.js";
import { shareLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { DiceEntry } from "../../widgets/dice-entry.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { againstFields, sheetFields } from "./sheets.js";
import { Steps } from "./steps.js";

const SHOWN_AT_FIRST = 5;

/** @type {ScreenForRoute} */
export function analyserScreen({ query }) {
  const asked = specFromQuery(query, settings.setup.rules);
  const rules = isSpec(asked) ? asked : settings.setup.rules;
  // The rules and the dice are drawn before Python has started. It reads the rest of the address.
  return analyser({ rules, dice: query.get("dice") ?? "", filled: {}, rerolls: 2, query: Object.fromEntries(query) });
}

/**
 * @param {FormRequest} form
 * @returns {AppScreen}
 */
export function analyser(form) {
  const isHere = stillHere();
  const picker = new RulesPicker({ shortcut: false });
  /** @type {Task<FormView>} */
  const view = new Task();
  /** @type {Task<Analysed>} */
  const answer = new Task();
  const entry = new DiceEntry(async (how) => {
    await (entry.text === form.dice ? refresh() : change({ dice: entry.text }));
    // On a phone the answer is below the form, where it could go unnoticed.
    if (how !== "typed") redraw(() => document.querySelector(".advice li")?.scrollIntoView({ block: "nearest" }));
  });
  const steps = new Steps(analyserScreen);
  /** @type {AnalysisForm | undefined} The position that `answer` is for. */
  let answered;
  const rolling = new Task();
  let [showsAll, isEdited] = [false, false];

  const refresh = async () => {
    const read = await view.run(() => ask({ op: "analyser_form", ...form }));
    if (!read) return;
    const [{ rules }, { position }] = [form, read];
    Object.assign(form, read.form, { query: null });
    if (isEdited && isHere()) setAddress(`analyse?${specToQuery(rules)}&${new URLSearchParams(read.query)}`);
    if (!entry.complete || !position) return answer.clear();
    // Chances can take a second, so those for the keystrokes before this one aren't worked out.
    const request = /** @type {const} */ ({ op: "analyse", rules, ...position });
    const found = await answer.run((signal) => askSolved(request, { background: read.slow, signal }));
    if (found) answered = { rules, ...position };
    if (found && isHere()) setAddress(`l/${found.code}`);
  };
  const play = (/** @type {RankedMove} */ move) => answered && !isBusy() && steps.play(answered, move);
  const rollRest = async () => {
    await entry.read(await ask({ op: "roll_rest", text: entry.text }), "submitted");
    redrawAndFocus(".answer");
  };
  const rollButton = () =>
    button(
      t(entry.faces.length ? "analyse.rollRest" : "analyse.roll"),
      () => rolling.pending || rolling.run(rollRest),
      {
        kind: "small",
        testId: "roll-rest",
        disabled: entry.complete || Boolean(entry.fault) || (steps.isOver && !isEdited),
      },
    );
  const change = (/** @type {Partial<FormRequest>} */ changes) => {
    isEdited = true;
    Object.assign(form, changes);
    return refresh();
  };
  const against = againstFields(form, change);
  const changeRules = (/** @type {RulesSpec} */ rules) => {
    const hasSameBoxes = rules.id === form.rules.id && !rules.sheet && !form.rules.sheet;
    if (hasSameBoxes) return change({ rules });
    return change({ rules, query: null, filled: {}, extra: "", rivals: form.rivals?.map(() => ({ filled: {} })) });
  };
  const sheet = (/** @type {FormView} */ { rules }) => html`${sheetFields(rules, form, change)} ${against(rules)}
    ${rerollChoices(rules.rolls, form.rerolls, (rerolls) => change({ rerolls }))}`;
  const isBusy = () => view.pending || answer.pending;
  const result = () => {
    const read = view.value;
    if (entry.fault) return problem(entry.fault);
    if (steps.isOver && !isEdited) return html`<p>${t("analyse.over")}</p>`;
    if (!entry.complete || !read) return html`<p>${t("analyse.enterDice")}</p>`;
    if (!read.position) return html`<p>${t("analyse.enterNeed")}</p>`;
    return answer.draw((found) => ranked(found, read.rules), form.rules);
  };
  /** @type {(found: Analysed, rules: Rules) => unknown} */
  const ranked = ({ advice, code }, rules) => {
    const count = advice.moves.length;
    const label = t(showsAll ? "analyse.fewer" : "analyse.all", { count });
    return html`${adviceList({ ...advice, moves: advice.moves.slice(0, showsAll ? count : SHOWN_AT_FIRST) }, rules, play)}
      ${problem(steps.error, { spec: form.rules })}
      <p class="note">${t("analyse.choose")}</p>
      <div class="buttons">
        ${count > SHOWN_AT_FIRST ? button(label, () => (showsAll = !showsAll), { kind: "small", testId: "all-moves" }) : nothing}
        ${button(t("analyse.link"), () => shareLink("analyse.link", () => code), { kind: "small", testId: "position-link", disabled: isBusy() })}
      </div>`;
  };

  if (form.dice) entry.read(form.dice, "submitted");
  else refresh();
  return {
    title: () => t("analyse"),
    layout: () => "reading split",
    drawn: () => view.value && steps.arrive(),
    draw: () => html`<section class="card analysed">
        ${picker.draw(form.rules, changeRules)}
        <p class="note">${t("analyse.sheet")} <a href="#/paste" data-testid="paste-game">${t("analyse.paste")}</a></p>
        ${view.draw(sheet)}
        ${steps.draw()}
        <div class="entered"><div class="shown-dice">${smallDice([...entry.faces, 0, 0, 0, 0, 0].slice(0, 5))}</div>${entry.field()}</div>
        ${entry.keypad()} ${problem(rolling.error)}
        <div class="buttons">${rollButton()} ${steps.undoButton()}</div>
      </section>
      <section class="card answer" tabindex="-1" aria-live="polite" aria-busy=${isBusy()}>
        ${result()}
      </section>`,
  };
}
