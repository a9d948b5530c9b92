/** Keeps the screen on, where the browser allows. */
export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #isHeld = false;

  #request = () => {
    if (!document.hidden) this.#lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };

  /** @param {boolean} wanted */
  hold(wanted) {
    if (wanted === this.#isHeld) return;
    this.#isHeld = wanted;
    if (wanted) {
      this.#request();
      // The browser takes the lock away whenever the page is hidden.
      document.addEventListener("visibilitychange", this.#request);
    } else {
      document.removeEventListener("visibilitychange", this.#request);
      this.#lock?.then((held) => held?.release());
    }
  }
}
