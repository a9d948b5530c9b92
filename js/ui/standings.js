import { html, nothing } from "lit-html";
import { dataTable, iconButton } from "./controls.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { leftLabel, personTag, playerName, seatTag } from "./players.js";

/**
 * Players by place. On a podium, the first three stand on steps.
 * @param {(Who & {total: number, place?: number, helped?: boolean, again?: boolean, after?: unknown, extras?: unknown})[]} players
 * @param {{podium?: boolean}} options
 */
export function standings(players, { podium = false } = {}) {
  /** @param {typeof players[0]} player */
  const row = (
    player,
  ) => html`<li class=${player.place === 1 ? "first" : ""} data-testid="standing" data-total=${player.total} .style=${`--place: ${player.place}`}>
    <span class="place" role="img" aria-label=${t("result.place", player)}>${player.place}</span>
    <span class="who">${podium ? seatTag(player) : personTag(player)}${player.place === 1 ? icon("crown") : nothing}${
      player.role === "own" && player.name ? html`<span class="bubble">${t("role.own")}</span>` : nothing
    }${
      player.again ? html`<span class="cost" data-testid="second-try">${t("game.secondTry")}</span>` : nothing
    }${player.cutShort ? html`<span class="note" aria-hidden="true" data-testid="left">${leftLabel(player)}</span>` : nothing}${player.extras}</span>
    <b>${player.total}</b>${player.after}
  </li>`;
  const ranked = players.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.total - a.total);
  return html`<ul class="standings ${podium ? "podium" : ""}">${ranked.map(row)}</ul>`;
}

/**
 * @param {(Parameters<typeof standings>[0][0] & {removable: string[]})[]} players
 * @param {(name: string, codes: string[]) => void} [onRemove]
 */
export function sameDiceRanking(players, onRemove) {
  const hasButtons = onRemove && players.some(({ removable }) => removable.length);
  const removeButton = (/** @type {typeof players[0]} */ player) => {
    const name = playerName(player);
    const remove = () => onRemove?.(name, player.removable);
    return player.removable.length
      ? iconButton("close", t("friends.removeRow", { name }), remove, { testId: "remove-row" })
      : html`<span class="icon-button"></span>`;
  };
  const rows = players.map((player) => ({ ...player, after: hasButtons ? removeButton(player) : nothing }));
  return html`<div data-testid="leaderboard">${standings(rows)}</div>`;
}

/** @param {HeadToHead[]} rivals */
export function headToHead(rivals) {
  const headings = ["against", "ahead", "level", "behind"].map((key) => t(`stats.${key}`));
  const rows = rivals.map((rival) => [personTag(rival), rival.ahead, rival.level, rival.behind]);
  return html`<h2>${t("stats.versus")}</h2><div data-testid="versus">${dataTable(t("stats.versus"), headings, rows)}</div>`;
}
