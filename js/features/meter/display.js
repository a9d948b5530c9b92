// The meter on screen. Nothing here is announced: a screen reader finds each chance beside its player's total.

import { html, nothing } from "lit-html";
import { settings } from "../../platform/storage/settings.js";
import { winningChance } from "../../ui/advice.js";
import { problem, remark } from "../../ui/controls.js";
import { percent, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { seatColour, seatTag } from "../../ui/players.js";
import { openSetting } from "../../widgets/settings.js";

/** @typedef {Readonly<import("./meter.js").Meter>} Meter */

/**
 * One seat's bar and figure. They keep their room while there is no figure, so that nothing moves when it comes.
 * @param {Meter} meter
 * @param {number} seat
 */
export function gauge(meter, seat) {
  if (!meter.isOn) return nothing;
  const chance = meter.shown?.chances[seat] ?? null;
  const [written, spoken] =
    chance === null || !meter.shown
      ? [meter.shown || meter.fault ? "–" : "…", ""]
      : inWords(meter.shown.shown[seat], meter.shown.exact);
  return html`<span class="gauge ${meter.isBehind ? "behind" : ""}" .style=${`${seatColour(meter.turn.columns[seat])}; --chance: ${chance ?? 0}`}>
    <i></i><span aria-hidden="true" data-testid="chance-${seat + 1}">${written}</span>
    <span class="visually-hidden">${spoken}</span></span>`;
}

/**
 * As it is written and as it is spoken.
 * @param {number} chance
 * @param {boolean} exact
 */
function inWords(chance, exact) {
  const figure = winningChance(chance, exact, 0);
  if (figure.startsWith("<")) return [figure, t("meter.says.below")];
  if (figure.startsWith(">")) return [figure, t("meter.says.above")];
  return [figure, t(exact ? "meter.says.exact" : "meter.says.estimate", { percent: percent(chance) })];
}

/**
 * Where a game has no meter, only someone who has switched it on needs to be told why.
 * @param {Meter} meter
 * @param {boolean} labelled
 */
export function meterButton(meter, labelled) {
  const { columns, view } = meter.turn;
  const isOffered = meter.unavailable === null || (meter.unavailable && settings.meter === "on");
  if (!isOffered || columns.length < 2 || view.over) return nothing;
  const label = t(meter.fault ? "meter.failed" : "meter");
  const state = meter.fault ? "failed" : meter.isOn ? "on" : "";
  return html`<button type="button" class="meter-button ${labelled ? "quiet-button" : "icon-button"} ${state}" data-testid="meter"
    aria-label=${label} title=${label} aria-haspopup="dialog" @click=${() => openSetting("meter", "meter", "meter.about", () => allChances(meter))}>${icon("gauge")}${labelled ? t("meter") : nothing}</button>`;
}

/** @param {Meter} meter */
function allChances(meter) {
  const { view } = meter.turn;
  if (meter.unavailable) return remark(t(`meter.unavailable.${meter.unavailable}`), { testId: "meter-note" });
  if (!meter.isOn) return nothing;
  if (meter.waitsForSolve) return remark(t("meter.solving"), { testId: "meter-note" });
  if (meter.fault) return problem(meter.fault, { retry: () => meter.tryAgain(), spec: view.rules.spec });
  return html`<ul class="gauges">${view.players.map((player) => html`<li>${seatTag(player)}${gauge(meter, player.seat)}</li>`)}</ul>
    <p class="note" data-testid="meter-note">${t(meter.shown?.exact ? "meter.exact" : "meter.estimated")}</p>`;
}
