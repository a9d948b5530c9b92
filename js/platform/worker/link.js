// The page's end of a worker. However the worker ends (an error, a silent death, a hang), one `failed` message says so.

const TICK_MS = 500;

export class WorkerLink {
  /** @type {Worker | undefined} */
  #worker;
  #stopped = new AbortController();
  #clock;
  #ticksAllowed = Number.POSITIVE_INFINITY;
  #ticksSilent = 0;
  /** @type {WorkerFault} */
  #silenceMeans = "crash";
  #onMessage;

  /**
   * @param {string} name as the browser's tools show it
   * @param {string} url
   * @param {(message: FromWorker) => void} onMessage
   */
  constructor(name, url, onMessage) {
    this.#onMessage = onMessage;
    // Ticks, not clock time: a phone that slept with a request on its way has not seen a hang.
    this.#clock = setInterval(() => {
      if (++this.#ticksSilent > this.#ticksAllowed) this.#fail(this.#silenceMeans, "The worker does not answer");
    }, TICK_MS);
    try {
      this.#worker = takeEarlyWorker(name) ?? new Worker(url, { type: "module", name });
    } catch (error) {
      queueMicrotask(() => this.#fail("old_browser", String(error)));
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onmessageerror = () => this.#fail("crash", "A message from the worker could not be read");
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // An event with no message means that the script itself did not arrive.
      this.#fail(event.message ? "crash" : "network", event.message || `${url} could not be loaded`);
    };
  }

  /** @param {ToEngine | ToSolver} message */
  send(message) {
    this.#worker?.postMessage(message);
  }

  /**
   * From now on, give up on the worker if it says nothing for `seconds`.
   * @param {number} seconds
   * @param {WorkerFault} fault what such a silence would mean
   */
  allowSilence(seconds, fault = "crash") {
    this.#ticksAllowed = (seconds * 1000) / TICK_MS;
    this.#ticksSilent = 0;
    this.#silenceMeans = fault;
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.#clock);
    this.#worker?.terminate();
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (this.#stopped.signal.aborted) return;
    this.#ticksSilent = 0;
    if (message?.type === "failed") this.#fail(message.fault, message.detail);
    else if (message?.type === "alive") this.#awaitDeath(message.lock);
    else if (message?.type) this.#onMessage(message);
  }

  /** @param {string} lock held by the worker for as long as it lives */
  #awaitDeath(lock) {
    const died = () => this.#fail("killed", "The worker died");
    navigator.locks.request(lock, { signal: this.#stopped.signal }, died).catch(() => {});
  }

  /**
   * @param {WorkerFault} fault
   * @param {string} detail
   */
  #fail(fault, detail) {
    if (this.#stopped.signal.aborted) return;
    this.stop();
    this.#onMessage({ type: "failed", fault, detail });
  }
}

/**
 * The one that js/early.js has started, which the first engine gets.
 * @param {string} name
 * @returns {Worker | undefined}
 */
function takeEarlyWorker(name) {
  if (name !== "engine") return undefined;
  const worker = Reflect.get(globalThis, "fiveDiceWorker");
  Reflect.deleteProperty(globalThis, "fiveDiceWorker");
  return worker;
}
