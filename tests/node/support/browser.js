// As much of a browser as the platform's modules use. Each test gets a new one, with new copies of the modules.

import { register } from "node:module";
import { beforeEach } from "node:test";

register("./hooks.js", import.meta.url);

export const BASE = "https://host.example/dice/";

/** Every worker that the page has made, oldest first. */
export let workers;
/** What the host serves, by path: a body, or a function that is given the options of `fetch` and gives a response. */
export let host;
/** The paths that were fetched. */
export let fetched;
/** The console's warnings and errors. */
export let logged;
let timers;
let now;
let visits = 0;

/** Imports a module by its path below js/. */
export const load = (path) => import(`../../../js/${path}?visit=${visits}`);

/** Lets every promise go as far as it can. */
export const settle = () => new Promise(setImmediate);

/** Moves the clock, which otherwise stands still. */
export async function pass(seconds) {
  const end = now + seconds * 1000;
  for (;;) {
    await settle();
    const [timer] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
    if (!timer) break;
    now = timer.due;
    if (timer.every) timer.due += timer.every;
    else timers.delete(timer);
    timer.run();
  }
  now = end;
}

/** What `promise` has come to so far: its value, a refusal's code, another error's name, or "waiting". */
export function outcome(promise) {
  const ended = promise.catch((error) => (error.name === "Refusal" ? error.code : error.name));
  return Promise.race([ended, settle().then(() => "waiting")]);
}

export function setGlobals(values) {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

/** It says nothing but what a test has it say. */
export class SilentWorker {
  received = [];
  isEnded = false;

  constructor(_url, { name }) {
    this.name = name;
    workers.push(this);
  }

  postMessage(message) {
    this.received.push(message);
  }

  terminate() {
    this.isEnded = true;
  }

  say(data) {
    this.onmessage({ data });
  }

  reply(reply) {
    this.say({ type: "reply", reply: JSON.stringify(reply) });
  }

  fail(fault) {
    this.say({ type: "failed", fault, detail: "" });
  }
}

function cacheStorage() {
  const all = new Map();
  return {
    keys: async () => [...all.keys()],
    has: async (name) => all.has(name),
    delete: async (name) => all.delete(name),
    async match(url, { cacheName } = {}) {
      const searched = cacheName ? [all.get(cacheName)] : [...all.values()];
      return searched
        .find((files) => files?.has(url))
        ?.get(url)
        .clone();
    },
    async open(name) {
      const files = all.get(name) ?? new Map();
      all.set(name, files);
      return {
        keys: async () => [...files.keys()].map((url) => ({ url })),
        put: async (url, response) => void files.set(url, response),
        delete: async ({ url }) => files.delete(url),
      };
    },
  };
}

async function fetch(request, options = {}) {
  const path = (request.url ?? request).replace(BASE, "");
  fetched.push(path);
  if (!navigator.onLine) throw new TypeError("Failed to fetch");
  if (typeof host[path] === "function") return host[path](options);
  return new Response(host[path], { status: path in host ? 200 : 404 });
}

function addTimer(run, delay, every) {
  const timer = { run, due: now + delay, every };
  timers.add(timer);
  return timer;
}

beforeEach(() => {
  [workers, host, fetched, logged, timers, now] = [[], {}, [], [], new Set(), 0];
  visits++;
  const events = new EventTarget();
  console.warn = console.error = (line) => logged.push(line);
  performance.now = () => now;
  setGlobals({
    window: globalThis,
    self: globalThis,
    location: new URL(BASE),
    document: { baseURI: BASE },
    navigator: { userAgent: "", onLine: true },
    Worker: SilentWorker,
    caches: cacheStorage(),
    fetch,
    addEventListener: events.addEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    setTimeout: (run, delay = 0) => addTimer(run, delay),
    setInterval: (run, every) => addTimer(run, every, every),
    clearTimeout: (timer) => timers.delete(timer),
    clearInterval: (timer) => timers.delete(timer),
  });
});
