// What a set-up folds away. The fold's heading names whatever is switched on, so nothing hidden comes as a surprise.

import { html, nothing } from "lit-html";
import { changeSettings, settings } from "../../platform/storage/settings.js";
import { catalog } from "../../release.js";
import { checkbox } from "../../ui/controls.js";
import { lengthChoices } from "../../ui/evening.js";
import { handicapChoices, handicapLines } from "../../ui/handicaps.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { settingChoices } from "../../widgets/settings.js";

/** @param {Setup} setup */
export function offered({ players }) {
  return catalog.setupChoices[players.length - 1][players.filter(({ computer }) => computer).length];
}

/** @param {Setup} setup which is changed in place */
export function moreOptions(setup) {
  const players = setup.players.map(({ number, ...player }, seat) => ({ ...player, seat }));
  const hasRivals = players.length > 1;
  const hasMeter = offered(setup)[setup.sharedDice ? "meterOnSharedDice" : "meter"];
  const chosen = [
    hasRivals && setup.games && t("evening.games", { count: setup.games }),
    ...handicapLines(players),
    settings.coach !== "off" && t("setting.coach"),
    hasMeter && settings.meter === "on" && t("setup.withMeter"),
  ].filter(Boolean);
  return html`<details class="options" @toggle=${bringIntoSight}>
    <summary data-testid="more-options">
      <span>${t("setup.more")}<small class=${chosen.length ? "chosen" : ""}>${chosen.join(" · ") || t(hasRivals ? "setup.more.about" : "setting.coach")}</small></span>
      ${icon("next")}
    </summary>
    <div>
      ${hasRivals ? lengthChoices(setup.games ?? 0, (games) => (setup.games = games)) : nothing}
      ${handicapChoices(players, ({ seat }, handicap) => Object.assign(setup.players[seat], handicap))}
      ${setup.realDice ? settingChoices("padEntry") : nothing} ${settingChoices("coach")}
      ${hasMeter ? meterSwitch() : nothing}
    </div>
  </details>`;
}

/** During a game on a phone, the meter's button is an icon with no words, so a newcomer is offered it here. */
function meterSwitch() {
  const box = { label: t("setup.meter"), checked: settings.meter === "on", testId: "show-meter" };
  return checkbox(box, (on) => changeSettings({ meter: on ? "on" : "off" }));
}

/** @param {Event} event of the fold, which on a phone opens behind the Start button */
function bringIntoSight({ target }) {
  if (target instanceof HTMLDetailsElement && target.open) target.scrollIntoView();
}
