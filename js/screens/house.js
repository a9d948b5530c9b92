// The house-rule editor.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { decimal, t } from "../app/i18n.js";
import { isStillOn, setAddress } from "../app/screen.js";
import { button, iconButton, linkButton, problem, select, textField } from "../components/controls.js";
import { confirmFirst } from "../components/dialog.js";
import { presetOptions } from "../components/rules-picker.js";
import { shareLink } from "../components/share.js";
import { switchExamples } from "../components/switches.js";
import { Task } from "../components/task.js";
import { basedOn } from "../components/words.js";
import { ask, Refusal } from "../runtime/engine.js";
import { isHouse, preset, specFromQuery, specToQuery } from "../runtime/rulesets.js";
import { askWithTable, parOf } from "../runtime/tables.js";
import { houseRules, replaceHouseRules } from "../storage/collections.js";

/** @import { Route, Screen } from "../app/screen.js" */
/** @import { RulesPage, RulesSpec, SwitchView } from "../runtime/protocol" */

/** @param {Route} route */
export function houseScreen({ query }) {
  return houseEditor(specFromQuery(query), query.get("editing") ?? "");
}

/**
 * @param {RulesSpec} initial
 * @param {string} editing the name of the kept rules that are being changed, if any
 * @returns {Screen}
 */
export function houseEditor(initial, editing = "") {
  let spec = initial;
  let name = initial.name;
  /** @type {RulesSpec} The rules as they were opened or last kept. Only renaming those is no new set. */
  let origin = initial;
  const kept = new Task(houseRules);
  /** @type {Task<RulesPage>} */
  const page = new Task();
  /** @type {Task<number | null>} */
  const par = new Task();
  /** @type {Task<string>} */
  const keeping = new Task();

  const edit = async (/** @type {RulesSpec} */ next) => {
    spec = next;
    keeping.clear();
    par.clear();
    const loaded = await page.run(() => ask({ op: "rules_page", rules: { ...next, name: "" } }));
    if (!loaded) return;
    spec = loaded.rules.spec;
    par.run(() => parOf(spec));
  };
  // In the address, so that Back and a reload find the editor as it was.
  const remember = () => {
    setAddress(`house?${specToQuery({ ...spec, name })}${editing ? `&${new URLSearchParams({ editing })}` : ""}`);
  };
  const change = (/** @type {RulesSpec} */ next) => {
    edit(next);
    remember();
  };
  /** The kept rules that Keep would take the place of. */
  const edited = () =>
    kept.value?.find((own) => (editing ? own.name === editing : own.name === origin.name && scoreAlike(own, spec)));
  const keep = async (asCopy = false) => {
    const named = (await ask({ op: "rules", rules: { ...spec, name } })).spec;
    if (!named.name) throw new Refusal("empty_name");
    await kept.run();
    const old = (kept.value ?? []).filter((own) => own.name === named.name || (own === edited() && !asCopy));
    for (const lost of old.filter((own) => !scoreAlike(own, named))) {
      if (!(await confirmNamed("house.replace", lost))) return "";
    }
    await replaceHouseRules(old, named);
    [origin, editing] = [named, ""];
    if (isStillOn(self)) remember();
    await kept.run();
    return named.name;
  };
  const forget = async (/** @type {RulesSpec} */ old) => {
    if (!(await confirmNamed("house.delete", old))) return;
    await keeping.run(() => replaceHouseRules([old], null).then(() => ""));
    kept.run();
  };
  const keptRow = (/** @type {RulesSpec} */ own) => html`<li class="game-row" data-testid="kept-rules">
    <a href="#/setup?${specToQuery(own)}"><span class="game-line"><bdi>${own.name}</bdi>
      <small>${basedOn(own)}</small></span></a>
    ${iconButton(
      "pencil",
      t("house.edit", own),
      () => {
        [name, editing] = [own.name, own.name];
        change(own);
      },
      { testId: "edit-rules" },
    )}
    ${iconButton("trash", t("house.delete", own), () => forget(own), { testId: "delete-rules" })}
  </li>`;
  // By `spec`, since the page that describes it comes a moment after each tap.
  /** @type {(view: SwitchView, option: SwitchView["options"][0]) => boolean} */
  const isChosen = ({ id }, { value, usual }) => (id in spec.switches ? `${value}` === `${spec.switches[id]}` : usual);
  const switchGroup = (/** @type {SwitchView} */ view) => html`<fieldset class="switch" ?disabled=${!view.matters}>
    <legend>${t(`switch.${view.id}`)}</legend>
    ${view.matters ? nothing : html`<p class="note">${t("house.noEffect")}</p>`}
    ${view.options.map(
      (option) => html`<label>
        <input type="radio" name=${view.id} value=${option.value} .checked=${live(isChosen(view, option))}
          @change=${() => change({ ...spec, switches: { ...spec.switches, [view.id]: option.value } })}>
        <span>${t(`switch.${view.id}.${option.value}`)}${option.usual ? html` <span class="cost best">${t("house.usual")}</span>` : nothing}
          ${switchExamples(spec, view, option)}</span>
      </label>`,
    )}
  </fieldset>`;
  const solve = () => par.run(() => askWithTable({ op: "par", rules: spec }));
  const parLine = (/** @type {number | null} */ value) =>
    value === null
      ? html`<p class="note">${t("house.unsolved")}</p><div class="buttons">${button(t("house.solve"), solve, { kind: "small", testId: "solve", disabled: par.pending })}</div>`
      : html`<p data-testid="par">${t("house.par", { par: decimal(value) })}</p>`;

  edit(spec);
  /** @type {Screen} */
  const self = {
    title: () => t("house"),
    draw: () => html`${kept.value?.length ? html`<section class="card"><h2>${t("house.yours")}</h2><ul class="rows">${kept.value.map(keptRow)}</ul></section>` : nothing}
      <form class="card" @submit=${keeping.onSubmit(() => keep())}>
        <p>${t("house.about")}</p>
        ${spec.sheet ? nothing : select({ label: t("house.base"), options: presetOptions(), value: spec.id, testId: "base" }, (id) => change(preset(id)))}
        ${page.draw(({ switches }) => switches.map(switchGroup))} ${par.draw(parLine)}
        ${textField(
          { label: t("house.name"), value: name, testId: "rules-title", placeholder: t("house.example") },
          (text) => {
            name = text;
            remember();
          },
        )}
        ${problem(keeping.error)}
        <div class="buttons">
          <button class="button primary" data-testid="keep-rules" ?disabled=${!isHouse(spec)}>${t("house.keep")}</button>
          ${edited() && edited()?.name !== name.trim() ? button(t("house.keepBoth"), () => keeping.run(() => keep(true)), { testId: "keep-both", disabled: !isHouse(spec) }) : nothing}
          ${linkButton(t("rules.play"), `setup?${specToQuery({ ...spec, name: isHouse(spec) ? name.trim() : "" })}`, { testId: "play-rules" })}
          ${button(t("share"), () => shareLink("house.share", () => ask({ op: "house_link", rules: { ...spec, name } })), { testId: "share-rules" })}
        </div>
        <p role="status">${keeping.value ? t("house.kept", { name: keeping.value }) : ""}</p>
      </form>`,
  };
  return self;
}

/** @type {(one: RulesSpec, other: RulesSpec) => boolean} */
const scoreAlike = (one, other) => specToQuery({ ...one, name: "" }) === specToQuery({ ...other, name: "" });

/**
 * @param {string} key
 * @param {RulesSpec} spec
 */
function confirmNamed(key, { name }) {
  return confirmFirst({ title: () => t(key, { name }), body: () => t("house.gamesStay"), yes: () => t(`${key}.yes`) });
}
