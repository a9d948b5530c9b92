// A newcomer is asked which rules they know. To play without answering is to skip it.

import { html, nothing } from "lit-html";
import { hasImported } from "../../platform/storage/backups.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { changeSettings, NONE_KNOWN, settings } from "../../platform/storage/settings.js";
import { hasGames } from "../../platform/storage/summaries.js";
import { button } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { knownRulesTiles } from "../../widgets/known-rules.js";

/** It needs no database, so the question doesn't flash up for someone who has played. */
const seemsNew = () =>
  !settings.knownRules && !settings.currentGame && !settings.chosen.includes("setup") && !hasImported();

export function rulesQuestion() {
  const played = new Task(async () => seemsNew() && hasGames()).rerunOn(onGamesChanged);
  const toPlay = () => redrawAndFocus('[data-testid="play"]');
  const skip = () => {
    changeSettings({ knownRules: NONE_KNOWN });
    toPlay();
  };
  return () =>
    seemsNew() && !played.value
      ? html`<section class="known-rules" data-testid="known-rules" aria-labelledby="known-rules">
        <div class="card-head">
          <h2 id="known-rules">${t("known")}</h2>
          ${button(t("known.skip"), skip, { kind: "plain", testId: "skip-known" })}
        </div>
        ${knownRulesTiles(undefined, toPlay)}
      </section>`
      : nothing;
}
