/** Keeps the screen on, where the browser allows. */
export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  /** @type {AbortController | undefined} */
  #holding;

  #request = () => {
    const ask = () => navigator.wakeLock?.request("screen").catch(() => undefined);
    if (!document.hidden) this.#lock = this.#lock?.then((held) => (held && !held.released ? held : ask())) ?? ask();
  };

  /** @param {boolean} wanted */
  hold(wanted) {
    if (wanted === Boolean(this.#holding)) return;
    this.#holding?.abort();
    this.#holding = wanted ? new AbortController() : undefined;
    if (wanted) {
      this.#request();
      // The browser takes the lock away whenever the page is hidden, and Safari gives it only after a tap.
      for (const event of ["visibilitychange", "click"])
        document.addEventListener(event, this.#request, { signal: this.#holding?.signal });
    } else {
      this.#lock = this.#lock?.then((held) => held?.release()).then(() => undefined);
    }
  }
}
