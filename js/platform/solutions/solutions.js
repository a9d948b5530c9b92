// The one owner of solutions (solved tables) and of the background worker. Python refuses a request whose solution it
// lacks; this finds that solution, by download, in storage or by solving, hands it over, and asks again.

import { Cache } from "../cache.js";
import { keepOffline } from "../offline/service-worker.js";
import { askInBackground } from "../python/background.js";
import { ask, Refusal } from "../python/engine.js";
import { download, isShipped } from "./download.js";
import { afterOtherTabs } from "./other-tabs.js";
import { canSolve, solve } from "./solver.js";
import { storedSolution, storeSolution } from "./stored.js";

/**
 * @typedef {object} Options
 * @property {boolean} [solve] false refuses with `table_unsolved` where house rules would have to be solved first
 * @property {boolean} [background] for slow work, which a roll must not wait behind
 * @property {boolean} [awaited] the game waits for it, so if the background worker fails, the first does the work
 * @property {AbortSignal} [signal] once it aborts, the request is not sent, and is rejected with the signal's reason
 */

const SLOW_MS = 1500;

/** @type {Map<string, Solution>} By the fingerprint of their rules. */
export const solutions = new Map();
/** @type {Cache<Uint8Array>} The last that Python accepted, for the background worker to have its copy. */
const files = new Cache(2);
let onChanged = () => {};

/** @param {() => void} listener told whenever a public field of any solution changes */
export function watchSolutions(listener) {
  onChanged = listener;
  addEventListener("online", () => {
    for (const solution of solutions.values()) if (!solution.isCancelled) solution.fault = undefined;
    listener();
  });
}

/** @param {Pick<Rules, "fingerprint" | "spec">} rules */
export function solutionOf({ fingerprint, spec }) {
  const solution = solutions.get(fingerprint) ?? new Solution(fingerprint, spec);
  solutions.set(fingerprint, solution);
  return solution;
}

/** @type {Ask<Options>} As `ask`, for a request that may need a solution. */
export const askSolved = async (request, { signal, awaited, ...options } = {}) => {
  const send = options.background ? askInBackground : ask;
  try {
    return await withSolution(() => send(request, { signal }), options);
  } catch (error) {
    if (!awaited || signal?.aborted) throw error;
    return askSolved(request, { signal, solve: false });
  }
};

/**
 * @template T
 * @param {() => Promise<T>} work
 * @param {Pick<Options, "solve" | "background">} options
 */
export async function withSolution(work, options = {}) {
  // A loop, since a worker that restarts between the two steps forgets the solution.
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "table_needed") throw error;
      await solutionOf({ fingerprint: error.params.fingerprint, spec: error.params.rules }).supply(options);
    }
  }
}

export class Solution {
  /** @type {Refusal | undefined} Why the last try failed, until another begins or the network returns. */
  fault;
  /** @type {{progress: number, cancel: () => void} | undefined} */
  solving;
  /** Whether its download has taken long enough to be worth a word. */
  isSlow = false;
  /** Whether Python has accepted it during this visit. */
  isLoaded = false;
  /** @type {Map<string, Promise<boolean>>} */
  #underWay = new Map();
  /** @type {Promise<unknown> | undefined} To the background worker. */
  #copying;
  #isPreparing = false;
  #onLoaded = () => {};
  /** @type {Promise<void>} Outlasts any number of failed tries. */
  loaded = new Promise((resolve) => (this.#onLoaded = resolve));
  #fingerprint;
  #rules;

  /**
   * @param {string} fingerprint
   * @param {RulesSpec} rules
   */
  constructor(fingerprint, rules) {
    this.#fingerprint = fingerprint;
    this.#rules = rules;
  }

  get isCancelled() {
    return this.fault?.code === "solve_cancelled";
  }

  /** Gets it ready ahead of need, unless that is done or under way. A failure is left in `fault`. */
  async prepare() {
    if (this.#isPreparing || (this.isLoaded && !this.fault)) return;
    this.#isPreparing = true;
    await this.supply({}).catch(() => {});
    this.#isPreparing = false;
  }

  /** Whether it is here, or could be had just now. Nothing is downloaded or solved to find out. */
  async isObtainable() {
    if (this.isLoaded || isShipped(this.#fingerprint) || (await storedSolution(this.#fingerprint))) return true;
    return this.fault?.code !== "solve_failed" && canSolve();
  }

  /** @param {Pick<Options, "solve" | "background">} options */
  async supply({ solve = true, background = false }) {
    if (!(background && files.has(this.#fingerprint)) && !(await this.#once("find", () => this.#find()))) {
      if (!solve) throw new Refusal("table_unsolved");
      await this.#once("solve", () => this.#solve());
    }
    const attachment = background && files.get(this.#fingerprint);
    if (!attachment) return;
    // One copy for all who wait, since loading it again would drop what has been worked out from the first.
    this.#copying ??= askInBackground({ op: "load_table", rules: this.#rules }, { attachment });
    await this.#copying.finally(() => (this.#copying = undefined));
  }

  /**
   * Those who ask while the job is under way share it.
   * @param {"find" | "solve"} job
   * @param {() => Promise<boolean>} work gives whether Python has the solution
   */
  #once(job, work) {
    const run = () =>
      work()
        .catch((error) => {
          this.fault = error;
          throw error;
        })
        .finally(() => {
          this.#underWay.delete(job);
          onChanged();
        });
    const shared = this.#underWay.get(job) ?? run();
    this.#underWay.set(job, shared);
    return shared;
  }

  async #find() {
    if (await this.#accepts(files.get(this.#fingerprint))) return true;
    if (!isShipped(this.#fingerprint)) return this.#accepts(await storedSolution(this.#fingerprint));
    const timer = setTimeout(() => {
      this.isSlow = true;
      onChanged();
    }, SLOW_MS);
    try {
      for (const again of [false, true])
        if (await this.#accepts(await download(this.#fingerprint, { again }))) return true;
      throw new Refusal("table_damaged");
    } finally {
      clearTimeout(timer);
      this.isSlow = false;
    }
  }

  async #solve() {
    const cancelling = new AbortController();
    const { signal } = cancelling;
    const show = (/** @type {number} */ progress) => {
      this.solving = { progress, cancel: () => cancelling.abort() };
      onChanged();
    };
    this.fault = undefined;
    show(0);
    const name = new URL(`solving/${this.#fingerprint}`, document.baseURI).pathname;
    return afterOtherTabs(name, { signal, onProgress: show }, async (onProgress) => {
      if (await this.#accepts(await storedSolution(this.#fingerprint))) return true;
      const file = await solve(this.#rules, { signal, onProgress });
      await this.#load(file);
      await Promise.all([storeSolution(this.#fingerprint, file), keepOffline("solves")]);
      return true;
    }).finally(() => (this.solving = undefined));
  }

  /** @param {Uint8Array | null | undefined} file which may be missing or damaged */
  async #accepts(file) {
    if (!file) return false;
    return this.#load(file).catch((error) => {
      if (["table_damaged", "table_wrong"].includes(error.code)) return false;
      throw error;
    });
  }

  /** @param {Uint8Array} file */
  async #load(file) {
    await ask({ op: "load_table", rules: this.#rules }, { attachment: file });
    files.set(this.#fingerprint, file);
    [this.isLoaded, this.fault] = [true, undefined];
    this.#onLoaded();
    return true;
  }
}
