// Guarded changes, made in one transaction.

/** @typedef {keyof Stores} Store */

/**
 * @template {Store} S
 * @typedef {(stored: Stores[S] | undefined) => boolean} Test
 */

/**
 * @template {Store} [S=Store]
 * @typedef {{[Name in S]: {store: Name, key: string, holds: Test<Name>}}[S]} Guard
 */

/**
 * With no `value`, the key is deleted. If `onlyIf` fails, this change alone is left out.
 * @template {Store} [S=Store]
 * @typedef {{[Name in S]: {store: Name, key: string, value?: Stores[Name], onlyIf?: Test<Name>}}[S]} Change
 */

/**
 * @typedef {object} Write All its changes are made if all its guards hold, and otherwise none.
 * @property {Change[]} changes
 * @property {Guard[]} guards
 * @property {Change} [rescue] made in their place; of several for one guarded key, only the last
 */

/** @param {{store: Store, key: string}} place */
export const rowId = ({ store, key }) => `${store}/${key}`;

/**
 * The stores that a transaction on `places` must lock. IndexedDB refuses an empty list, so then it gets any one.
 * @param {{store: Store}[]} places
 */
export const storesOf = (places) => (places.length ? [...new Set(places.map(({ store }) => store))] : ["games"]);

/** @param {unknown} seen */
export const isStill = (seen) => (/** @type {unknown} */ stored) => JSON.stringify(stored) === JSON.stringify(seen);

export const isAbsent = (/** @type {unknown} */ stored) => stored === undefined;

/** @type {<S extends Store>(store: S, rows: Record<string, Stores[S] | null>) => Change<S>[]} */
export const changesTo = (store, rows) =>
  Object.entries(rows).map(([key, value]) => ({ store, key, value: value ?? undefined }));

/**
 * @param {import("./connection.js").Database} database
 * @param {Write[]} writes in order, so that each guard sees what those before it did
 * @returns {Promise<boolean[]>} for each, whether its guards held
 */
export async function transact(database, writes) {
  const places = writes.flatMap(({ changes, guards, rescue }) => [...changes, ...guards, ...(rescue ? [rescue] : [])]);
  const transaction = database.transaction(storesOf(places), "readwrite");
  const read = async (/** @type {Guard | Change} */ { store, key }) => transaction.objectStore(store).get(key);
  const make = async (/** @type {Change} */ change) => {
    if (change.onlyIf && !change.onlyIf(await read(change))) return;
    const objects = transaction.objectStore(change.store);
    await (change.value === undefined ? objects.delete(change.key) : objects.put(change.value, change.key));
  };
  const work = async () => {
    const [outcomes, rescues] = [/** @type {boolean[]} */ ([]), new Map()];
    for (const { changes, guards, rescue } of writes) {
      const held = (await Promise.all(guards.map(async (guard) => guard.holds(await read(guard))))).every(Boolean);
      if (held) await Promise.all(changes.map(make));
      else if (rescue) rescues.set(rowId(guards[0]), rescue);
      outcomes.push(held);
    }
    await Promise.all([...rescues.values()].map(make));
    return outcomes;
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
