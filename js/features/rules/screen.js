// The rules of one set, with dice that the engine has scored, and how the sets differ.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { isChanged, PRESETS, preset, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { settings } from "../../platform/storage/settings.js";
import { dataTable, linkButton } from "../../ui/controls.js";
import { boxExamples, jokerExamples, switchExamples } from "../../ui/examples.js";
import { hasMessage, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { TERMS } from "../../ui/terms.js";
import { boxName, reminder } from "../../ui/words.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { differenceList } from "./differences.js";

/**
 * @param {import("../../ui/screen.js").Route} route
 * @returns {import("../../ui/screen.js").Screen}
 */
export function rulesScreen({ query }) {
  let spec = specFromQuery(query, settings.setup.rules);
  const picker = new RulesPicker();
  const page = new Task(() => ask({ op: "rules_page", rules: spec }));
  return {
    title: () => t("rules"),
    draw: () => html`<section class="card">
        <h2>${t("rules.turn")}</h2>
        <p>${t("rules.turn.text", { rerolls: t(`rules.rerolls.${(page.value?.rules.rolls ?? 3) - 1}`), box: t(`rules.box.${page.value?.rules.order ?? "free"}`) })}</p>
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
function oneSet(page) {
  const { spec } = page.rules;
  const query = specToQuery(spec);
  return html`<h2><bdi>${rulesName(spec)}</bdi></h2>
    ${spec.sheet && isChanged(spec) ? nothing : html`<p>${t(`rules.${spec.id}.about`)}</p>`}
    ${spec.sheet && page.differences ? html`${differenceList(page)}<h3>${t("rules.wholeSheet")}</h3>` : nothing}
    ${sheetInFull(page)}
    <div class="buttons">
      ${linkButton(t("rules.play"), `setup?${query}`, { kind: "primary" })} ${linkButton(t("house"), `house?${query}`)}
      ${linkButton(t("print"), `print?${query}`)}
    </div>`;
}

/** @param {RulesPage} page */
export function sheetInFull(page) {
  const { rules, examples } = page;
  const boxRow = (/** @type {Box} */ box) => html`<div data-testid="rule-${box.id}">
    <dt><bdi>${boxName(rules.spec, box.id)}</bdi></dt>
    <dd>${reminder(box)}${boxExamples(examples[box.id])}</dd>
  </div>`;
  const termRow = (/** @type {keyof typeof TERMS} */ term) =>
    html`<div><dt>${t(TERMS[term].label)}</dt>
      <dd>${TERMS[term].text(rules)}${term === "extra" ? jokerExamples(rules.spec, page.jokers) : nothing}</dd></div>`;
  /** @type {(keyof typeof TERMS)[]} */
  const terms = rules.spec.sheet ? ["bonus", "rolls", "order", "joker", "extra"] : ["bonus"];
  return html`<dl class="rule-list">${rules.boxes.map(boxRow)} ${terms.map(termRow)}</dl>
    ${rules.spec.sheet ? nothing : finePoints(page)}`;
}

/** @param {RulesPage} page of a preset, with or without switches */
function finePoints({ rules, switches }) {
  const switchRow = (/** @type {SwitchView} */ view) => {
    const option = view.options.find(({ value }) => value === view.value);
    if (!option || !view.matters) return nothing;
    return html`<div><dt>${t(`switch.${view.id}`)}${option.usual ? nothing : html` <span class="cost">${t("house.changed")}</span>`}</dt>
      <dd>${t(`switch.${view.id}.${view.value}`)}${switchExamples(rules.spec, view, option)}</dd></div>`;
  };
  const notes = `rules.${rules.spec.id}.notes`;
  return html`<h3>${t("rules.finePoints")}</h3>
    ${rules.joker === "none" ? nothing : html`<p>${t("rules.joker")}</p>`}
    <dl class="rule-list">${switches.map(switchRow)}</dl>
    ${rules.boxes.some((box) => box.need.message.startsWith("groups.pairs")) ? html`<p>${t("rules.houseIsPairs")}</p>` : nothing}
    ${hasMessage(notes) ? html`<p class="note" data-testid="readings">${t(notes)}</p>` : nothing}`;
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
