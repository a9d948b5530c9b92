// Bundled apart, so that only a live table or a sync loads it: import it by release.js's `mqttClient`, never by this path.

// @ts-expect-error: the package's own types would bring Node's globals into the page, and refuse a Uint8Array.
import { connect as untyped } from "mqtt/dist/mqtt.esm";

/**
 * @typedef {{qos?: 0 | 1, retain?: boolean}} Delivery
 * @typedef {(error?: Error | null) => void} Done
 *
 * @typedef {object} Options
 * @property {"native"} timerVariant the default starts a worker from a blob, which the page's policy forbids
 * @property {Delivery & {topic: string, payload: Uint8Array | string}} [will]
 * @property {string} [clientId]
 * @property {number} [keepalive] in seconds
 * @property {boolean} [resubscribe]
 * @property {number} [reconnectPeriod] in milliseconds; 0 for never
 *
 * @typedef {object} Events
 * @property {() => void} connect
 * @property {() => void} close
 * @property {(error: Error) => void} error
 * @property {(topic: string, payload: Uint8Array<ArrayBuffer>, packet: Delivery) => void} message
 *
 * @typedef {object} Client
 * @property {<Name extends keyof Events>(name: Name, listener: Events[Name]) => Client} on
 * @property {(topic: string, payload: Uint8Array | string, delivery?: Delivery, done?: Done) => Client} publish
 * @property {(filter: string | string[], delivery?: Delivery, done?: Done) => Client} subscribe
 * @property {(force?: boolean, done?: Done) => Client} end with `force`, the broker sends the last will
 */

/** @type {(url: string, options: Options) => Client} */
export const connect = untyped;
