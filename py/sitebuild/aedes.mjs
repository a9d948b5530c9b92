// An MQTT broker over WebSocket on the loopback port given (see loopback.py). Prints one line once it listens.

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
new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) })
  .on("connection", (socket, request) => broker.handle(streamOf(socket), request))
  .on("listening", () => console.log("listening"));
