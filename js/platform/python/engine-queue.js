// One worker of the engine: starts it, queues requests for it, and replaces it when it fails.

import { workers } from "../../release.js";
import { WorkerLink } from "../worker/link.js";
import { Refusal } from "./refusal.js";

/**
 * @typedef {object} EngineStatus
 * @property {"loading" | "ready" | "failed"} phase
 * @property {number} progress from 0 to 1
 * @property {"network" | "old_browser" | "crash"} [reason]
 */

/** @typedef {{attachment?: Uint8Array, signal?: AbortSignal}} Extras */

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {Uint8Array} [attachment]
 * @property {AbortSignal} [signal]
 * @property {(value: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {number} crashes how many workers it has brought down
 */

/**
 * @typedef {object} Owner
 * @property {string} name the worker's, in warnings and in the browser's tools
 * @property {number} secondsPerRequest after which a request counts as hung
 * @property {() => PythonSource} source
 * @property {(status: EngineStatus) => void} onStatus
 */

/** Seconds of silence after which the worker is given up, by what it should be doing. */
const PATIENCE = { fetching: 30, starting: 60, accepting: 3, idle: Number.POSITIVE_INFINITY };
// Work that nobody wants any more may finish, since a new worker costs seconds too, but not take longer than this.
const UNWANTED_WORK_MS = 8000;
const CRASHES_PER_JOB = 3;
const KILLS_IN_A_ROW = 8;
// How much of the progress bar goes to the download; the rest is Python starting.
const DOWNLOAD_SHARE = 0.9;
const PROGRESS_MS = 200;
/** @type {Record<StartMode, StartMode | null>} */
const FALLBACK = { snapshot: "quick", quick: "ordinary", ordinary: null };

export class EngineQueue {
  /** @type {EngineStatus} */
  status = { phase: "loading", progress: 0 };
  /** @type {StartMode} */
  mode = "snapshot";
  /** Whether this start passes by every cache. */
  fresh = false;
  /** @type {Job[]} Only the first is ever with the worker, so a silence always belongs to a known request. */
  #jobs = [];
  /** @type {Job[]} These wait for the rest of the image, and no roll waits behind them. */
  #postponed = [];
  /** @type {WorkerLink | undefined} */
  #link;
  #kills = 0;
  #statusTime = 0;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get isIdle() {
    return !this.#jobs.length && !this.#postponed.length;
  }

  /**
   * @param {object} request
   * @param {Extras} extras
   * @returns {Promise<any>}
   */
  ask(request, { attachment, signal } = {}) {
    const answered = new AbortController();
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(signal.reason);
      const job = { request: JSON.stringify(request), attachment, signal, resolve, reject, crashes: 0 };
      signal?.addEventListener("abort", () => this.#withdraw(job), { signal: answered.signal });
      this.#jobs.push(job);
      if (this.#jobs.length === 1 && this.status.phase === "ready") this.#sendNext();
    }).finally(() => answered.abort());
  }

  /** @param {StartMode} fastest */
  start(fastest = "snapshot") {
    [this.mode, this.fresh, this.#kills] = [fastest, false, 0];
    this.#startWorker();
  }

  /** @param {unknown} [reason] why the requests that wait get no answer */
  stop(reason) {
    this.#link?.stop();
    for (const job of [...this.#jobs.splice(0), ...this.#postponed.splice(0)]) job.reject(reason);
  }

  #startWorker() {
    this.#link?.stop();
    this.#jobs.push(...this.#postponed.splice(0));
    this.#link = new WorkerLink(this.#owner.name, workers.engine, (message) => this.#receive(message));
    this.#link.allowSilence(PATIENCE.fetching, "network");
    this.#link.send({ type: "start", source: { ...this.#owner.source(), fresh: this.fresh }, mode: this.mode });
    this.#setStatus({ phase: "loading", progress: 0 });
  }

  /** @param {Job} job */
  #withdraw(job) {
    job.reject(job.signal?.reason);
    const isWithWorker = () => this.#jobs[0] === job && this.status.phase === "ready";
    if (isWithWorker()) setTimeout(() => isWithWorker() && this.#startWorker(), UNWANTED_WORK_MS);
    else this.#jobs = this.#jobs.filter((other) => other !== job);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    switch (message.type) {
      case "progress":
        return this.#noteProgress(message.progress);
      case "starting":
        this.mode = message.mode;
        return this.#link?.allowSilence(PATIENCE.starting);
      case "ready":
        this.fresh = false;
        this.#sendNext();
        return this.#setStatus({ phase: "ready", progress: 1 });
      case "working":
        return this.#link?.allowSilence(this.#owner.secondsPerRequest);
      case "reply":
        return this.#settle(message.reply);
      case "too-early":
        this.#postponed.push(...this.#jobs.splice(0, 1));
        return this.#sendNext();
      case "complete":
        return this.#resume();
      case "failed":
        return this.#recover(message.fault, message.detail);
    }
  }

  /** @param {number} downloaded from 0 to 1 */
  #noteProgress(downloaded) {
    const progress = downloaded * DOWNLOAD_SHARE;
    // Each report has the page drawn again, which takes time from the download itself.
    const due = downloaded === 1 || performance.now() - this.#statusTime > PROGRESS_MS;
    if (this.status.phase === "loading" && progress > this.status.progress && due)
      this.#setStatus({ phase: "loading", progress });
  }

  #sendNext() {
    // Withdrawn while postponed, or while a worker had it that has since been replaced.
    while (this.#jobs[0]?.signal?.aborted) this.#jobs.shift();
    const [job] = this.#jobs;
    if (!job) return this.#link?.allowSilence(PATIENCE.idle);
    this.#link?.allowSilence(PATIENCE.accepting, "killed");
    this.#link?.send({ type: "ask", request: job.request, attachment: job.attachment });
  }

  #resume() {
    const isBusy = this.#jobs.length > 0;
    this.#jobs.splice(1, 0, ...this.#postponed.splice(0));
    if (!isBusy) this.#sendNext();
  }

  /** @param {string} text */
  #settle(text) {
    const reply = parseReply(text);
    if (!reply) {
      this.#link?.stop();
      return this.#recover("crash", "The worker's reply makes no sense");
    }
    this.#kills = 0;
    const job = this.#jobs.shift();
    // An exception in Python fails its own request, and leaves the worker as good as before.
    if (reply.failed) console.error(`Five Dice: a request failed. ${reply.failed}`);
    if ("ok" in reply) job?.resolve(reply.ok);
    else job?.reject(new Refusal(reply.refused?.code ?? "engine_crashed", reply.refused?.params));
    this.#sendNext();
  }

  /**
   * The worker is gone. The engine keeps nothing that matters, so a new one can take up the same request.
   * @param {WorkerFault} fault
   * @param {string} detail
   */
  #recover(fault, detail) {
    console.warn(`Five Dice: the ${this.#owner.name} stopped (${this.mode} start, ${fault}). ${detail}`);
    if (fault === "network" || fault === "old_browser") return this.#giveUp(fault);
    if (fault === "killed") return ++this.#kills < KILLS_IN_A_ROW ? this.#startWorker() : this.#giveUp("crash");
    if (fault === "incomplete_image") {
      this.mode = "ordinary";
    } else if (this.status.phase === "ready") {
      // Only a start that fails is worth the ordinary one's download.
      if (this.mode === "snapshot") this.mode = "quick";
      const [job] = this.#jobs;
      if (job && ++job.crashes === CRASHES_PER_JOB) this.#jobs.shift()?.reject(new Refusal("engine_crashed"));
    } else {
      // The ordinary start failed too, so what is left to suspect is the cached files.
      if (this.mode === "ordinary" && this.fresh) return this.#giveUp("crash");
      this.fresh = this.mode === "ordinary";
      this.mode = FALLBACK[this.mode] ?? this.mode;
    }
    this.#startWorker();
  }

  /** @param {EngineStatus["reason"]} reason */
  #giveUp(reason) {
    this.#setStatus({ phase: "failed", progress: this.status.progress, reason });
  }

  /** @param {EngineStatus} next */
  #setStatus(next) {
    [this.status, this.#statusTime] = [next, performance.now()];
    this.#owner.onStatus(next);
  }
}

/** @param {string} text */
function parseReply(text) {
  try {
    const reply = JSON.parse(text);
    return "ok" in reply || reply.failed || reply.refused.code ? reply : null;
  } catch {
    return null;
  }
}
