// The connection to IndexedDB. Browsers break and close it of their own accord, so no failure is taken as final.

import { openDB } from "idb";
import { catalog } from "../../release.js";
import { Refusal } from "../python/engine.js";
import { storageListener } from "./events.js";
import { STORAGE_NAME } from "./local.js";

// Some browsers never answer when storage is blocked. Once that has happened, later waits are short.
const OPENING_MS = { first: 10_000, later: 250 };

/** @typedef {import("idb").IDBPDatabase} Database */

/** @type {{opening: Promise<Database>, since: number} | undefined} */
let connection;
let waitMs = OPENING_MS.first;

/**
 * Rejects with the Refusal `storage_full` or `storage_blocked`.
 * @template T
 * @param {(database: Database) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withDatabase(work, mayTryAgain = true) {
  connection ??= { opening: open(), since: performance.now() };
  const used = connection;
  try {
    const database = await inTime(used.opening);
    if (database) return await work(database);
    if (performance.now() - used.since >= OPENING_MS.first) disconnect(used);
  } catch (error) {
    if (/** @type {Error} */ (error)?.name === "QuotaExceededError") throw new Refusal("storage_full");
    disconnect(used);
    if (mayTryAgain) return withDatabase(work, false);
  }
  throw new Refusal("storage_blocked");
}

async function open() {
  const database = await openDB(STORAGE_NAME, catalog.database.version, {
    upgrade(opened, from, _to, transaction) {
      for (const store of catalog.database.stores) {
        if (!opened.objectStoreNames.contains(store)) opened.createObjectStore(store);
      }
      // A failure aborts the upgrade, which the opening reports.
      if (from === 1) moveLiveTables(transaction).catch(() => {});
    },
    // A tab that is frozen doesn't hear that it should close its connection.
    blocked: () => storageListener.oldTab(true),
    // A newer release in another tab wants to upgrade, or the player is clearing the site's data.
    blocking: () => database.close(),
  });
  storageListener.oldTab(false);
  return database;
}

/**
 * Version 1 has them among the solutions.
 * @param {import("idb").IDBPTransaction<unknown, string[], "versionchange">} transaction
 */
async function moveLiveTables(transaction) {
  const [from, to] = [transaction.objectStore("tables"), transaction.objectStore("liveTables")];
  for (const key of await from.getAllKeys(IDBKeyRange.bound("live/", "live/\uffff"))) {
    await to.put(await from.get(key), String(key).slice("live/".length));
    await from.delete(key);
  }
}

/**
 * @param {Promise<Database>} opening
 * @returns {Promise<Database | null>}
 */
function inTime(opening) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      waitMs = OPENING_MS.later;
      resolve(null);
    }, waitMs);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {NonNullable<typeof connection>} used */
function disconnect(used) {
  if (connection === used) connection = undefined;
  used.opening.then((database) => database.close()).catch(() => {});
}
