// House rules: those that are kept, and the editor that makes them.

import { html, nothing } from "lit-html";
import { ask, Refusal } from "../../platform/python/engine.js";
import { BASE_IDS, base, isChanged, isHouse, playAlike, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { houseRules, replaceHouseRules } from "../../platform/storage/house-rules.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, iconButton, problem, select, textField } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { decimal, t } from "../../ui/i18n.js";
import { basedOn, freeName } from "../../ui/rules-names.js";
import { go, isStillOn, setAddress } from "../../ui/screen.js";
import { shareLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { baseOptions } from "../../widgets/rules-picker.js";
import { SheetDraft } from "./draft.js";
import { EditedSheet } from "./sheet.js";
import { termsForm } from "./terms.js";

/** @import { Route, Screen } from "../../ui/screen.js" */

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function houseScreen({ query }) {
  /** The rules as they were opened or last kept. Only renaming those is no new set. */
  let origin = specFromQuery(query);
  let { name } = origin;
  /** The name of the kept rules that are being changed, if any. */
  let editing = query.get("editing") ?? "";
  const kept = new Task(houseRules);
  /** @type {Task<number | null>} */
  const par = new Task();
  /** @type {Task<string>} */
  const keeping = new Task();
  const draft = new SheetDraft(() => {
    const spec = sound();
    if (!keeping.pending) keeping.clear();
    if (spec) par.run(() => askSolved({ op: "par", rules: spec }, { solve: false }).catch(() => null));
    else par.clear();
    remember();
  });
  const sheet = new EditedSheet(draft);
  const sound = () => draft.view.value?.rules?.spec;

  // In the address, so that Back and a reload find the editor as it was.
  const remember = () => {
    if (!draft.state || !isStillOn(self)) return;
    const more = Object.entries({ editing, draft: sound() ? "" : JSON.stringify(draft.state.sheet) });
    const rest = new URLSearchParams(more.filter(([, text]) => text));
    setAddress(
      `house?${[specToQuery({ ...(sound() ?? draft.state.from), name }), `${rest}`].filter(Boolean).join("&")}`,
    );
  };
  /** The kept rules that Keep would take the place of. */
  const edited = (spec = sound()) =>
    kept.value?.find((own) =>
      editing ? own.name === editing : own.name === origin.name && spec && playAlike(own, spec),
    );
  const named = async () => (await ask({ op: "rules", rules: { ...(await draft.settled()), name } })).spec;
  const keep = async (asCopy = false) => {
    const spec = await named();
    if (!spec.name) {
      // Keep is always in reach, but the name that it asks for may be far up the page.
      redrawAndFocus("#keep input");
      throw new Refusal("empty_name");
    }
    await kept.run();
    const old = (kept.value ?? []).filter((own) => own.name === spec.name || (own === edited(spec) && !asCopy));
    for (const lost of old.filter((own) => !playAlike(own, spec))) {
      if (!(await confirmNamed("house.replace", lost))) return "";
    }
    await replaceHouseRules(old, spec);
    [origin, editing] = [spec, ""];
    remember();
    await kept.run();
    return spec.name;
  };
  const play = async () => {
    const spec = await named();
    // Changes that aren't kept must not be played under the name of the rules that are.
    const others = (kept.value ?? []).filter((own) => !playAlike(own, spec));
    const called = isHouse(spec) && spec.name ? freeName(spec.name, others) : "";
    if (isStillOn(self)) go(`setup?${specToQuery({ ...spec, name: called })}`);
    return "";
  };
  const forget = async (/** @type {RulesSpec} */ old) => {
    if (!(await confirmNamed("house.delete", old))) return;
    await keeping.run(() => replaceHouseRules([old], null).then(() => ""));
    kept.run();
  };
  const edit = (/** @type {RulesSpec} */ own) => {
    const before = [name, editing];
    [name, editing] = [own.name, own.name];
    draft.open(own, { onUndo: () => ([name, editing] = before) });
  };
  const keptRow = (/** @type {RulesSpec} */ own) => html`<li class="game-row" data-testid="kept-rules">
    <a href="#/setup?${specToQuery(own)}"><span class="game-line"><bdi>${own.name}</bdi>
      <small>${basedOn(own)}</small></span></a>
    ${iconButton("pencil", t("house.edit", own), () => edit(own), { testId: "edit-rules" })}
    ${iconButton("trash", t("house.delete", own), () => forget(own), { testId: "delete-rules" })}
  </li>`;
  const solve = () => par.run(async () => askSolved({ op: "par", rules: await draft.settled() }));
  const parLine = (/** @type {number | null} */ value) =>
    value === null
      ? html`<div class="with-button"><p class="note">${t("house.unsolved")}</p>${button(t("house.solve"), solve, { kind: "small", testId: "solve", disabled: par.pending })}</div>`
      : html`<p data-testid="par">${t("house.par", { par: decimal(value) })}</p>`;
  const start = () => {
    const { id } = draft.state?.from ?? origin;
    const options = BASE_IDS.includes(id) ? baseOptions() : [[id, t("house")], ...baseOptions()];
    const list = { label: t("house.base"), options, value: id, testId: "base" };
    return select(list, (chosen) => BASE_IDS.includes(chosen) && draft.open(base(chosen)));
  };
  const startOver = (/** @type {RulesSpec | undefined} */ spec) => {
    const { id } = draft.state.from;
    const disabled = !BASE_IDS.includes(id) || Boolean(spec && !isChanged(spec));
    return button(t("editor.startOver"), () => draft.open(base(id)), { kind: "small", testId: "start-over", disabled });
  };
  const rename = (/** @type {string} */ text) => {
    name = text;
    if (!keeping.pending) keeping.clear();
    remember();
  };
  const form = (/** @type {Editing} */ view) => {
    const [spec, old] = [sound(), edited()];
    const disabled = !spec;
    return html`<div class="editor-columns">
        <div>
          <div class="with-button"><p class="note">${t("editor.tapABox")}</p>${startOver(spec)}</div>
          ${sheet.draw(view)}
        </div>
        <div>
          ${termsForm(draft, view)} ${par.draw(parLine)}
        </div>
      </div>
      <div class="editor-bar in-reach">
        ${problem(view.fault ?? keeping.error, { spec: draft.words })}
        <p role="status">${keeping.value ? t("house.kept", { name: keeping.value }) : ""}</p>
        ${spec && isHouse(spec) && old && old.name !== name.trim() ? button(t("house.keepBoth"), () => keeping.run(() => keep(true)), { kind: "small", testId: "keep-both" }) : nothing}
        <div class="buttons even">
          ${iconButton("undo", t("pad.undo"), () => draft.undo(), { testId: "undo-edit", disabled: !draft.mayUndo })}
          <button class="button primary" form="keep" data-testid="keep-rules" ?disabled=${!spec || !isHouse(spec)}>${t("house.keep")}</button>
          ${button(t("received.play"), () => keeping.run(play), { testId: "play-rules", disabled })}
          ${button(t("share"), () => shareLink("house.share", async () => ask({ op: "house_link", rules: await named() })), { testId: "share-rules", disabled })}
        </div>
      </div>`;
  };

  draft.open(origin, { draft: draftIn(query) });
  /** @type {Screen} */
  const self = {
    title: () => t("house"),
    layout: () => "reading wide",
    draw: () => html`${kept.value?.length ? html`<section class="card"><h2>${t("house.yours")}</h2><ul class="rows">${kept.value.map(keptRow)}</ul></section>` : nothing}
      <section class="card">
        <div class="editor-columns">
          ${start()}
          <form id="keep" @submit=${keeping.onSubmit(() => keep())}>
            ${textField({ label: t("house.name"), value: name, testId: "rules-title", placeholder: t("house.example") }, rename)}
          </form>
        </div>
        ${draft.view.draw(form)}
      </section>`,
    drawn: keepFieldInSight,
  };
  return self;
}

/** The bar grows to say what is wrong, and must not cover the field in which that is being mended. */
function keepFieldInSight() {
  const [field, bar] = [
    document.querySelector(".editor-columns input:focus"),
    document.querySelector(".editor-bar:has(.problem)"),
  ];
  const covered = field && bar ? field.getBoundingClientRect().bottom - bar.getBoundingClientRect().top : 0;
  if (covered > 0) scrollBy(0, covered + 8);
}

/** @param {URLSearchParams} query */
function draftIn(query) {
  try {
    return JSON.parse(query.get("draft") ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {RulesSpec} spec
 */
function confirmNamed(key, { name }) {
  return confirmFirst({ title: () => t(key, { name }), body: () => t("house.gamesStay"), yes: () => t(`${key}.yes`) });
}
