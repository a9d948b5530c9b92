// An MQTT broker over WebSocket on the loopback port given (see loopback.py). Prints one line once it listens.
// A second argument gives it one of the public brokers' faults, for tests.

import { Readable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

// The pipe closes however the parent ends, even by a signal that it cannot catch.
process.stdin.on("end", () => process.exit()).resume();

/**
 * Aedes writes a packet in several pieces, each of which would wake the page as a message of its own.
 * @param {import("ws").WebSocket} socket
 */
function streamOf(socket) {
  const stream = createWebSocketStream(socket);
  stream._writev = (pieces, done) => stream._write(Buffer.concat(pieces.map(({ chunk }) => chunk)), "binary", done);
  return stream;
}

const broker = await Aedes.createBroker();
const PER_SECOND = 5;
const LATE_MS = 500;
const fault = process.argv[3];
if (fault === "limited") {
  /** @type {number[]} */
  let passed = [];
  broker.authorizePublish = (_, packet, done) => {
    passed = passed.filter((when) => performance.now() - when < 1000);
    // An error would close the connection, where a public broker drops in silence.
    if (passed.length >= PER_SECOND) Object.assign(packet, { topic: "dropped", retain: false });
    else passed.push(performance.now());
    done(null);
  };
}
if (fault === "echo") {
  broker.authorizePublish = (_, packet, done) => {
    packet.retain = false;
    done(null);
  };
}
if (fault === "late") {
  // Nothing is sent before the store has been read.
  const { persistence } = /** @type {any} */ (broker);
  const read = persistence.createRetainedStreamCombi.bind(persistence);
  persistence.createRetainedStreamCombi = (/** @type {string[]} */ filters) =>
    Readable.from(delayed(() => read(filters)));
}

/** @param {() => AsyncIterable<unknown>} read */
async function* delayed(read) {
  await pause(LATE_MS);
  yield* read();
}

new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) })
  .on("connection", (socket, request) => broker.handle(streamOf(socket), request))
  .on("listening", () => console.log("listening"));
