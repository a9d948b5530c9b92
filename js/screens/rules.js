// The rules of one set, with dice that the engine has scored, and how the sets differ.

import { html, nothing } from "lit-html";
import { hasMessage, t } from "../app/i18n.js";
import { setAddress } from "../app/screen.js";
import { dataTable, linkButton } from "../components/controls.js";
import { smallDice } from "../components/dice.js";
import { RulesPicker } from "../components/rules-picker.js";
import { switchExamples } from "../components/switches.js";
import { Task } from "../components/task.js";
import { boxName, reminder, rulesName } from "../components/words.js";

import { ask } from "../runtime/engine.js";
import { PRESETS, preset, specFromQuery, specToQuery } from "../runtime/rulesets.js";
import { settings } from "../storage/settings.js";

/** @import { Box, Rules, RulesPage, SwitchView } from "../runtime/protocol" */

/**
 * @param {import("../app/screen.js").Route} route
 * @returns {import("../app/screen.js").Screen}
 */
export function rulesScreen({ query }) {
  let spec = specFromQuery(query, settings.setup.rules);
  const picker = new RulesPicker();
  const page = new Task(() => ask({ op: "rules_page", rules: spec }));
  return {
    title: () => t("rules"),
    draw: () => html`<section class="card">
        <h2>${t("rules.turn")}</h2>
        <p>${t("rules.turn.text")}</p>
        <div class="buttons">${linkButton(t("learn"), `learn?${specToQuery(spec)}`, { kind: "small", testId: "learn" })}</div>
      </section>
      <section class="card">
        ${picker.draw(spec, (chosen) => {
          spec = chosen;
          setAddress(`rules?${specToQuery(spec)}`);
          page.run();
        })}
        ${page.draw(oneSet)}
      </section>
      <section class="card"><h2>${t("rules.differences")}</h2>${differences()}<p class="note">${t("rules.trademark")}</p></section>`,
  };
}

/** @param {RulesPage} page */
function oneSet({ rules, examples, switches }) {
  const { id } = rules.spec;
  const boxRow = (/** @type {Box} */ box) => html`<div data-testid="rule-${box.id}">
    <dt>${boxName(rules.spec, box.id)}</dt>
    <dd>${reminder(box)}<span class="examples">${examples[box.id].map(
      ({ dice, points }) =>
        html`<span class="example">${smallDice(dice)}<b class=${points ? "" : "zero"}>${points}</b></span>`,
    )}</span></dd>
  </div>`;
  const switchRow = (/** @type {SwitchView} */ view) => {
    const option = view.options.find(({ value }) => value === view.value);
    if (!option || !view.matters) return nothing;
    return html`<div><dt>${t(`switch.${view.id}`)}${option.usual ? nothing : html` <span class="cost">${t("house.changed")}</span>`}</dt>
      <dd>${t(`switch.${view.id}.${view.value}`)}${switchExamples(rules.spec, view, option)}</dd></div>`;
  };
  const notes = `rules.${id}.notes`;
  const query = specToQuery(rules.spec);
  return html`<h2><bdi>${rulesName(rules.spec)}</bdi></h2>
    <p>${rules.spec.sheet ? t("print.turn", rules) : t(`rules.${id}.about`)}</p>
    <dl class="rule-list">${rules.boxes.map(boxRow)}
      <div><dt>${t("box.bonus")}</dt><dd>${bonusRule(rules)}</dd></div></dl>
    <h3>${t("rules.finePoints")}</h3>
    ${rules.joker === "none" ? nothing : html`<p>${t("rules.joker")}</p>`}
    <dl class="rule-list">${switches.map(switchRow)}</dl>
    ${rules.boxes.some((box) => box.need.message.startsWith("groups.pairs")) ? html`<p>${t("rules.houseIsPairs")}</p>` : nothing}
    ${hasMessage(notes) ? html`<p class="note" data-testid="readings">${t(notes)}</p>` : nothing}
    <div class="buttons">
      ${linkButton(t("rules.play"), `setup?${query}`, { kind: "primary" })} ${linkButton(t("house"), `house?${query}`)}
      ${linkButton(t("print"), `print?${query}`)}
    </div>`;
}

/** @param {Rules} rules */
function bonusRule({ bonus, target }) {
  return bonus ? t("reminder.bonus", { points: bonus, target }) : t("rules.none");
}

function differences() {
  const sets = [...PRESETS.values()];
  const lower = new Set(sets.flatMap(({ boxes }) => boxes.filter((box) => !box.face).map((box) => box.id)));
  const cell = (/** @type {Rules} */ rules, /** @type {string} */ id) => {
    const box = rules.boxes.find((other) => other.id === id);
    if (!box) return "–";
    const { need, pay } = box;
    const run = need.length ? t(`need.run.${need.length}`) : need.faces && `${need.faces[0]}–${need.faces.at(-1)}`;
    return html`${t(`pay.short.${pay.kind}`, pay)}${run ? html`<small>${run}</small>` : nothing}`;
  };
  return dataTable(
    t("rules.differences"),
    [t("scorecard.box"), ...sets.map(({ spec }) => rulesName(spec))],
    [
      ...[...lower].map((id) => [boxName(preset("yahtzee"), id), ...sets.map((rules) => cell(rules, id))]),
      [t("box.bonus"), ...sets.map(({ bonus }) => bonus || "–")],
      [t("switch.joker"), ...sets.map(({ joker }) => (joker === "none" ? "–" : t(`joker.${joker}`)))],
      [t("box.extra"), ...sets.map(({ extraBonus }) => extraBonus || "–")],
      [t("rules.rounds"), ...sets.map(({ boxes }) => boxes.length)],
    ],
  );
}
