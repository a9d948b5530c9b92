// Carries a table's messages through all the brokers at once. Any one of them is enough.

import { brokers, catalog } from "../../release.js";
import { Queue } from "../queue.js";
import { Broker } from "./broker.js";
import { signed } from "./cipher.js";
import { Gate } from "./gate.js";

// A tab that has long been hidden may run its timers only once a minute.
const KEEP_ALIVE_SECONDS = 120;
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
   * @param {boolean} quiet whether the others don't know of this connection, so that it needs no last will
   */
  constructor(cipher, keys, tell, quiet) {
    this.#cipher = cipher;
    this.#keys = keys;
    this.#brokers = brokers.map((url) => new Broker(url, this.#subscriber(url, tell, quiet)));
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
    const to = this.#brokers.find(({ url }) => url === broker);
    const publish = async () =>
      topic
        ? to?.publish(this.#cipher.root + topic, message.text ? await seal() : new Uint8Array(), retain)
        : to?.resubscribe();
    this.#sending.run(publish).catch(reportError);
  }

  close() {
    this.#closing.abort();
    for (const broker of this.#brokers) broker.close();
  }

  /** @type {(broker: string, tell: (event: LiveEvent) => void, quiet: boolean) => import("./broker.js").Subscriber} */
  #subscriber(broker, tell, quiet) {
    const [cipher, { lists, gone }] = [this.#cipher, catalog.live.topics];
    const will = async (/** @type {string} */ connection) => ({
      topic: cipher.root + gone,
      payload: await cipher.seal(gone, await signed(this.#keys(), connection)),
    });
    return {
      topics: [`${cipher.root}#`],
      keepAliveSeconds: KEEP_ALIVE_SECONDS,
      will: quiet ? undefined : will,
      onConnection: (connection) => tell({ broker, connection }),
      reader(ended) {
        const gate = new Gate(
          cipher,
          (topic, message, stored) => ended.aborted || tell({ broker, topic, ...message, stored }),
        );
        return (fullTopic, payload, { retain = false }) => {
          const topic = fullTopic.slice(cipher.root.length, cipher.root.length + 100);
          gate.admit(topic, payload, { isList: topic.startsWith(lists), stored: retain });
        };
      },
    };
  }
}
