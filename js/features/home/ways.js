// The ways to play: first those that are one tap from a roll, then those that need a set-up.

import { html, nothing } from "lit-html";
import { startGame } from "../../game/screen.js";
import { me, withPresentNames } from "../../platform/storage/directory.js";
import { settings } from "../../platform/storage/settings.js";
import { wayOf } from "../../platform/storage/setups.js";
import { listed, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { shortRules } from "../../widgets/short-game.js";

/** @type {[route: string, name: string, icon: IconName][]} */
const WITH_SETUP = [
  ["setup/computer", "computer", "computer"],
  ["setup/together", "together", "friends"],
  ["live/new", "live", "globe"],
  ["setup/pad", "pad", "sheet"],
];

const plus = (/** @type {Seat} */ { headStart }) => (headStart ? ` +${headStart}` : "");

/** @param {boolean} leads whether the first of them is the screen's main button */
export function ways(leads) {
  const { setup } = settings;
  const wasAlone = wayOf(setup) === "alone";
  const alone = { rules: setup.rules, players: [me()] };
  const again = wasAlone ? alone : { ...setup, players: withPresentNames(setup.players) };
  const rules = html`<bdi>${rulesName(setup.rules)}</bdi>`;
  const named = again.players.map((player, seat) => playerName({ ...player, seat }) + plus(player));
  const names = wasAlone ? "" : ` · ${listed(named)}`;
  /** @type {(testId: string, picture: IconName, label: string, note: unknown, game: Setup) => unknown} */
  const starter = (testId, picture, label, note, game) =>
    html`<button class="button way wide ${leads && testId === "play" ? "gold" : "on-felt"}" data-testid=${testId}
      @click=${() => startGame(game, { roll: true })}>${icon(picture)}<span>${label}<small>${note}</small></span></button>`;
  const short = starter("play-short", "gauge", t("rules.short"), t("home.short") + names, {
    ...again,
    rules: shortRules(),
  });
  return html`<section class="ways" aria-labelledby="ways">
    <div class="ways-head">
      <h2 id="ways">${t("home.ways")}</h2>
      <a data-testid="to-rules" href="#/rules">${icon("book")}${t("home.howToPlay")}</a>
    </div>
    ${wasAlone ? nothing : [starter("play", "again", t("home.again"), [rules, names], again), short]}
    <div class="alone">
      ${starter(wasAlone ? "play" : "play-alone", "person", t("way.alone"), rules, alone)}
      <a class="button on-felt" data-testid="to-setup" href="#/setup/alone">${t("home.setup")}</a>
    </div>
    ${wasAlone ? short : nothing}
    ${WITH_SETUP.map(([route, name, picture]) => html`<a class="button way on-felt" data-testid="to-${name}" href="#/${route}">${icon(picture)}<span>${t(`way.${name}`)}</span></a>`)}
  </section>`;
}
