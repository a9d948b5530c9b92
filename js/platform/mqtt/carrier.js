// Carries a table's messages through all the brokers at once. Any one of them is enough.

import { brokers } from "../../release.js";
import { Queue } from "../queue.js";
import { Broker } from "./broker.js";
import { signed } from "./cipher.js";

/** After so long out of sight, a phone's connections may be dead without knowing it. */
const SLEPT_MS = 15_000;

export class Carrier {
  #cipher;
  #keys;
  #brokers;
  #closing = new AbortController();
  /** Messages leave in the order given. */
  #sending = new Queue();

  /**
   * @param {import("./cipher.js").Cipher} cipher
   * @param {(key?: string) => string} keys gives the private half of a key; by default, of this device's own
   * @param {(event: LiveEvent) => void} tell
   */
  constructor(cipher, keys, tell) {
    this.#cipher = cipher;
    this.#keys = keys;
    this.#brokers = brokers.map((url) => new Broker(url, cipher, keys, tell));
    const { signal } = this.#closing;
    let hiddenAt = Date.now();
    const onVisibility = () => {
      if (document.hidden) hiddenAt = Date.now();
      else this.redial(Date.now() - hiddenAt > SLEPT_MS);
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    addEventListener("online", () => this.redial(true), { signal });
  }

  get unreachable() {
    return this.#brokers.every((broker) => broker.unreachable);
  }

  /** @param {boolean} all or only those that aren't connected */
  redial(all) {
    for (const broker of this.#brokers) if (all || !broker.connected) broker.redial();
  }

  /** @param {Send} message */
  send({ broker, topic, retain, ...message }) {
    const seal = async () =>
      this.#cipher.seal(topic, message.signature ? message : await signed(this.#keys(message.key), message.text));
    const publish = async () => this.#brokers.find(({ url }) => url === broker)?.publish(topic, await seal(), retain);
    this.#sending.run(publish).catch(reportError);
  }

  close() {
    this.#closing.abort();
    for (const broker of this.#brokers) broker.close();
  }
}
