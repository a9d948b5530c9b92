// The house rules on this device: their list, and keeping or deleting them.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { BASE_IDS, base, preset, specToQuery } from "../../platform/rule-sets.js";
import * as database from "../../platform/storage/database.js";
import { replaceRulesInSetups } from "../../platform/storage/setups.js";
import { changeThings } from "../../platform/storage/things.js";
import { upgradedRows } from "../../platform/storage/upgrading.js";
import { catalog } from "../../release.js";
import { iconButton } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { basedOn, rulesName } from "../../ui/rules-names.js";
import { followEdits } from "../../widgets/kept-rules.js";

/**
 * @param {KeptSheet[]} kept
 * @param {{onEdit: (sheet: KeptSheet) => unknown, onDelete: (sheet: KeptSheet) => unknown}} actions
 */
export function keptList(kept, { onEdit, onDelete }) {
  const item = (/** @type {KeptSheet} */ sheet) => {
    const name = rulesName(sheet.rules);
    const question = {
      title: () => t("house.delete", { name }),
      body: () => t("house.toTheBin", { days: catalog.daysInTheBin }),
      yes: () => t("house.delete.yes"),
    };
    const version = (/** @type {RulesSpec} */ rules) =>
      html`<button type="button" class="button plain" data-testid="older-version" @click=${() => onEdit({ ...sheet, rules: { ...rules, name: sheet.rules.name } })}>${rulesName(rules)}</button>`;
    return html`<li data-testid="kept-rules"><div class="game-row">
      <a href="#/setup?${specToQuery(sheet.rules)}"><span class="game-line"><bdi>${name}</bdi>
        <small>${basedOn(sheet.rules)}</small></span></a>
      ${iconButton("pencil", t("house.edit", { name }), () => onEdit(sheet), { testId: "edit-rules" })}
      ${iconButton("trash", t("house.delete", { name }), async () => (await confirmFirst(question)) && onDelete(sheet), { testId: "delete-rules" })}</div>
      ${sheet.older.length ? html`<details class="older-versions"><summary>${t("house.older")}</summary>${sheet.older.map(version)}</details>` : nothing}
    </li>`;
  };
  if (!kept.length) return nothing;
  return html`<section class="card"><h2>${t("house.yours")}</h2><ul class="rows">${kept.map(item)}</ul></section>`;
}

/**
 * @param {Omit<KeepRulesRequest, "kept" | "deleted" | "now">} request
 * @returns {Promise<{editing: string, openedAs: string} | null>} what they are kept as; null if the player would rather not change others
 */
export async function keepRules(request) {
  const deleted = (await database.keysOf("bin")).keys.flatMap((key) => /^houseRules\/(.*)/.exec(key)?.[1] ?? []);
  const keep = async () =>
    ask({ op: "keep_rules", ...request, kept: await upgradedRows("houseRules"), deleted, now: Date.now() });
  const { lost } = await keep();
  for (const rules of lost) {
    const question = {
      title: () => t("house.replace", { name: rulesName(rules) }),
      body: () => t("house.gamesStay"),
      yes: () => t("house.replace.yes"),
    };
    if (!(await confirmFirst(question))) return null;
  }
  // Asked again, so that this version comes after any that another tab has made meanwhile.
  const { thing, deletes, name, editing } = await keep();
  await changeThings([thing], "restore");
  await changeThings(deletes, "delete");
  await followEdits();
  return { editing, openedAs: name };
}

/** @param {KeptSheet} sheet whose base the remembered set-ups are left with */
export async function deleteRules({ things, rules }) {
  await changeThings(things, "delete");
  const rest = BASE_IDS.includes(rules.id) ? base(rules.id) : preset();
  replaceRulesInSetups((spec) => (specToQuery(spec) === specToQuery(rules) ? rest : spec));
}
