// What one connection lets through to Python: no copy of an earlier message, and only so many from one sender.

import { catalog } from "../../release.js";
import { Cache } from "../cache.js";
import { Queue } from "../queue.js";
import { nonceOf } from "./cipher.js";

const REMEMBERED = 2000;

export class Gate {
  #cipher;
  #pass;
  /** Messages are opened in the order in which they came. */
  #queue = new Queue();
  #waiting = 0;
  /** @type {Cache<true>} */
  #nonces = new Cache(REMEMBERED);
  /** @type {Cache<number>} For each sender, when their allowance will be whole again. */
  #spent = new Cache(REMEMBERED);

  /**
   * @param {import("./cipher.js").Cipher} cipher
   * @param {(topic: string, message: import("./cipher.js").Signed | null, stored: boolean) => void} pass null if it can't be opened
   */
  constructor(cipher, pass) {
    this.#cipher = cipher;
    this.#pass = pass;
  }

  /**
   * @param {string} topic
   * @param {Uint8Array<ArrayBuffer>} sealed
   * @param {{isList: boolean, stored: boolean}} how a copy from the broker's store is news, since its echo proved nothing
   */
  admit(topic, sealed, { isList, stored }) {
    if (this.#waiting >= catalog.live.maxWaiting) return;
    this.#waiting++;
    this.#queue.run(async () => {
      const nonce = nonceOf(sealed);
      const message = this.#nonces.has(nonce) && !(isList && stored) ? null : await this.#cipher.open(topic, sealed);
      if (message) this.#nonces.set(nonce, true);
      this.#waiting--;
      // A message that can't be opened matters only if it may have replaced one that the broker retained.
      if ((message || isList) && this.#allows(message?.key ?? "")) this.#pass(topic, message, stored);
    });
  }

  /** @param {string} sender */
  #allows(sender) {
    const [now, cost] = [performance.now(), 1000 / catalog.live.perSecond];
    const spent = Math.max(now, this.#spent.get(sender) ?? now) + cost;
    if (spent - now > catalog.live.burst * cost) return false;
    this.#spent.set(sender, spent);
    return true;
  }
}
