// Handing live seats to another device. Each change is one transaction, so a seat is never lost or in two places.

import { makeKey, publicHalf, randomId } from "../../platform/mqtt/cipher.js";
import { ask } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { myTables, newRow, replaceTable, storedTable } from "../../platform/storage/live-tables.js";

const store = /** @type {const} */ ("device");
const [LEAVING, ARRIVED] = ["leaving/", "arrived/"];

/**
 * @param {unknown} row
 * @returns {row is LeavingSeat}
 */
const isLeaving = (row) => typeof Object(row).handover === "string" && typeof Object(row).row?.id === "string";

/** @param {string} [peer] the id of the device that they are on their way to */
export async function leavingSeats(peer) {
  return (await database.values(store)).filter(isLeaving).filter((seat) => !peer || seat.peer === peer);
}

/** @type {(peer: string, which: IndexJob["seats"]) => Promise<string[]>} The ids of their tables. */
export async function seatsFor(peer, which) {
  if (which === "none") return [];
  const rows = [...(await leavingSeats(peer)).map(({ row }) => row), ...(which === "all" ? await myTables() : [])];
  return [...new Set(rows.map(({ id }) => id))];
}

/** @type {(table: string, peer: string) => Promise<LeavingSeat | undefined>} */
export async function lockSeat(table, peer) {
  const [locked, row] = [(await leavingSeats(peer)).find(({ row }) => row.id === table), await storedTable(table)];
  if (locked || !row) return locked;
  const seat = { handover: randomId(), peer, row };
  const isLocked = await replaceTable(await asWatcher(row), row, { store, key: LEAVING + seat.handover, value: seat });
  // It fails if another tab has just played there.
  return isLocked ? seat : lockSeat(table, peer);
}

/** @type {(row: LiveRow) => Promise<LiveRow>} With no row at all, a tab that shows the table would save the seat again. */
async function asWatcher({ code }) {
  const key = await makeKey();
  return newRow(await ask({ op: "live_open", code, key: publicHalf(key), now: Date.now() }), key);
}

/**
 * One that comes twice is not stored again, since it may have been played or handed on meanwhile.
 * @param {LeavingSeat} seat
 */
export async function takeSeat({ handover, row }) {
  const key = ARRIVED + handover;
  return Boolean(await database.get(store, key)) || place(row, { store, key, value: true });
}

/** @type {(handovers: string[], takenBack: string[]) => Promise<void>} */
export async function settleSeats(handovers, takenBack) {
  for (const { handover, row } of (await leavingSeats()).filter((seat) => handovers.includes(seat.handover))) {
    const unlock = { store, key: LEAVING + handover };
    if (!takenBack.includes(handover) || !(await place(row, unlock))) await database.commit([unlock]);
  }
}

/** @type {(row: LiveRow, along: RowChange) => Promise<boolean>} False if this device has a seat at that table. */
async function place(row, along) {
  const held = await storedTable(row.id);
  if (!(await ask({ op: "sync_takes_seat", offered: row, held: held ?? null }))) return false;
  return (await replaceTable(row, held, along)) || place(row, along);
}
