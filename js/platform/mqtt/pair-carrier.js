// Carries a sync's messages through the brokers. Nothing is retained, and no last will is left.

import { brokers } from "../../release.js";
import { Queue } from "../queue.js";
import { Broker } from "./broker.js";
import { open, seal } from "./pair-cipher.js";

const KEEP_ALIVE_SECONDS = 30;
/** A tab that wakes is handed at once what came while it slept, if its connection has lived. */
const WAKING_MS = 400;
const MOST_WAITING = 50;

export class PairCarrier {
  /** @type {string[]} The public keys of the devices that have been let in. */
  paired = [];
  #brokers;
  #closing = new AbortController();
  #sending = new Queue();
  #opening = new Queue();
  #waiting = 0;
  /** @type {Set<string>} The brokers that have brought something since the tab was last shown. */
  #alive = new Set();
  #lines;
  #tell;

  /**
   * @param {SyncLine[]} lines
   * @param {(event: SyncBrokerEvent | SyncMessageEvent, load?: string) => Promise<unknown>} tell
   */
  constructor(lines, tell) {
    this.#lines = lines;
    this.#tell = tell;
    this.#brokers = brokers.map((url) => new Broker(url, this.#subscriber(url)));
    const { signal } = this.#closing;
    const onShown = () => {
      this.#alive.clear();
      setTimeout(() => this.redial(({ url }) => !this.#alive.has(url)), WAKING_MS);
    };
    document.addEventListener("visibilitychange", () => document.hidden || onShown(), { signal });
    addEventListener("online", () => this.redial(), { signal });
  }

  get unreachable() {
    return this.#brokers.every((broker) => broker.unreachable);
  }

  /** @param {(broker: Broker) => boolean} which */
  redial(which = () => true) {
    if (!this.#closing.signal.aborted) for (const broker of this.#brokers.filter(which)) broker.redial();
  }

  /** @type {(message: SyncSend, load: string) => Promise<void>} */
  send(message, load) {
    return this.#sending.run(async () => {
      const sealed = await seal(message, load);
      for (const broker of this.#brokers)
        if (message.brokers.includes(broker.url)) broker.publish(message.topic, sealed, false);
    });
  }

  close() {
    this.#closing.abort();
    for (const broker of this.#brokers) broker.close();
  }

  /** @type {(broker: string) => import("./broker.js").Subscriber} */
  #subscriber(broker) {
    return {
      topics: this.#lines.map(({ topic }) => topic),
      keepAliveSeconds: KEEP_ALIVE_SECONDS,
      onConnection: (connection) => this.#tell({ kind: "broker", broker, connected: Boolean(connection) }),
      reader: () => (topic, payload) => this.#admit(broker, topic, payload),
    };
  }

  /** @type {(broker: string, topic: string, payload: Uint8Array<ArrayBuffer>) => void} */
  #admit(broker, topic, payload) {
    this.#alive.add(broker);
    const line = this.#lines.find((each) => each.topic === topic);
    if (!line || this.#waiting >= MOST_WAITING) return;
    this.#waiting++;
    const pass = async () => {
      const opened = await open(line, payload, this.paired);
      if (opened)
        await this.#tell({ kind: "message", broker, topic, sender: opened.sender, text: opened.text }, opened.load);
    };
    this.#opening.run(pass).finally(() => this.#waiting--);
  }
}
