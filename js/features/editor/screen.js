// The editor of house rules, under the list of those that are kept.

import { html, nothing } from "lit-html";
import { ask, Refusal } from "../../platform/python/engine.js";
import { BASE_IDS, base, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { usualRulesId } from "../../platform/storage/settings.js";
import { upgradedRows } from "../../platform/storage/upgrading.js";
import { button, iconButton, problem, select, textField } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { decimal, t } from "../../ui/i18n.js";
import { listedName } from "../../ui/rules-names.js";
import { go, setAddress, stillHere } from "../../ui/screen.js";
import { shareLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { loadKeptRules } from "../../widgets/kept-rules.js";
import { SheetDraft } from "./draft.js";
import { termsForm } from "./forms.js";
import { deleteRules, keepRules, keptList } from "./kept-rules.js";
import { EditedSheet } from "./sheet.js";

/** @type {ScreenForRoute} */
export function houseScreen({ query }) {
  const isHere = stillHere();
  const opened = specFromQuery(query, base(usualRulesId()));
  const kept = new Task(() => loadKeptRules()).rerunOn(onGamesChanged);
  /** @type {Task<number | null | undefined>} Null until the rules are solved. */
  const par = new Task();
  /** @type {Task<string | void>} What a button is doing; after Keep, the name that was kept. */
  const action = new Task();
  const clearOutcome = () => action.pending || action.clear();
  const draft = new SheetDraft(opened.name, query.get("editing") ?? "", clearOutcome);
  const sheet = new EditedSheet(draft);

  const reloadKept = () => Promise.all([kept.run(), draft.refresh()]);
  const keep = async (/** @type {boolean} */ asCopy) => {
    try {
      const source = await keepRules({ rules: await draft.settled(), ...draft.source, asCopy });
      if (source) draft.source = source;
      await reloadKept();
      return source?.openedAs;
    } catch (error) {
      // Keep is always in reach, but the name that it asks for may be far up the page.
      if (error instanceof Refusal && error.code === "empty_name") redrawAndFocus("#keep input");
      kept.run();
      throw error;
    }
  };
  const remove = (/** @type {KeptSheet} */ sheet) => action.run(() => deleteRules(sheet).finally(reloadKept));
  const play = async () => {
    const rules = await draft.settled();
    const spec = await ask({ op: "rules_to_play", rules });
    if (isHere()) go(`setup?${specToQuery(spec)}`);
  };
  const share = () =>
    shareLink("house.share", async () =>
      ask({ op: "house_link", rules: await draft.settled(), kept: await upgradedRows("houseRules") }),
    );
  const rename = (/** @type {string} */ name) => {
    draft.name = name;
    clearOutcome();
  };
  const knownPar = async (/** @type {RulesSpec | null} */ rules) =>
    rules ? askSolved({ op: "par", rules }, { solve: false }).catch(() => null) : undefined;
  const solve = () => par.run(async () => askSolved({ op: "par", rules: await draft.settled() }));
  const parLine = (/** @type {number | null | undefined} */ value) =>
    typeof value === "number"
      ? html`<p data-testid="par">${t("house.par", { par: decimal(value) })}</p>`
      : html`<div class="with-button"><p class="note">${t("house.unsolved")}</p>${button(t("house.solve"), solve, { kind: "small", testId: "solve", disabled: par.pending })}</div>`;
  const baseChoice = () => {
    const { id } = draft.state?.from ?? opened;
    const options = BASE_IDS.map((each) => [each, listedName(base(each))]);
    if (!BASE_IDS.includes(id)) options.unshift([id, t("house")]);
    const list = { label: t("house.base"), options, value: id, testId: "base" };
    return select(list, (chosen) => BASE_IDS.includes(chosen) && draft.open(base(chosen)));
  };
  const form = (/** @type {Editing} */ view) => {
    const { spec, replaces } = view;
    const startOver = () => draft.open(base(draft.state.from.id));
    return html`<div class="editor-columns">
        <div>
          <div class="with-button"><p class="note">${t("editor.tapABox")}</p>
            ${button(t("editor.startOver"), startOver, { kind: "small", testId: "start-over", disabled: !view.mayStartOver })}</div>
          ${sheet.draw(view)}
        </div>
        <div>${termsForm(draft, view)} ${par.follow(spec, () => knownPar(spec)).draw(parLine)}</div>
      </div>
      <div class="editor-bar in-reach">
        ${problem(view.fault ?? action.error, { spec: draft.boxNames })}
        <p role="status">${action.value ? t("house.kept", { name: action.value }) : ""}</p>
        ${replaces && replaces !== draft.name.trim() ? button(t("house.keepBoth"), () => action.run(() => keep(true)), { kind: "small", testId: "keep-both" }) : nothing}
        <div class="buttons even">
          ${iconButton("undo", t("pad.undo"), () => draft.undo(), { testId: "undo-edit", disabled: !draft.mayUndo })}
          <button class="button primary" form="keep" data-testid="keep-rules" ?disabled=${!view.mayKeep}>${t("house.keep")}</button>
          ${button(t("received.play"), () => action.run(play), { testId: "play-rules", disabled: !spec })}
          ${button(t("share"), share, { testId: "share-rules", disabled: !spec })}
        </div>
      </div>`;
  };

  draft.open(opened, { draft: draftIn(query) });
  return {
    title: () => t("house"),
    layout: () => "reading wide",
    draw: () => html`${keptList(kept.value ?? [], { onEdit: (row) => draft.edit(row), onDelete: remove })}
      <section class="card">
        <div class="editor-columns">
          ${baseChoice()}
          <form id="keep" @submit=${action.onSubmit(() => keep(false))}>
            ${textField({ label: t("house.name"), value: draft.name, testId: "rules-title", placeholder: t("house.example") }, rename)}
          </form>
        </div>
        ${draft.view.draw(form)}
      </section>`,
    drawn() {
      if (draft.view.value) setAddress(addressOf(draft, draft.view.value.spec));
      keepFieldInSight();
    },
  };
}

/** The bar grows to say what is wrong, and must not cover the field in which that is being mended. */
function keepFieldInSight() {
  const field = document.querySelector(".editor-columns input:focus");
  const bar = document.querySelector(".editor-bar:has(.problem)");
  const covered = field && bar ? field.getBoundingClientRect().bottom - bar.getBoundingClientRect().top : 0;
  if (covered > 0) scrollBy(0, covered + 8);
}

/**
 * The editor's state is in its address, so that Back and a reload find it as it was.
 * @param {SheetDraft} draft
 * @param {RulesSpec | null} spec null while the draft makes no sense, which then goes in whole
 */
function addressOf({ name, source, state }, spec) {
  const query = new URLSearchParams(specToQuery({ ...(spec ?? state.from), name }));
  if (source.editing) query.set("editing", source.editing);
  if (!spec) query.set("draft", JSON.stringify(state.sheet));
  return `house?${query}`;
}

/** @param {URLSearchParams} query */
function draftIn(query) {
  try {
    return JSON.parse(query.get("draft") ?? "null");
  } catch {
    return null;
  }
}
