// What this device remembers of its links and pairs. Only Python looks inside.

import { hasCipher, makeKey } from "../../platform/mqtt/cipher.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import * as database from "../../platform/storage/database.js";
import { announceChange } from "../../platform/storage/events.js";
import { isStill } from "../../platform/storage/transaction.js";

const PLACE = /** @type {const} */ ({ store: "device", key: "sync" });

export async function storedBook() {
  const book = await database.get(PLACE.store, PLACE.key);
  return typeof book === "string" ? book : null;
}

/**
 * Refused if another tab has changed the book, since only one may sync.
 * @type {(book: string, before: string | null) => Promise<void>}
 */
export async function saveBook(book, before) {
  if (book === before) return;
  const guards = before === null ? [] : [{ ...PLACE, holds: isStill(before) }];
  if (!(await database.commit([{ ...PLACE, value: book }], guards))) throw new Refusal("sync_elsewhere");
  announceChange(PLACE.key);
}

export function newKey() {
  if (!hasCipher()) throw new Refusal("sync_insecure");
  return makeKey();
}

/** @param {SyncWish} wish for the next Meeting to carry out */
export async function noteWish(wish) {
  const book = await storedBook();
  await saveBook(await ask({ op: "sync_ask", book, wish, now: Date.now() }), book);
}

/** @param {string} text a code, or a link with any words around it */
export async function readLink(text) {
  return ask({ op: "sync_link", book: await storedBook(), text, now: Date.now() });
}

export async function storedPairs() {
  const book = await storedBook();
  // A device that has never synced needn't wait for Python.
  return book ? (await ask({ op: "sync_pairs", book })).pairs : [];
}

/** @param {string} id */
export async function endPair(id) {
  const book = await storedBook();
  await saveBook((await ask({ op: "sync_pairs", book, end: id })).book, book);
}
