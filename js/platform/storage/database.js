// Reading and writing, with memory behind it: a move that can't be saved now is kept, read back, and saved later.

import { Refusal } from "../python/engine.js";
import { Queue } from "../queue.js";
import { attempt } from "./connection.js";
import { announceChange, news } from "./events.js";
import { slot, transact } from "./transaction.js";

/** @import { Change, Guard, Store, Write } from "./transaction.js" */

/**
 * Each store's rows, by key.
 * @template {Store} S
 * @typedef {{[Name in S]: Record<string, Stores[Name]>}} Rows
 */

const RETRY_MS = 5000;
// Values taken in by one task: thousands at once would stall the page.
const PIECE = 400;

/** @type {Write[]} Each keeps its guards, since another tab may write before this one can. */
let backlog = [];
/** @type {Map<string, Change>} What the backlog would leave, by slot. */
const unwritten = new Map();
/** This tab's writes go one at a time, and its reads follow them. */
const writes = new Queue();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * Rejects if storage can't be read, which is not the same as having nothing.
 * @template {Store} S
 * @param {S} store
 * @param {string} key
 * @returns {Promise<Stores[S] | undefined>}
 */
export async function get(store, key) {
  await writes.idle;
  const place = { store, key };
  return unwritten.has(slot(place)) ? unwrittenAt(place) : read((database) => database.get(store, key));
}

/**
 * Several stores at one moment. With a `fault`, they hold only what is in memory.
 * @template {Store} S
 * @param {S[]} names
 * @returns {Promise<{stores: Rows<S>, fault?: unknown}>}
 */
export async function snapshot(...names) {
  await writes.idle;
  let fault;
  const found = await read(async (database) => {
    const transaction = database.transaction(names);
    const stores = names.map((name) => transaction.objectStore(name));
    const reads = stores.map(async (objects) => Promise.all([objects.getAllKeys(), objects.getAll()]));
    return (await Promise.all([Promise.all(reads), transaction.done]))[0];
  }).catch((error) => {
    fault = error;
  });
  const stores = names.map((name, index) => {
    const [keys, stored] = found?.[index] ?? [[], []];
    const rows = new Map(keys.map((key, row) => [String(key), stored[row]]));
    for (const { store, key, value } of unwritten.values()) {
      if (store === name && value === undefined) rows.delete(key);
      else if (store === name) rows.set(key, value);
    }
    return [name, Object.assign(Object.create(null), Object.fromEntries(rows))];
  });
  return { stores: Object.fromEntries(stores), fault };
}

/**
 * @template {Store} S
 * @param {S} store
 * @returns {Promise<Record<string, Stores[S]>>}
 */
export async function entries(store) {
  return (await snapshot(store)).stores[store];
}

/**
 * @template {Store} S
 * @param {S} store
 * @returns {Promise<Stores[S][]>}
 */
export async function values(store) {
  await writes.idle;
  if (!unwritten.size) {
    const stored = await read((database) => inPieces(database, store)).catch(() => []);
    // A write may have failed during the read.
    if (!unwritten.size) return stored;
  }
  return Object.values(await entries(store));
}

/**
 * @param {import("./connection.js").Database} database
 * @param {Store} name
 */
async function inPieces(database, name) {
  const { store, done } = database.transaction(name);
  const readAll = async () => {
    const firsts = (await store.getAllKeys()).filter((_, index) => index % PIECE === 0);
    return (await Promise.all(firsts.map((first) => store.getAll(IDBKeyRange.lowerBound(first), PIECE)))).flat();
  };
  return (await Promise.all([readAll(), done]))[0];
}

/**
 * @template {Store} S
 * @param {S} store
 * @param {string} prefix of the keys
 * @returns {Promise<Stores[S][]>}
 */
export async function startingWith(store, prefix) {
  await writes.idle;
  if (!unwritten.size) {
    return read((database) => database.getAll(store, IDBKeyRange.bound(prefix, `${prefix}\uffff`))).catch(() => []);
  }
  return Object.entries(await entries(store)).flatMap(([key, value]) => (key.startsWith(prefix) ? [value] : []));
}

/** @param {Store} store */
export function count(store) {
  return read((database) => database.count(store)).catch(() => 0);
}

/**
 * For play, which must go on: what can't be written waits in memory, and the player is warned.
 * @param {Change[]} changes
 * @param {Guard[]} guards
 * @param {Change} [rescue] made instead, if the write has to wait and then finds that a guard no longer holds
 * @returns {Promise<boolean>} false if a guard didn't hold
 */
export function write(changes, guards = [], rescue = undefined) {
  return writes.run(() =>
    store({ changes, guards }).catch((error) => {
      if (!guards.every((guard) => passesInMemory(guard, guard.holds))) return false;
      backlog.push({ changes, guards, rescue });
      for (const change of changes) if (passesInMemory(change, change.onlyIf)) unwritten.set(slot(change), change);
      warn(error);
      return true;
    }),
  );
}

/**
 * For whatever is reported as done: it is written now, or refused whole with `storage_full` or `storage_blocked`.
 * @param {Change[]} changes
 * @param {Guard[]} guards
 * @returns {Promise<boolean>} false if a guard didn't hold
 */
export function commit(changes, guards = []) {
  return writes.run(() => store({ changes, guards }));
}

export function saveBacklog() {
  writes.run(async () => backlog.length && store({ changes: [], guards: [] })).catch(warn);
}

/** @type {<S extends Store>(place: {store: S, key: string}) => Stores[S] | undefined} */
const unwrittenAt = (place) => /** @type {never} */ (unwritten.get(slot(place))?.value);

/**
 * What isn't in memory can't be read just now, and is tested when the backlog is written.
 * @param {Change | Guard} place
 * @param {(stored: never) => boolean} [test]
 */
function passesInMemory(place, test) {
  return !test || !unwritten.has(slot(place)) || test(/** @type {never} */ (unwrittenAt(place)));
}

/** @param {Write} own */
async function store(own) {
  let held;
  try {
    held = await attempt((database) => transact(database, [...backlog, own]));
  } catch (error) {
    // What is stuck must not hold up what has nothing to do with it, such as a deletion that would make room.
    const isApart = own.changes.length && ![...own.changes, ...own.guards].some((each) => unwritten.has(slot(each)));
    if (!backlog.length || !isApart) throw error;
    return (await attempt((database) => transact(database, [own])))[0];
  }
  if (backlog.some(({ rescue }, index) => rescue && !held[index])) news.setAside("unsaved");
  if (backlog.length) announceChange();
  backlog = [];
  unwritten.clear();
  news.trouble(null);
  return held[held.length - 1];
}

/**
 * @template T
 * @param {(database: import("./connection.js").Database) => Promise<T>} work
 */
async function read(work) {
  try {
    const found = await attempt(work);
    if (!backlog.length) news.trouble(null);
    return found;
  } catch (error) {
    warn(error);
    throw error;
  }
}

/** @param {unknown} error */
function warn(error) {
  news.trouble(error instanceof Refusal && error.code === "storage_full" ? "full" : "blocked");
  // A game's last move has no later one to take it along.
  clearTimeout(retry);
  retry = setTimeout(saveBacklog, RETRY_MS);
}
