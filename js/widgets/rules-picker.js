import { html, nothing } from "lit-html";
import { BASE_IDS, base, isBuiltIn, isSpec, specToQuery } from "../platform/rule-sets.js";
import * as database from "../platform/storage/database.js";
import { settings } from "../platform/storage/settings.js";
import { allSummaries } from "../platform/storage/summaries.js";
import { likelyRules } from "../platform/well-known.js";
import { button, select } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { basedOn, listedName } from "../ui/rules-names.js";
import { rulesTiles } from "../ui/rules-tiles.js";
import { Task } from "../ui/task.js";
import { loadKeptRules } from "./kept-rules.js";
import { isShort, shortRules } from "./short-game.js";

/** Likely sets fill the list up to the least. The most holds for built-in sets, and again for house rules. */
const FEW = { least: 3, most: 4 };
const RECENT_GAMES = 50;

/** A list of the few rule sets that this person uses, and a button for all the rest. */
export class RulesPicker {
  /** @type {Task<RulesSpec[]>} Listed until Python has said which are in use. */
  #stored = new Task();
  /** @type {Task<KeptSheet[]>} */
  #kept = new Task();
  #played = new Task(playedRules);
  /** @type {Set<string>} A built-in set stays in the list once it has been chosen, as a way back. */
  #seen = new Set();
  /** What the short game's button leads back to. */
  #fullRules = settings.setup.rules;
  /** @type {() => unknown} Renewed at each drawing, so that an open dialog follows the screen. */
  #drawAll = () => nothing;
  #options;

  /** @param {{shortcut?: boolean, own?: boolean}} options whether it has a button for the short game, and house rules */
  constructor({ shortcut = true, own = true } = {}) {
    this.#options = { shortcut, own };
    if (own) this.#stored.run(storedRules);
  }

  /**
   * @param {RulesSpec} current listed even if it came from a link and isn't kept
   * @param {(spec: RulesSpec) => void} onChange
   */
  draw(current, onChange) {
    if (isBuiltIn(current)) this.#seen.add(current.id);
    const own = this.#options.own ? this.#ownRules(current) : [];
    this.#drawAll = () => allRules(own, current, onChange);
    const few = byQuery([...this.#fewBuiltIn(), ...this.#fewOf(own), current]);
    const options = [...few].map(([key, spec]) => [key, listedName(spec)]);
    const list = { label: t("rules"), options, value: specToQuery(current), testId: "rules-picker" };
    const openAll = () =>
      openDialog(
        () => t("picker.all"),
        () => this.#drawAll(),
      );
    return html`<div class="rules-picker">
      ${select(list, (key) => onChange(few.get(key) ?? current))}
      <button type="button" class="button small" data-testid="more-rules" aria-haspopup="dialog"
        aria-label=${t("picker.moreRules")} @click=${openAll}>${t("picker.more")}</button>
      ${this.#options.shortcut ? this.#shortcut(current, onChange) : nothing}
    </div>`;
  }

  /** @param {RulesSpec} current */
  #ownRules(current) {
    // A first game doesn't wait behind a request.
    const mayHaveLabels = Boolean(this.#stored.value?.length) || !isBuiltIn(current);
    const sheets = mayHaveLabels ? this.#kept.follow(current, () => loadKeptRules({ others: [current] })).value : [];
    return sheets?.map(({ rules }) => rules) ?? this.#stored.value ?? [];
  }

  #fewBuiltIn() {
    const lately = [settings.setup.rules, ...(this.#played.value?.values() ?? [])].filter(isBuiltIn);
    const used = new Set([settings.knownRules, ...lately.map(({ id }) => id)].filter((id) => BASE_IDS.includes(id)));
    const few = [...new Set([...used, ...likelyRules()])].slice(0, Math.min(Math.max(used.size, FEW.least), FEW.most));
    return [...few, ...this.#seen].map((id) => base(id));
  }

  /** @param {RulesSpec[]} own those that were played lately come first */
  #fewOf(own) {
    const kept = byQuery(own);
    const lately = [...(this.#played.value?.keys() ?? [])].flatMap((key) => kept.get(key) ?? []);
    return [...new Set([...lately, ...own])].slice(0, FEW.most);
  }

  /** @type {(current: RulesSpec, onChange: (spec: RulesSpec) => void) => unknown} */
  #shortcut(current, onChange) {
    if (!isShort(current)) this.#fullRules = current;
    const toggle = () => onChange(isShort(current) ? this.#fullRules : shortRules());
    return button(t(isShort(current) ? "rules.full" : "rules.short"), toggle, { kind: "plain", testId: "pick-short" });
  }
}

/** @type {(own: RulesSpec[], current: RulesSpec, onChange: (spec: RulesSpec) => void) => unknown} */
function allRules(own, current, onChange) {
  const tile = (/** @type {RulesSpec} */ spec) => ({
    spec,
    title: listedName(spec),
    line: isBuiltIn(spec) ? t(`rules.${spec.id}.short`) : basedOn(spec),
  });
  const choose = (/** @type {RulesSpec} */ spec) => {
    closeDialog();
    onChange(spec);
  };
  const group = (/** @type {string} */ heading, /** @type {RulesSpec[]} */ specs) =>
    specs.length ? html`<h3>${heading}</h3>${rulesTiles(specs.map(tile), current, choose)}` : nothing;
  const wellKnown = likelyRules().map((id) => base(id));
  const others = BASE_IDS.filter((id) => !likelyRules().includes(id)).map((id) => base(id));
  return [group(t("house"), own), group(t("picker.wellKnown"), wellKnown), group(t("picker.others"), others)];
}

const byQuery = (/** @type {RulesSpec[]} */ specs) => new Map(specs.map((spec) => [specToQuery(spec), spec]));

/** Newest first. Only recent games are looked at, so a set that was tried once drops out again. */
async function playedRules() {
  const recent = (await allSummaries()).sort((a, b) => b.updated - a.updated).slice(0, RECENT_GAMES);
  return byQuery(recent.map(({ rules }) => rules));
}

async function storedRules() {
  const rows = (await database.values("houseRules")).filter((row) => isSpec(row));
  return rows.map(({ id, switches, name, sheet }) => ({ id, switches, name, ...(sheet && { sheet }) }));
}
