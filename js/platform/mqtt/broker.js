// The connection to one MQTT broker, made again whenever it is lost.

import { mqttClient } from "../../release.js";
import { loadScript } from "../load-script.js";
import { randomId } from "./cipher.js";

/**
 * @typedef {object} Subscriber
 * @property {string[]} topics
 * @property {number} keepAliveSeconds
 * @property {(connection: string) => Promise<import("./mqtt.js").Options["will"]>} [will]
 * @property {(connection: string | null) => void} onConnection a new id each time; null when it is lost
 * @property {(ended: AbortSignal) => import("./mqtt.js").Events["message"]} reader makes one for each connection
 */

const PATIENCE_MS = 10_000;
const RETRY_MS = { first: 1000, slowest: 20_000 };

/** @returns {Promise<typeof import("./mqtt.js")>} */
const loadClient = () => loadScript(mqttClient);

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
  #subscriber;

  /**
   * @param {string} url
   * @param {Subscriber} subscriber
   */
  constructor(url, subscriber) {
    this.url = url;
    this.#subscriber = subscriber;
    this.redial();
  }

  get connected() {
    return Boolean(this.#client);
  }

  /** Ends without MQTT's DISCONNECT, so that the broker sends the others this device's last will, if any. */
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
      this.#subscriber.onConnection(null);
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
    client.publish(topic, sealed, { qos: retain ? 1 : 0, retain }, () => clearTimeout(timer));
  }

  /** Has the broker send again all that it retains. */
  resubscribe() {
    this.#client?.subscribe(this.#subscriber.topics, { qos: 0 });
  }

  /** @type {(signal: AbortSignal, lost: () => void) => Promise<void>} */
  async #dial(signal, lost) {
    const [subscriber, connection] = [this.#subscriber, randomId()];
    const will = await subscriber.will?.(connection);
    const { connect } = await loadClient();
    if (signal.aborted) return;
    const client = connect(this.url, {
      // 23 characters are all that a broker must accept.
      clientId: randomId().slice(0, 23),
      keepalive: subscriber.keepAliveSeconds,
      reconnectPeriod: 0,
      // Or the client would pass over a subscription that it has already.
      resubscribe: false,
      timerVariant: "native",
      will,
    });
    signal.addEventListener("abort", () => client.end(true));
    // Some brokers send what they retain before they confirm the subscription.
    const begin = () => {
      if (signal.aborted || this.#client) return;
      [this.#client, this.unreachable] = [client, false];
      subscriber.onConnection(connection);
      // Only a connection that lasts earns quick retries again.
      this.#retry = setTimeout(() => (this.#pause = RETRY_MS.first), PATIENCE_MS);
    };
    const read = subscriber.reader(signal);
    client.on("close", lost).on("error", lost);
    client.on("connect", () => client.subscribe(subscriber.topics, { qos: 0 }, (error) => (error ? lost() : begin())));
    client.on("message", (...message) => {
      begin();
      read(...message);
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
