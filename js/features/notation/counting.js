// Storing a pasted game as one of the player's own, so that it counts for their rank.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { reviewAndKeep } from "../../platform/reviews/background.js";
import { directory, me } from "../../platform/storage/directory.js";
import { storedRow } from "../../platform/storage/games.js";
import { nullIfDamaged } from "../../platform/storage/set-aside.js";
import { summaries } from "../../platform/storage/summaries.js";
import { changeThings } from "../../platform/storage/things.js";
import { announce } from "../../ui/announcer.js";
import { button, choices, linkButton, problem, remark } from "../../ui/controls.js";
import { dialog, openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";

/** So many recent games are looked at whatever their totals, which a correction may have changed. */
const LATEST = 10;

/**
 * Asks which seat is theirs.
 * @param {GameTextRequest} request
 * @param {GameText} game what it was read as
 */
export function openCounting(request, game) {
  const isHere = stillHere();
  const people = game.seats.filter(({ computer }) => !computer).map(({ seat }) => seat);
  /** @type {Task<CountedGame>} */
  const counting = new Task();
  let seat = game.mine ?? -1;

  const count = async () => {
    const similar = await similarRecords(game, seat);
    const counted = await ask({
      op: "count_game_text",
      ...request,
      me: me(),
      seat,
      similar,
      people: directory(),
      now: Date.now(),
    });
    if (!counted.thing) return counted;
    await changeThings([counted.thing]);
    if (counted.replaces.length) {
      await changeThings(
        counted.replaces.map((key) => ({ kind: "games", key, text: null })),
        "delete",
      );
      announce(t("paste.replaced"));
    }
    reviewAndKeep(counted.id, (await storedRow(counted.id)).record);
    if (isHere() && dialog === own) go(`review/${counted.id}`);
    return counted;
  };
  const choose = (/** @type {number} */ chosen) => {
    seat = chosen;
    counting.clear();
  };
  const body = () => {
    const { name } = me();
    const legend = name ? t("paste.whichSeat.named", { name }) : t("paste.whichSeat");
    const label = (/** @type {number} */ each) => playerName(game.seats[each]);
    const unranked = game.seats[seat]?.unranked;
    const known = counting.value?.thing === null ? counting.value.id : "";
    const start = () => counting.pending || counting.run(count);
    return html`<p>${t("paste.count.about")}</p>
      ${choices({ name: "my-seat", legend, values: people, label, value: seat }, choose)}
      <div role="status">${remark(unranked && t(`paste.unranked.${unranked}`), { testId: "unranked" })}
        ${remark(known && t("paste.alreadyHere"), { testId: "already-here", buttons: [linkButton(t("review"), `review/${known}`, { kind: "small" })] })}</div>
      ${counting.error ? problem(counting.error) : nothing}
      <div class="buttons">${button(t("paste.count.yes"), start, { kind: "primary", testId: "dialog-yes", disabled: seat < 0 || Boolean(unranked) })}</div>`;
  };
  openDialog(() => t("paste.count"), body);
  const own = dialog;
}

/**
 * The few that could hold the same play, so that Python needn't replay them all.
 * @param {GameText} game
 * @param {number} seat
 */
async function similarRecords({ fingerprint, seats }, seat) {
  const points = (/** @type {{total: number, headStart?: number}} */ { total, headStart = 0 }) => total - headStart;
  const alike = (await summaries("finished")).filter((game) => game.fingerprint === fingerprint);
  const similar = alike.filter(
    (game, age) => age < LATEST || game.players.some((each) => points(each) === points(seats[seat])),
  );
  const rows = await Promise.all(similar.map(({ id }) => storedRow(id).catch(nullIfDamaged)));
  return rows.flatMap((row) => row?.record ?? []);
}
