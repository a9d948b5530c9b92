// IndexedDB, with memory behind it: what can't be written now is kept, read back, and written with the next change.

import { openDB } from "idb";
import { STORAGE_NAME } from "./names.js";
import { news } from "./news.js";

/** docs/formats.md says what each holds. */
const STORES = /** @type {const} */ ([
  "games",
  "unfinished",
  "finished",
  "houseRules",
  "tables",
  "puzzles",
  "replies",
  "dailies",
  "setAside",
]);
// Some browsers never answer when storage is blocked.
const OPEN_PATIENCE_MS = 10_000;

/** @typedef {typeof STORES[number]} Store */
/** @typedef {{store: Store, key: string, value?: unknown}} Change With no value, the key is deleted. */

/** @type {Map<string, Change>} */
const unwritten = new Map();
const slot = (/** @type {Store} */ store, /** @type {string} */ key) => `${store}/${key}`;
/** @type {ReturnType<typeof connect> | undefined} Opened on first use. */
let connection;

/** @returns {Promise<import("idb").IDBPDatabase | null>} */
async function connect() {
  try {
    const opening = openDB(STORAGE_NAME, 1, {
      upgrade(database) {
        for (const store of STORES) database.createObjectStore(store);
      },
      // A newer release in another tab wants to upgrade, or the player is clearing the site's data.
      blocking: async () => (await connection)?.close(),
    });
    const silence = new Promise((_, reject) => setTimeout(reject, OPEN_PATIENCE_MS));
    return await Promise.race([opening, silence]);
  } catch {
    news.trouble("blocked");
    return null;
  }
}

/**
 * Browsers close connections of their own accord, so a closed one gets a second try.
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 * @returns {Promise<T | undefined>} undefined if storage failed, of which the player has then been told
 */
async function attempt(work, mayReconnect = true) {
  connection ??= connect();
  const database = await connection;
  try {
    return database ? await work(database) : undefined;
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (mayReconnect && (name === "InvalidStateError" || name === "UnknownError")) {
      connection = connect();
      return attempt(work, false);
    }
    news.trouble(name === "QuotaExceededError" ? "full" : "blocked");
    return undefined;
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @returns {Promise<any>}
 */
export async function get(store, key) {
  const waiting = unwritten.get(slot(store, key));
  return waiting ? waiting.value : attempt((database) => database.get(store, key));
}

/**
 * @param {Store} store
 * @returns {Promise<Record<string, any>>}
 */
export async function entries(store) {
  const [keys, values] = (await attempt((database) => {
    const { store: objects, done } = database.transaction(store);
    return Promise.all([objects.getAllKeys(), objects.getAll(), done]);
  })) ?? [[], []];
  const found = new Map(keys.map((key, index) => [String(key), values[index]]));
  for (const change of unwritten.values()) {
    if (change.store !== store) continue;
    if (change.value === undefined) found.delete(change.key);
    else found.set(change.key, change.value);
  }
  return Object.fromEntries(found);
}

/**
 * @param {Store} store
 * @returns {Promise<any[]>}
 */
export async function values(store) {
  // Reading the keys is a second pass over the store, and only unwritten changes need them.
  if (!unwritten.size) {
    const stored = await attempt((database) => database.getAll(store));
    // A write may have failed during the read.
    if (!unwritten.size) return stored ?? [];
  }
  return Object.values(await entries(store));
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
export function put(store, key, value) {
  return write([{ store, key, value }]);
}

/** @type {(store: string, rows: Record<string, unknown>) => Change[]} */
export const changesTo = (store, rows) =>
  Object.entries(rows).map(([key, value]) => ({ store: /** @type {Store} */ (store), key, value }));

/**
 * Makes all the changes or none.
 * @param {Change[]} changes
 * @param {{store: Store, key: string, holds: (stored: any) => boolean}} [guard] checked in the same transaction
 * @returns {Promise<boolean>} false only if the guard didn't hold
 */
export async function write(changes, guard) {
  const waiting = guard && unwritten.get(slot(guard.store, guard.key));
  if (waiting && !guard.holds(waiting.value)) return false;
  const backlog = [...unwritten.values()];
  const outcome = await attempt((database) =>
    transact(database, [...backlog, ...changes], waiting ? undefined : guard),
  );
  if (outcome === undefined) {
    for (const change of changes) unwritten.set(slot(change.store, change.key), change);
  } else if (outcome) {
    for (const [key, change] of unwritten) if (backlog.includes(change)) unwritten.delete(key);
    if (!unwritten.size) news.trouble(null);
  }
  return outcome ?? true;
}

/**
 * @param {import("idb").IDBPDatabase} database
 * @param {Change[]} changes
 * @param {Parameters<typeof write>[1]} guard
 */
async function transact(database, changes, guard) {
  const transaction = database.transaction(STORES, "readwrite");
  const work = async () => {
    if (guard && !guard.holds(await transaction.objectStore(guard.store).get(guard.key))) return false;
    const requests = changes.map(async ({ store, key, value }) =>
      value === undefined ? transaction.objectStore(store).delete(key) : transaction.objectStore(store).put(value, key),
    );
    await Promise.all(requests);
    return true;
  };
  try {
    return (await Promise.all([work(), transaction.done]))[0];
  } catch (error) {
    // A request that throws, rather than fails, doesn't undo the others by itself.
    try {
      transaction.abort();
    } catch {
      // It has been undone already.
    }
    throw transaction.error ?? error;
  }
}
