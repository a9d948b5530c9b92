// Gets the engine a solved table when it asks for one: a preset's from the site, house rules' by solving them here.

import { fetchTable, keepSolverOffline } from "../offline/offline.js";
import { askAside } from "../python/background.js";
import { ask, askWith, Refusal } from "../python/engine.js";
import { afterOtherTabs } from "./other-tabs.js";
import { solveTable } from "./solver.js";

/** @import { RulesSpec } from "../../protocol" */

const SLOW_MS = 1500;
const TABLES_AT_HAND = 2;

/** @type {Map<string, {rules: RulesSpec, progress: number, cancel: () => void}>} by fingerprint */
export const solving = new Map();
/** @type {Set<string>} The downloads that have taken long enough to be worth a word. */
export const slowDownloads = new Set();
/** @type {Map<string, unknown>} Why the last try for a table failed, until one works. */
export const tableFaults = new Map();
/** @type {Map<string, Promise<boolean>>} */
const underWay = new Map();
/** @type {Map<string, Uint8Array>} The last that the engine accepted, for the second worker to have its copy. */
const atHand = new Map();
/** @type {{get: (key: string) => Promise<unknown>, put: (key: string, table: Uint8Array) => Promise<unknown>}} */
let shelf;
let onChanged = () => {};

/**
 * @param {typeof shelf} kept
 * @param {() => void} onChange told whenever `solving`, `slowDownloads` or `tableFaults` changes
 */
export function startTables(kept, onChange) {
  [shelf, onChanged] = [kept, onChange];
}

/**
 * As `ask`, for a request that may need a table. Without `solve`, one that nobody has made is `table_unsolved`.
 * `aside` is for slow work, which goes to the second worker. Once `signal` aborts, the request is not sent, and this
 * rejects with the signal's reason.
 * @type {import("../../protocol").Ask<{solve?: boolean, aside?: boolean, signal?: AbortSignal}>}
 */
export const askWithTable = async (request, { solve = true, aside = false, signal } = {}) => {
  // A loop, since a restart between the two steps makes the engine forget the table.
  for (;;) {
    try {
      return await (aside ? askAside : askWith)(request, { signal });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "table_needed") throw error;
      const { fingerprint, rules } = error.params;
      if (!aside || !atHand.has(fingerprint)) await provide(fingerprint, rules, solve);
      const attachment = aside && atHand.get(fingerprint);
      if (attachment) await once("copy", fingerprint, () => copyAside(rules, attachment));
    }
  }
};

/**
 * @param {string} fingerprint
 * @param {RulesSpec} rules
 * @param {boolean} solve
 */
async function provide(fingerprint, rules, solve) {
  if (await once("find", fingerprint, () => loadExisting(fingerprint, rules))) return;
  if (!solve) throw new Refusal("table_unsolved");
  await once("solve", fingerprint, () => solveAndKeep(fingerprint, rules));
}

/**
 * @param {RulesSpec} rules
 * @param {Uint8Array} attachment
 */
function copyAside(rules, attachment) {
  return askAside({ op: "load_table", rules }, { attachment }).then(() => true);
}

/** @param {RulesSpec} rules whose par is null while there is no table to be had without solving */
export function parOf(rules) {
  return askWithTable({ op: "par", rules }, { solve: false }).catch(() => null);
}

/**
 * @param {string} job
 * @param {string} fingerprint
 * @param {() => Promise<boolean>} work gives whether the engine now has the table
 */
function once(job, fingerprint, work) {
  const key = `${job} ${fingerprint}`;
  const noted = async () => {
    try {
      const isLoaded = await work();
      if (isLoaded) tableFaults.delete(fingerprint);
      return isLoaded;
    } catch (error) {
      tableFaults.set(fingerprint, error);
      throw error;
    } finally {
      underWay.delete(key);
      onChanged();
    }
  };
  const promise = underWay.get(key) ?? noted();
  underWay.set(key, promise);
  return promise;
}

/** @type {typeof fetchTable} */
const download = async (fingerprint, options) => {
  const timer = setTimeout(() => slowDownloads.add(fingerprint) && onChanged(), SLOW_MS);
  try {
    return await fetchTable(fingerprint, options);
  } finally {
    clearTimeout(timer);
    slowDownloads.delete(fingerprint);
  }
};

/**
 * @param {string} fingerprint
 * @param {RulesSpec} rules
 */
async function loadExisting(fingerprint, rules) {
  const published = await download(fingerprint);
  if (!published) return accepted(fingerprint, rules, await shelf.get(fingerprint));
  if (await accepted(fingerprint, rules, published)) return true;
  if (await accepted(fingerprint, rules, await download(fingerprint, { again: true }))) return true;
  throw new Refusal("table_damaged");
}

/**
 * @param {string} fingerprint
 * @param {RulesSpec} rules
 * @param {unknown} table
 */
async function accepted(fingerprint, rules, table) {
  if (!(table instanceof Uint8Array)) return false;
  return load(fingerprint, rules, table).then(
    () => true,
    () => false,
  );
}

/**
 * @param {string} fingerprint
 * @param {RulesSpec} rules
 * @param {Uint8Array} table
 */
async function load(fingerprint, rules, table) {
  await ask({ op: "load_table", rules }, table);
  atHand.delete(fingerprint);
  atHand.set(fingerprint, table);
  for (const older of [...atHand.keys()].slice(0, -TABLES_AT_HAND)) atHand.delete(older);
}

/**
 * @param {string} fingerprint
 * @param {RulesSpec} rules
 */
async function solveAndKeep(fingerprint, rules) {
  const controller = new AbortController();
  const { signal } = controller;
  const job = { rules, progress: 0, cancel: () => controller.abort() };
  const show = (/** @type {number} */ progress) => {
    job.progress = progress;
    onChanged();
  };
  solving.set(fingerprint, job);
  tableFaults.delete(fingerprint);
  onChanged();
  try {
    const name = new URL(`solving/${fingerprint}`, document.baseURI).pathname;
    return await afterOtherTabs(name, { signal, onProgress: show }, async (onProgress) => {
      if (await accepted(fingerprint, rules, await shelf.get(fingerprint))) return true;
      const table = await solveTable(rules, { signal, onProgress });
      await load(fingerprint, rules, table);
      await Promise.all([shelf.put(fingerprint, table), keepSolverOffline()]);
      return true;
    });
  } finally {
    solving.delete(fingerprint);
  }
}
