// The rules of one set, with dice that the engine has scored, and how the sets differ.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { BASE_IDS, base, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { settings } from "../../platform/storage/settings.js";
import { catalog } from "../../release.js";
import { button, dataTable, linkButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { listedName, rulesName } from "../../ui/rules-names.js";
import { setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { say } from "../../ui/wording.js";
import { askKnownRules } from "../../widgets/known-rules.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { differenceList, paragraph, sheetInFull } from "./explanation.js";

/** @type {ScreenForRoute} */
export function rulesScreen({ query }) {
  let spec = specFromQuery(query, settings.setup.rules);
  const picker = new RulesPicker({ shortcut: false });
  const page = new Task(() => ask({ op: "rules_page", rules: spec }));
  const showRules = (/** @type {RulesSpec} */ chosen) => {
    spec = chosen;
    setAddress(`rules?${specToQuery(spec)}`);
    page.run();
  };
  const askKnown = async () => (await askKnownRules()) && showRules(settings.setup.rules);
  return {
    title: () => t("rules"),
    draw: () => html`<section class="card">
        <h2>${t("rules.turn")}</h2>
        <p>${t("rules.turn.text", { rerolls: t(`rules.rerolls.${(page.value?.rules.rolls ?? 3) - 1}`), box: t(`rules.box.${page.value?.rules.order ?? "free"}`) })}</p>
        <div class="buttons">
          ${linkButton(t("learn"), `learn?${specToQuery(spec)}`, { kind: "small", testId: "learn" })}
          ${button(t("known"), askKnown, { kind: "small", testId: "ask-known" })}
        </div>
      </section>
      <section class="card">
        ${picker.draw(spec, showRules)}
        ${page.draw(oneSet)}
      </section>
      <section class="card"><h2>${t("rules.differences")}</h2>${presetsCompared(spec.id)}<p class="note">${t("rules.trademark")}</p></section>`,
  };
}

/** @param {RulesPage} page */
function oneSet(page) {
  const { spec } = page.rules;
  const query = specToQuery(spec);
  return html`<h2><bdi>${rulesName(spec)}</bdi></h2>
    ${paragraph(page.about)}
    ${spec.sheet && page.differences.length ? html`${differenceList(page)}<h3>${t("rules.wholeSheet")}</h3>` : nothing}
    ${sheetInFull(page)}
    <div class="buttons">
      ${linkButton(t("rules.play"), `setup?${query}`, { kind: "primary" })} ${linkButton(t("house"), `house?${query}`)}
      ${linkButton(t("print"), `print?${query}`)} ${linkButton(t("analyse"), `analyse?${query}`, { testId: "to-analyse" })}
    </div>`;
}

/** @param {string} shown the id whose column comes first, since most are out of view */
function presetsCompared(shown) {
  const cell = (/** @type {ComparedCell} */ { text, note }) =>
    html`${say(text)}${note ? html`<small>${say(note)}</small>` : nothing}`;
  const columns = [...BASE_IDS.keys()].sort((a, b) => Number(BASE_IDS[b] === shown) - Number(BASE_IDS[a] === shown));
  const headings = [t("scorecard.box"), ...columns.map((at) => listedName(base(BASE_IDS[at])))];
  const rows = catalog.presetsCompared.map(({ label, cells }) => [say(label), ...columns.map((at) => cell(cells[at]))]);
  return dataTable(t("rules.differences"), headings, rows);
}
