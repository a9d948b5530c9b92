// A worker's side of the conversation: messages, failures, and the sign that it is still alive.

/** A failure whose kind decides what the page tries next. */
export class Failure extends Error {
  /**
   * @param {WorkerFault} fault
   * @param {string} detail
   * @param {{isFinal?: boolean}} options whether the host has answered that it lacks the file
   */
  constructor(fault, detail, { isFinal = false } = {}) {
    super(detail);
    this.fault = fault;
    this.isFinal = isFinal;
  }
}

/**
 * @param {FromWorker} message
 * @param {Transferable[]} transfer what is handed over instead of being copied
 */
export function tell(message, transfer = []) {
  postMessage(message, { transfer });
}

/** @param {unknown} error */
export function tellFailure(error) {
  tell({ type: "failed", fault: error instanceof Failure ? error.fault : "crash", detail: String(error) });
}

/** A worker that is killed sends no event, but the browser does release its locks, and the page waits for that. */
export function showSignsOfLife() {
  const lock = `fivedice-worker-${Math.random()}`;
  const hold = () => new Promise(() => tell({ type: "alive", lock }));
  // Where locks are missing or refused, the page's time limits notice instead.
  navigator.locks?.request(lock, hold).catch(() => {});
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    tellFailure(event.reason);
  });
}
