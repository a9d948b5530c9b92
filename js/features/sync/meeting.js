// One sync in one tab. Every event goes the same way: ask Python, save, send, start its jobs, and show.

import { WakeLock } from "../../game/wake-lock.js";
import { PairCarrier } from "../../platform/mqtt/pair-carrier.js";
import { ask, Refusal } from "../../platform/python/engine.js";
import { Queue } from "../../platform/queue.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { redraw } from "../../ui/draw.js";
import { saveBook, storedBook } from "./book.js";
import { thisBrowser } from "./browser.js";
import { Jobs } from "./jobs.js";

export class Meeting {
  /** @type {SyncView | null | undefined} Null if no sync has been asked for. */
  view;
  /** Whether every broker has been tried in vain. */
  unreachable = false;
  /** @type {unknown} Why it has stopped. */
  failure;
  #book = "";
  #state = "";
  /** @type {PairCarrier | undefined} */
  #carrier;
  #steps = new Queue();
  #work = new Queue();
  #closing = new AbortController();
  #jobs = new Jobs(this.#closing.signal);
  #wakeLock = new WakeLock();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** Goes on with whatever was last asked for. */
  constructor() {
    this.#run(this.#steps, () => this.#begin());
    const stopListening = onGamesChanged(() => this.#run(this.#steps, () => this.#checkOtherTabs()));
    this.#closing.signal.addEventListener("abort", stopListening);
  }

  get report() {
    return this.#jobs.report;
  }

  /** @type {(event: SyncEvent, load?: string) => Promise<void>} */
  tell(event, load = "") {
    return this.#run(this.#steps, () => this.#step(event, load));
  }

  close() {
    this.#closing.abort();
    clearTimeout(this.#timer);
    this.#carrier?.close();
    this.#wakeLock.hold(false);
  }

  /** @type {(queue: Queue, work: () => Promise<unknown>) => Promise<void>} */
  async #run(queue, work) {
    const { signal } = this.#closing;
    try {
      await queue.run(async () => signal.aborted || work());
    } catch (error) {
      if (signal.aborted) return;
      // A report that is on screen stays there.
      if (this.view?.phase !== "done") this.failure = error;
      this.close();
      redraw();
    }
  }

  async #begin() {
    const book = await storedBook();
    const begun = await ask({ op: "sync_begin", book, browser: thisBrowser(), now: Date.now() });
    if (!begun) {
      this.view = null;
      this.close();
      return redraw();
    }
    this.#closing.signal.throwIfAborted();
    await saveBook(begun.book, book);
    this.#closing.signal.throwIfAborted();
    [this.#book, this.#state] = [begun.book, begun.meeting];
    this.#carrier = new PairCarrier(begun.lines, (event, load) => this.tell(event, load));
    await this.#step({ kind: "time" }, "");
  }

  async #checkOtherTabs() {
    if ((await storedBook()) !== this.#book) throw new Refusal("sync_elsewhere");
  }

  /** @type {(event: SyncEvent, load: string) => Promise<void>} */
  async #step(event, load) {
    const [carrier, now, tick] = [this.#carrier, Date.now(), Math.round(performance.now())];
    const step = await ask({ op: "sync_step", book: this.#book, meeting: this.#state, event, now, tick });
    this.#closing.signal.throwIfAborted();
    await saveBook(step.book, this.#book);
    if (!carrier || this.#closing.signal.aborted) return;
    [this.#book, this.#state, carrier.paired] = [step.book, step.meeting, step.paired];
    if (step.send) await carrier.send(step.send, step.send.hasLoad ? this.#jobs.load : "");
    if (step.redial) carrier.redial();
    for (const job of step.jobs) this.#run(this.#work, () => this.#do(job, load, step.exchange));
    clearTimeout(this.#timer);
    if (step.wakeIn !== null) this.#timer = setTimeout(() => this.tell({ kind: "time" }), step.wakeIn);
    this.#show(step.view, carrier.unreachable);
  }

  /** @type {(job: SyncJob, load: string, exchange: string) => Promise<void>} */
  async #do(job, load, exchange) {
    const outcome = await this.#jobs.do(job, load);
    if (outcome) this.tell({ kind: "job", exchange, outcome });
  }

  /** @type {(view: SyncView, unreachable: boolean) => void} */
  #show(view, unreachable) {
    if (JSON.stringify([view, unreachable]) === JSON.stringify([this.view, this.unreachable])) return;
    [this.view, this.unreachable] = [view, unreachable];
    this.#wakeLock.hold(!this.#closing.signal.aborted && !["done", "refused"].includes(view.phase));
    redraw();
  }
}
