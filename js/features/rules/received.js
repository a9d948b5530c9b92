// House rules that came in a link: what they change, to play or to keep.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { specToQuery } from "../../platform/rule-sets.js";
import * as database from "../../platform/storage/database.js";
import { changeThings } from "../../platform/storage/things.js";
import { upgradedRows } from "../../platform/storage/upgrading.js";
import { button, linkButton, problem } from "../../ui/controls.js";
import { language, t } from "../../ui/i18n.js";
import { invitedBy } from "../../ui/invited.js";
import { rulesName } from "../../ui/rules-names.js";
import { Task } from "../../ui/task.js";
import { followEdits, loadKeptRules } from "../../widgets/kept-rules.js";
import { differenceList, paragraph, sheetInFull } from "./explanation.js";

/**
 * @param {HouseLink} link
 * @returns {Promise<() => AppScreen>}
 */
export async function receivedRules({ rules, code }) {
  const receive = async () => {
    await loadKeptRules({ others: [rules] });
    const kept = await upgradedRows("houseRules");
    const bin = await database.values("bin");
    return ask({ op: "receive_rules", code, kept, bin, unnamed: t("house"), now: Date.now() });
  };
  const page = await ask({ op: "rules_page", rules });
  /** @type {Task<ReceivedRules>} */
  const received = new Task();
  const keeping = new Task();
  const keep = async () => {
    // Asked again, since another tab may have kept rules meanwhile.
    const { toKeep } = await receive();
    if (toKeep) await changeThings([toKeep], "restore");
    await followEdits();
    await received.run();
  };
  const actions = (/** @type {ReceivedRules} */ { toPlay, mayKeep, toKeep, status, other }) => {
    const query = specToQuery(toPlay);
    return html`<p role="status" class="note">${other ? t(`received.${status}`, { name: rulesName(other), label: rulesName(rules) }) : ""}</p>
      <div class="buttons even in-reach">
        ${linkButton(t("received.play"), `setup?${query}`, { kind: "primary", testId: "play-rules" })}
        ${mayKeep ? button(t("house.keep"), () => keeping.pending || keeping.run(keep), { testId: "keep-rules", disabled: !toKeep }) : nothing}
      </div>
      <div class="buttons quiet">
        ${linkButton(t("way.pad"), `setup/pad?${query}`, { kind: "plain", testId: "pad-rules" })}
        ${linkButton(t("setup.readRules"), `rules?${query}`, { kind: "plain", testId: "read-rules" })}
        ${linkButton(t("received.edit"), `house?${query}`, { kind: "plain", testId: "edit-rules" })}
      </div>`;
  };
  return () => ({
    title: () => t("house"),
    draw: () => html`<section class="card" data-testid="received-rules">
      ${invitedBy(html`<bdi>${rulesName(rules)}</bdi>`)}
      ${whatIsNew(page)} ${problem(keeping.error)} ${received.follow(language(), receive).draw(actions)}
    </section>`,
  });
}

/** @param {RulesPage} page */
function whatIsNew(page) {
  if (page.differences.length) return differenceList(page);
  return page.about ? paragraph(page.about) : sheetInFull(page);
}
