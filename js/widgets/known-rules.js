// "Which one do you know?": the well-known rule sets by where people met them. The answer becomes the usual rules.

import { html } from "lit-html";
import { base } from "../platform/rule-sets.js";
import { usualRulesId } from "../platform/storage/settings.js";
import { useKnownRules } from "../platform/storage/setups.js";
import { likelyRules } from "../platform/well-known.js";
import { announce } from "../ui/announcer.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { listedName } from "../ui/rules-names.js";
import { rulesTiles } from "../ui/rules-tiles.js";

/**
 * @param {RulesSpec | undefined} current
 * @param {() => void} onChosen
 */
export function knownRulesTiles(current, onChosen) {
  const tiles = likelyRules().map((id) => ({ spec: base(id), title: t(`known.${id}`), line: t(`known.${id}.as`) }));
  return rulesTiles(tiles, current, (spec) => {
    useKnownRules(spec.id);
    onChosen();
    announce(t("known.chosen", { rules: listedName(spec) }));
  });
}

/** @returns {Promise<boolean>} whether one was chosen */
export function askKnownRules() {
  const body = () =>
    html`<p class="note">${t("known.about")}</p> ${knownRulesTiles(base(usualRulesId()), () => closeDialog(true))}`;
  return openDialog(() => t("known"), body);
}
