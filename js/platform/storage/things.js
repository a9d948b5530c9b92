// Things into and out of the database. Python says what a merge comes to; this reads what it needs and stores that.

import { catalog } from "../../release.js";
import { ask, Refusal } from "../python/engine.js";
import * as database from "./database.js";
import { refreshDirectory } from "./directory.js";
import { announceChange } from "./events.js";
import { rowId } from "./transaction.js";

/** @typedef {{store: keyof Stores, key: string}} RowPlace */

const TRIES = 8;
// In one request: few enough that other requests don't wait long.
const MERGED_AT_ONCE = 100;
const READ_AT_ONCE = 250;

/**
 * @typedef {object} Options
 * @property {Intent} [intent]
 * @property {boolean} [inPlay] if storage fails, the changes wait in memory as a move does, and nothing is refused
 * @property {(count: number) => void} [onMerged] told of each batch
 */

/**
 * All are stored, or none. If another tab changes one of their rows meanwhile, the merge is made again.
 * @param {Thing[]} things
 * @param {Options} options
 * @returns {Promise<Outcome[]>}
 */
export async function mergeThings(things, { intent = "merge", inPlay = false, onMerged } = {}) {
  for (let tries = 0; tries < TRIES; tries++) {
    const draft = new Draft(inPlay);
    const outcomes = await draft.merge(things, intent, tries ? undefined : onMerged);
    // Someone who was removed may be back, which a report must know.
    const heardOf = await draft.merge([...draft.people.values()], "merge");
    outcomes.push(...heardOf.filter(({ was }) => was === "binned"));
    const [changes, guards] = draft.toWrite();
    if (!changes.length) return outcomes;
    if (!(await (inPlay ? database.write : database.commit)(changes, guards))) continue;
    if (changes.some(({ store }) => store === "people")) await refreshDirectory();
    announceChange();
    return outcomes;
  }
  throw new Refusal("changed_elsewhere");
}

/**
 * For a change that the player made, whose refusal they should be shown.
 * @param {Thing[]} things
 * @param {Intent} [intent]
 */
export async function changeThings(things, intent) {
  const refused = (await mergeThings(things, { intent })).find(({ reason }) => reason)?.reason;
  if (refused) throw new Refusal(refused.code, refused.params);
}

class Draft {
  /** @type {Map<string | null, Thing>} Those whom the things tell of. */
  people = new Map();
  /** @type {Record<string, string | undefined>} Each row as it was first read. */
  #read = {};
  /** @type {Map<string, RowChange>} */
  #changes = new Map();
  #inPlay;

  /** @param {boolean} inPlay */
  constructor(inPlay) {
    this.#inPlay = inPlay;
  }

  /** @type {(things: Thing[], intent: Intent, onMerged?: Options["onMerged"]) => Promise<Outcome[]>} */
  async merge(things, intent, onMerged) {
    const outcomes = [];
    const batches = inBatches(things, MERGED_AT_ONCE);
    const read = (/** @type {Thing[]} */ batch) => batch && database.textsAt(batch.flatMap(placesOf));
    let reading = read(batches[0]);
    for (const [index, batch] of batches.entries()) {
      const stored = this.#withChanges(batch.flatMap(placesOf), await reading);
      // The database works on the next batch while Python works on this one.
      reading = read(batches[index + 1]);
      const merged = await ask({ op: "merge", things: batch, stored, intent, now: Date.now() });
      for (const row of merged.changes) {
        const change = /** @type {RowChange} */ ({ ...row, value: row.value ?? undefined });
        this.#changes.set(rowId(change), change);
      }
      for (const person of merged.people) this.people.set(person.text, person);
      outcomes.push(...merged.outcomes);
      onMerged?.(batch.length);
    }
    return outcomes;
  }

  /** @returns {[RowChange[], RowGuard[]]} */
  toWrite() {
    const guards = [...this.#changes].flatMap(([id, { store, key }]) => {
      const holds = (/** @type {unknown} */ stored) => JSON.stringify(stored) === this.#read[id];
      return id in this.#read ? { store, key, holds } : [];
    });
    return [[...this.#changes.values()], guards];
  }

  /** @type {(places: RowPlace[], read: Awaited<ReturnType<typeof database.textsAt>>) => Record<string, string>} */
  #withChanges(places, { texts, fault }) {
    if (fault && !this.#inPlay) throw fault;
    for (const id of places.map(rowId)) {
      if (this.#changes.has(id)) texts[id] = JSON.stringify(this.#changes.get(id)?.value);
      else this.#read[id] = texts[id];
    }
    return texts;
  }
}

/** @type {(thing: Thing) => RowPlace[]} */
const placesOf = ({ kind, key }) => [...rowsOf(kind, key), { store: "bin", key: `${kind}/${key}` }];

/** @type {(kind: string, key: string) => RowPlace[]} */
const rowsOf = (kind, key) =>
  (Object.hasOwn(catalog.kinds, kind) ? catalog.kinds[kind] : []).map(
    (store) => /** @type {RowPlace} */ ({ store, key }),
  );

/** @type {<T>(items: T[], size: number) => T[][]} */
export const inBatches = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

/**
 * Every row that an export holds, a batch at a time. Deletions come first, so that no reader has to take them back.
 * @param {(fault: unknown) => void} onFault told if storage can't be read, so that the rows are only those in memory
 * @returns {AsyncGenerator<StoredRowsRequest>}
 */
export async function* storedRows(onFault) {
  for (const store of /** @type {(keyof Stores)[]} */ (["bin", ...Object.keys(catalog.kinds)])) {
    const all = await database.keysOf(store);
    if (all.fault) onFault(all.fault);
    for (const keys of inBatches(all.keys, READ_AT_ONCE)) {
      const { texts, fault } = await database.textsAt(
        keys.flatMap((key) => (store === "bin" ? { store, key } : rowsOf(store, key))),
      );
      if (fault) onFault(fault);
      yield { store, keys, stored: texts };
    }
  }
}

/** The same as things, for another device. Rejects if storage can't be read. */
export async function* storedThings() {
  const refuse = (/** @type {unknown} */ fault) => {
    throw fault;
  };
  for await (const rows of storedRows(refuse)) yield await ask({ op: "stored_things", ...rows });
}
