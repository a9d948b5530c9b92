// House rules that came in a link: what they change, to play or to keep.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { isChanged, isHouse, playAlike, specToQuery } from "../../platform/rule-sets.js";
import { houseRules, replaceHouseRules } from "../../platform/storage/house-rules.js";
import { button, linkButton, problem } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { invitedBy } from "../../ui/invited.js";
import { freeName, rulesName } from "../../ui/rules-names.js";
import { Task } from "../../ui/task.js";
import { differenceList } from "./differences.js";
import { sheetInFull } from "./screen.js";

/**
 * @param {RulesSpec} received
 * @returns {Promise<import("../../ui/screen.js").Screen>}
 */
export async function receivedRules(received) {
  const page = await ask({ op: "rules_page", rules: received });
  const kept = new Task(houseRules);
  await kept.run();
  const keeping = new Task();
  const mayKeep = received.name ? isHouse(received) : isChanged(received);
  const ownCopy = () => kept.value?.find((own) => playAlike(own, received));
  /** Other rules of that name stay as they are, and these get a number. */
  const spec = () => {
    const name = freeName(received.name || t("house"), kept.value ?? []);
    return ownCopy() ?? { ...received, name };
  };
  const keep = async () => {
    await kept.run();
    if (!ownCopy()) await replaceHouseRules([], spec());
    await kept.run();
  };
  const query = () => specToQuery(received.name || ownCopy() ? spec() : received);
  const status = () => {
    if (ownCopy()) return t("house.kept", spec());
    return received.name && spec().name !== received.name
      ? t("received.nameTaken", { ...spec(), taken: received.name })
      : "";
  };
  return {
    title: () => t("house"),
    draw: () => html`<section class="card" data-testid="received-rules">
      ${invitedBy(html`<bdi>${rulesName(received)}</bdi>`)}
      ${whatIsNew(page)} ${problem(keeping.error)}
      <p role="status" class="note">${status()}</p>
      <div class="buttons even in-reach">
        ${linkButton(t("received.play"), `setup?${query()}`, { kind: "primary", testId: "play-rules" })}
        ${mayKeep ? button(t("house.keep"), () => keeping.pending || keeping.run(keep), { testId: "keep-rules", disabled: Boolean(ownCopy()) }) : nothing}
      </div>
      <div class="buttons quiet">
        ${linkButton(t("way.pad"), `setup/pad?${query()}`, { kind: "plain", testId: "pad-rules" })}
        ${linkButton(t("setup.readRules"), `rules?${query()}`, { kind: "plain", testId: "read-rules" })}
        ${linkButton(t("received.edit"), `house?${query()}`, { kind: "plain", testId: "edit-rules" })}
      </div>
    </section>`,
  };
}

/** @param {RulesPage} page */
function whatIsNew(page) {
  if (page.differences) return differenceList(page);
  return page.base ? html`<p>${t(`rules.${page.base.spec.id}.about`)}</p>` : sheetInFull(page);
}
