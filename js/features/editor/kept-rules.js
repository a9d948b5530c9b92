// The house rules on this device: their list, and replacing or deleting them.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { houseRuleRows, replaceHouseRules } from "../../platform/storage/house-rules.js";
import { iconButton } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { basedOn } from "../../ui/rules-names.js";

/**
 * @param {HouseRulesRow[]} kept
 * @param {{onEdit: (row: HouseRulesRow) => unknown, onDelete: (row: HouseRulesRow) => unknown}} actions
 */
export function keptList(kept, { onEdit, onDelete }) {
  const item = (/** @type {HouseRulesRow} */ row) => html`<li class="game-row" data-testid="kept-rules">
    <a href="#/setup?${specToQuery(row)}"><span class="game-line"><bdi>${row.name}</bdi>
      <small>${basedOn(row)}</small></span></a>
    ${iconButton("pencil", t("house.edit", row), () => onEdit(row), { testId: "edit-rules" })}
    ${iconButton("trash", t("house.delete", row), async () => (await confirmLoss("house.delete", row.name)) && onDelete(row), { testId: "delete-rules" })}
  </li>`;
  if (!kept.length) return nothing;
  return html`<section class="card"><h2>${t("house.yours")}</h2><ul class="rows">${kept.map(item)}</ul></section>`;
}

/**
 * @param {Omit<KeepRulesRequest, "kept" | "now">} request
 * @returns {Promise<string>} the name that they are kept under; empty if the player would rather not lose others
 */
export async function keepRules(request) {
  const kept = await houseRuleRows();
  const { row, replaced, lost } = await ask({ op: "keep_rules", ...request, kept, now: Date.now() });
  for (const name of lost) if (!(await confirmLoss("house.replace", name))) return "";
  const old = kept.filter(({ name }) => replaced.includes(name));
  await replaceHouseRules(old, row);
  return row.name;
}

/** @type {(key: string, name: string) => Promise<boolean>} */
const confirmLoss = (key, name) =>
  confirmFirst({ title: () => t(key, { name }), body: () => t("house.gamesStay"), yes: () => t(`${key}.yes`) });
