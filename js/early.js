// The build writes this into the page, so that the engine's worker is up by the time that engine.js has arrived.

import { workers } from "./release.js";

try {
  const worker = new Worker(workers.engine, { type: "module", name: "engine" });
  Reflect.set(globalThis, "fiveDiceWorker", worker);
  // Nobody listens yet. The worker that takes its place will meet the same trouble, and report it.
  worker.onerror = (event) => {
    event.preventDefault();
    Reflect.deleteProperty(globalThis, "fiveDiceWorker");
  };
} catch {
  // boot.js tells a browser that it is too old.
}
