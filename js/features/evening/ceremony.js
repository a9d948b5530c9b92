// Everyone's award for a game or for several, and the button that shares them with the podium.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { boxName } from "../../ui/box-words.js";
import { formatDate, t } from "../../ui/i18n.js";
import { playerName, seatTag } from "../../ui/players.js";
import { Task } from "../../ui/task.js";
import { SharedPicture } from "./sharing.js";

/** @typedef {Who & {key?: string, total: number, place?: number, helped?: boolean, headStart?: number, note?: string}} Ranked */

/**
 * @typedef {object} Occasion
 * @property {string[]} records of the games, in the order played
 * @property {string[][]} [keys] who had each seat of each game
 * @property {string} title such as who won
 * @property {string} about the rules, or the number of games
 * @property {Ranked[]} ranked in any order; a `note`, such as "2 wins", stands under the total in the picture
 */

export class Ceremony {
  /** @type {Task<Awards>} */
  #given = new Task();
  #picture = new SharedPicture();

  /** @param {Occasion} occasion */
  draw({ records, keys, title, about, ranked }) {
    // A view that was stored is drawn before its record has been read.
    const given = this.#given;
    if (records.every(Boolean)) given.follow([records, keys], () => ask({ op: "awards", records, keys }));
    // The standings are whole without awards.
    if (given.error) return nothing;
    const players = ranked.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.total - a.total);
    const awardOf = (/** @type {Ranked} */ player) => inWords(findAward(given.value?.awards ?? [], player));
    if (given.value) {
      const rows = players.map((player) => pictureRow(player, awardOf(player)));
      const subtitle = `${about} · ${formatDate(given.value.date)}`;
      this.#picture.prepare({ title, subtitle, rows, footer: `${t("app.name")}  ${t("app.otherName")}` });
    }
    // Each card is there before its words, so that the buttons below don't jump.
    const card = (/** @type {Ranked} */ player) => {
      const award = awardOf(player);
      if (given.value && !award) return nothing;
      return html`<li data-testid=${award ? "award" : nothing}>${players.length > 1 ? seatTag(player) : nothing}
        <b>${award?.title}</b> <small>${award?.text}</small></li>`;
    };
    return html`<div class="awards" data-testid="awards">
      <div class="awards-head"><h3>${t("awards")}</h3>${this.#picture.button()}</div>
      <ul>${players.map(card)}</ul>
    </div>`;
  }

  close() {
    this.#picture.close();
  }
}

/**
 * By how they last sat, since an evening has keys of its own.
 * @type {(awards: Award[], who: Ranked) => Award | undefined}
 */
const findAward = (awards, { name, computer, seat, role }) =>
  awards.find(({ player }) => !role && player.seat === seat && player.name === name && player.computer === computer);

/** @param {Award} [award] */
function inWords(award) {
  if (!award) return undefined;
  const { kind, title, count, box } = award;
  const blanks = { count, points: box?.points, box: box && boxName(box.rules, box.id) };
  return { title: t(`award.${title}`, blanks), text: t(`award.${kind}.for`, blanks) };
}

/**
 * @param {Ranked} player
 * @param {ReturnType<typeof inWords>} award
 * @returns {import("./picture.js").Row}
 */
function pictureRow(player, award) {
  const note = player.note ?? (player.cutShort ? t("left") : player.helped ? t("picture.helped") : "");
  const { total, place = 1 } = player;
  const name = playerName(player) + (player.headStart ? ` (+${player.headStart})` : "");
  return { name, who: player, place, total, note, award };
}
