// The reading and storing that Python asks for during a sync. Only one load of things is in memory at a time.

import { ask } from "../../platform/python/engine.js";
import { aboutDevice, Import } from "../../platform/storage/importing.js";
import { storedThings } from "../../platform/storage/things.js";
import { lockSeat, seatsFor, settleSeats, takeSeat } from "./seats.js";

/** @typedef {{things: Thing[], seats: LeavingSeat[]}} Load */

export class Jobs {
  /** The one that was packed last, as JSON. */
  load = "";
  /** @type {ImportReport | undefined} */
  report;
  #import = new Import();
  /** @type {AsyncGenerator<Load, Load> | undefined} */
  #loads;
  #closed;

  /** @param {AbortSignal} closed */
  constructor(closed) {
    this.#closed = closed;
  }

  /**
   * @param {SyncJob} job
   * @param {string} arrived the load of the message that led to it
   * @returns {Promise<SyncOutcome | undefined>}
   */
  async do(job, arrived) {
    switch (job.do) {
      case "index":
        return this.#index(job);
      case "gather":
        this.#loads = this.#gather(job);
        return undefined;
      case "pack":
        return this.#pack();
      case "store":
        return this.#store(JSON.parse(arrived));
      case "settle":
        await settleSeats(job.handovers, job.declined);
        return undefined;
      case "adopt":
        await this.#makeReport(job);
        return undefined;
      case "finish":
        await this.#makeReport(job);
        return { kind: "finished" };
    }
  }

  /** @param {FinishJob} job */
  async #makeReport({ about }) {
    const report = await this.#import.finish(JSON.parse(about));
    this.report = { ...report, tookSettings: report.tookSettings || Boolean(this.report?.tookSettings) };
  }

  async *#digested() {
    for await (const things of storedThings()) {
      this.#closed.throwIfAborted();
      const digests = await ask({ op: "sync_digests", things });
      yield* things.map((thing, index) => ({ thing, digest: digests[index] }));
    }
  }

  /** @type {(job: IndexJob) => Promise<SyncIndexed>} */
  async #index({ peer, seats }) {
    const digests = [];
    for await (const { digest } of this.#digested()) digests.push(digest);
    return { kind: "indexed", digests, about: JSON.stringify(await aboutDevice()), seats: await seatsFor(peer, seats) };
  }

  /**
   * Returns the last load, and yields those before it.
   * @param {GatherJob} job
   * @returns {AsyncGenerator<Load, Load>}
   */
  async *#gather({ peer, digests, seats, size }) {
    /** @type {Set<string | null>} */
    const wanted = new Set(digests);
    /** @type {[Load, number]} */
    let [load, length] = [{ things: [], seats: [] }, 0];
    function* add(/** @type {Thing | LeavingSeat} */ item) {
      if (length >= size) {
        yield load;
        [load, length] = [{ things: [], seats: [] }, 0];
      }
      if ("handover" in item) load.seats.push(item);
      else load.things.push(item);
      length += JSON.stringify(item).length;
    }
    for await (const { thing, digest } of wanted.size ? this.#digested() : []) {
      if (wanted.delete(digest)) yield* add(thing);
      if (!wanted.size) break;
    }
    for (const table of seats) {
      const seat = await lockSeat(table, peer);
      if (seat) yield* add(seat);
    }
    return load;
  }

  /** @returns {Promise<SyncPacked | undefined>} */
  async #pack() {
    if (!this.#loads) return undefined;
    const { value, done = false } = await this.#loads.next();
    this.load = JSON.stringify(value);
    const handovers = value.seats.map(({ handover }) => handover);
    return { kind: "packed", things: value.things.length, handovers, isLast: done };
  }

  /** @type {(load: Load) => Promise<SyncStored>} */
  async #store({ things, seats }) {
    if (things.length) await this.#import.add(things);
    const declined = [];
    for (const seat of seats) if (!(await takeSeat(seat))) declined.push(seat.handover);
    return { kind: "stored", declined };
  }
}
