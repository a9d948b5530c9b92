// An MQTT broker over WebSocket on the loopback port given (see loopback.py). Prints one line once it listens.
// With a second number, it drops what is published above so many messages a second, by all its clients together.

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
const perSecond = Number(process.argv[3]);
if (perSecond) {
  /** @type {number[]} */
  let passed = [];
  broker.authorizePublish = (_, packet, done) => {
    passed = passed.filter((when) => performance.now() - when < 1000);
    // An error would close the connection, where a public broker drops in silence.
    if (passed.length >= perSecond) Object.assign(packet, { topic: "dropped", retain: false });
    else passed.push(performance.now());
    done(null);
  };
}
new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) })
  .on("connection", (socket, request) => broker.handle(streamOf(socket), request))
  .on("listening", () => console.log("listening"));
