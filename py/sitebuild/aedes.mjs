// An MQTT broker over WebSocket on the loopback port given (see loopback.py). Prints one line once it listens.

import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

// The pipe closes however the parent ends, even by a signal that it cannot catch.
process.stdin.on("end", () => process.exit()).resume();

const broker = await Aedes.createBroker();
new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) })
  .on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request))
  .on("listening", () => console.log("listening"));
