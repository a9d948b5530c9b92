// The home screen's list of live tables. It asks the brokers about them, unseen, and says how old its news is.

import { html, nothing } from "lit-html";
import { watchClock } from "../../platform/clock.js";
import { hasCipher } from "../../platform/mqtt/cipher.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { forgetTable, isDue, lastNews, myTables, unlistedTables } from "../../platform/storage/live-tables.js";
import { iconButton, problem } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redraw, redrawAndFocus } from "../../ui/draw.js";
import { ago, listed, t } from "../../ui/i18n.js";
import { rulesName } from "../../ui/rules-names.js";
import { onLeaving, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { showBadge } from "./badge.js";
import { Room } from "./room.js";

/** Each takes a connection to every broker. */
const MOST_ASKED_ABOUT = 12;

/** @param {LiveRow} row */
function stateOf({ summary: { phase, mine, myTurn, calls, awaited }, unsent }) {
  if (myTurn) return t("live.yourTurn");
  if (unsent) return t("live.openToSend");
  if (calls) return t(`live.calls.${calls}`);
  return phase === "playing" && mine
    ? t("live.turnOf", { name: awaited })
    : t(phase === "lobby" && mine ? "live.notStarted" : "live.endNotSeen");
}

export function myTablesCard() {
  /** @type {Map<string, Room>} They stay until the player leaves, since a table that has just ended has a last word to send. */
  const rooms = new Map();
  const isHere = stillHere();
  const roomOf = (/** @type {LiveRow} */ row) => {
    const room = rooms.get(row.id) ?? new Room(row, { quiet: true });
    rooms.set(row.id, room);
    return room;
  };
  const rows = new Task(async () => {
    const [mine, others] = await Promise.all([myTables(), unlistedTables()]);
    if (isHere() && hasCipher()) for (const row of [...mine, ...others].slice(0, MOST_ASKED_ABOUT)) roomOf(row);
    showBadge(mine);
    return mine;
  }).rerunOn(onGamesChanged);
  const forgetting = new Task();
  // The news grows older while the screen stays open.
  onLeaving(
    watchClock(
      () => `${rows.value?.map((row) => ago(lastNews(row)))}`,
      () => redraw(),
    ),
  );
  onLeaving(() => {
    for (const room of rooms.values()) room.close();
  });

  const forget = async (/** @type {LiveRow} */ row) => {
    const body = () =>
      t(row.summary.phase === "over" ? "live.forget.over" : "live.forget.about", { names: listed(row.summary.names) });
    if (!(await confirmFirst({ title: () => t("live.forget"), body, yes: () => t("live.forget") }))) return;
    const room = roomOf(row);
    const drop = async () => {
      rooms.delete(row.id);
      await room.close();
      await forgetTable(row.id);
    };
    await forgetting.run(() => room.forget().catch(drop));
    await rows.run();
    redrawAndFocus("h1");
  };
  const item = (/** @type {LiveRow} */ row) => {
    const { names, rules, phase } = row.summary;
    const facts = [rules && rulesName(rules), phase === "playing" && t("game.round", row.summary)].filter(Boolean);
    return html`<li class=${isDue(row) ? "due" : ""} data-testid="my-table">
      <a href="#/live/${row.code}"><span><bdi>${listed(names)}</bdi></span><b>${stateOf(row)}</b>
        <small>${facts.join(" · ")}</small>
        ${isDue(row) ? nothing : html`<small class="age">${t("live.lastNews", { when: ago(lastNews(row)) })}</small>`}</a>
      ${iconButton("close", t("live.forget"), () => forget(row), { testId: "forget" })}
    </li>`;
  };
  return () => {
    if (!rows.value?.length) return nothing;
    return html`<section class="my-tables" aria-labelledby="my-tables">
      <h2 id="my-tables">${t("live.myTables")}</h2>
      <ul>${rows.value.map(item)}</ul>
      ${problem(forgetting.error)}
    </section>`;
  };
}
