// The connection to one MQTT broker, made again whenever it is lost.

import { catalog, mqttClient } from "../../release.js";
import { randomId, signed } from "./cipher.js";
import { Gate } from "./gate.js";

// A tab that has long been hidden may run its timers only once a minute.
const KEEP_ALIVE_SECONDS = 120;
const PATIENCE_MS = 10_000;
const RETRY_MS = { first: 1000, slowest: 20_000 };
const { lists, gone } = catalog.live.topics;

let failedLoads = 0;

/** @returns {Promise<typeof import("./mqtt.js")>} */
function loadClient() {
  // A browser remembers that a module failed to load, but not under another fragment.
  return import(new URL(`${mqttClient}#${failedLoads}`, document.baseURI).href).catch((error) => {
    failedLoads++;
    throw error;
  });
}

export class Broker {
  /** Whether the last try to connect came to nothing. */
  unreachable = false;
  /** @type {import("./mqtt.js").Client | undefined} Set while it is connected and subscribed. */
  #client;
  /** Ends the connection, or the try for one. */
  #hangUp = () => {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #pause = RETRY_MS.first;
  #cipher;
  #ownKey;
  #tell;

  /**
   * @param {string} url
   * @param {import("./cipher.js").Cipher} cipher
   * @param {() => string} ownKey signs the last will
   * @param {(event: LiveEvent) => void} tell
   */
  constructor(url, cipher, ownKey, tell) {
    this.url = url;
    this.#cipher = cipher;
    this.#ownKey = ownKey;
    this.#tell = tell;
    this.redial();
  }

  get connected() {
    return Boolean(this.#client);
  }

  /** Ends without MQTT's DISCONNECT, so that the broker sends the others this device's last will. */
  close() {
    clearTimeout(this.#retry);
    this.#hangUp();
  }

  redial() {
    this.close();
    const call = new AbortController();
    this.#hangUp = () => {
      this.#hangUp = () => {};
      this.#client = undefined;
      call.abort();
      this.#tell({ broker: this.url, connection: null });
    };
    const lost = () => call.signal.aborted || this.#tryLater();
    const timer = setTimeout(() => this.connected || lost(), PATIENCE_MS);
    call.signal.addEventListener("abort", () => clearTimeout(timer));
    this.#dial(call.signal, lost).catch(lost);
  }

  /** @type {(topic: string, sealed: Uint8Array, retain: boolean) => void} */
  publish(topic, sealed, retain) {
    const client = this.#client;
    if (!client) return;
    // A phone that has slept or changed networks may hold a dead connection for minutes.
    const timer = setTimeout(() => this.#client === client && this.#tryLater(), PATIENCE_MS);
    client.publish(this.#cipher.root + topic, sealed, { qos: retain ? 1 : 0, retain }, () => clearTimeout(timer));
  }

  /** @type {(signal: AbortSignal, lost: () => void) => Promise<void>} */
  async #dial(signal, lost) {
    const [cipher, broker, connection] = [this.#cipher, this.url, randomId()];
    const will = {
      topic: cipher.root + gone,
      payload: await cipher.seal(gone, await signed(this.#ownKey(), connection)),
    };
    const { connect } = await loadClient();
    if (signal.aborted) return;
    const client = connect(broker, {
      // 23 characters are all that a broker must accept.
      clientId: randomId().slice(0, 23),
      keepalive: KEEP_ALIVE_SECONDS,
      reconnectPeriod: 0,
      timerVariant: "native",
      will,
    });
    signal.addEventListener("abort", () => client.end(true));
    // Some brokers send what they retain before they confirm the subscription.
    const begin = () => {
      if (signal.aborted || this.#client) return;
      [this.#client, this.unreachable] = [client, false];
      this.#tell({ broker, connection });
      // Only a connection that lasts earns quick retries again.
      this.#retry = setTimeout(() => (this.#pause = RETRY_MS.first), PATIENCE_MS);
    };
    const gate = new Gate(cipher, (topic, message) => signal.aborted || this.#tell({ broker, topic, ...message }));
    client.on("close", lost).on("error", lost);
    client.on("connect", () => client.subscribe(`${cipher.root}#`, { qos: 0 }, (error) => (error ? lost() : begin())));
    client.on("message", (fullTopic, payload) => {
      begin();
      const topic = fullTopic.slice(cipher.root.length, cipher.root.length + 100);
      gate.admit(topic, payload, topic.startsWith(lists));
    });
  }

  #tryLater() {
    this.unreachable = !this.connected;
    this.close();
    // Spread out, so that a broker that returns isn't met by everyone at once.
    this.#retry = setTimeout(() => this.redial(), this.#pause * (0.5 + Math.random() / 2));
    this.#pause = Math.min(2 * this.#pause, RETRY_MS.slowest);
  }
}
