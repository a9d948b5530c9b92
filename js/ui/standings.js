import { html, nothing } from "lit-html";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { leftLabel, personTag, seatTag } from "./players.js";

/**
 * Players by place. On a podium, the first three stand on steps.
 * @param {(Who & {total: number, place?: number, helped?: boolean, again?: boolean, after?: unknown, extras?: unknown})[]} players
 * @param {{podium?: boolean}} options
 */
export function standings(players, { podium = false } = {}) {
  /** @param {typeof players[0]} player */
  const row = (
    player,
  ) => html`<li class=${player.place === 1 ? "first" : ""} data-testid="standing" .style=${`--place: ${player.place}`}>
    <span class="place" role="img" aria-label=${t("result.place", player)}>${player.place}</span>
    <span class="who">${podium ? seatTag(player) : personTag(player)}${player.place === 1 ? icon("crown") : nothing}${
      player.again ? html`<span class="cost" data-testid="second-try">${t("game.secondTry")}</span>` : nothing
    }${player.cutShort ? html`<span class="note" aria-hidden="true" data-testid="left">${leftLabel(player)}</span>` : nothing}${player.extras}</span>
    <b>${player.total}</b>${player.after}
  </li>`;
  const ranked = players.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.total - a.total);
  return html`<ul class="standings ${podium ? "podium" : ""}">${ranked.map(row)}</ul>`;
}
