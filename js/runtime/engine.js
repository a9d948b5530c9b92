// The page's one way to Python. Starts the engine's worker, queues requests for it, and replaces it when it fails.

import { runtime, workers } from "../release.js";
import { isIos } from "./device.js";
import { WorkerLink } from "./worker/link.js";

/** @import { Fault, FromWorker, Source, StartMode } from "./worker/messages" */

/**
 * @typedef {object} EngineStatus
 * @property {"loading" | "ready" | "failed"} phase
 * @property {number} progress from 0 to 1
 * @property {"network" | "old_browser" | "crash"} [reason]
 */

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {Uint8Array} [attachment]
 * @property {(value: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {number} crashes how many workers it has brought down
 */

/** Seconds of silence after which the worker is given up, by what it should be doing. */
const PATIENCE = { fetching: 30, starting: 60, accepting: 3, working: 30, idle: Number.POSITIVE_INFINITY };
const CRASHES_PER_JOB = 3;
const KILLS_IN_A_ROW = 8;
// How much of the progress bar goes to the download; the rest is Python starting.
const DOWNLOAD_SHARE = 0.9;
const PROGRESS_MS = 200;
/** @type {Record<StartMode, StartMode | null>} */
const FALLBACK = { snapshot: "quick", quick: "ordinary", ordinary: null };

/** The engine, or the machinery around it, said no. `code` names the message to show. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Record<string, any>} params
   */
  constructor(code, params = {}) {
    super(code);
    this.name = "Refusal";
    this.code = code;
    this.params = params;
  }
}

/** @type {EngineStatus} */
let status = { phase: "loading", progress: 0 };
/** @type {Set<(status: EngineStatus) => void>} */
const listeners = new Set();
/** @type {Job[]} Only the first is ever with the worker, so a silence always belongs to a known request. */
const jobs = [];
/** @type {WorkerLink} */
let link;
/** @type {StartMode} */
let mode = "snapshot";
let fresh = false;
let kills = 0;
let statusTime = 0;

/**
 * Resolves to the engine's answer, however many starts that takes, or rejects with a Refusal.
 * @type {import("./operations").Ask<Uint8Array>}
 */
export const ask = (request, attachment) =>
  new Promise((resolve, reject) => {
    jobs.push({ request: JSON.stringify(request), attachment, resolve, reject, crashes: 0 });
    if (jobs.length === 1 && status.phase === "ready") sendNext();
  });

export function startEngine() {
  addEventListener("online", () => status.phase === "failed" && startOver());
  start();
}

export function engineStatus() {
  return status;
}

/**
 * @param {(status: EngineStatus) => void} listener
 * @returns {() => void} stops the listening
 */
export function onEngineStatus(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function retryEngine() {
  if (status.phase !== "failed") return;
  startOver();
  // No retry can fetch the files of a release that the host has replaced, but a reload brings the new one.
  hostHasMovedOn().then((moved) => moved && status.phase !== "ready" && location.reload());
}

/** How the running engine was started. */
export function startMode() {
  return mode;
}

/**
 * Tells a worker where Python is.
 * @returns {Source}
 */
export function pythonSource() {
  const base = new URL(".", document.baseURI).href;
  return { base, runtime, fresh, offlineReady: hasServiceWorker(), withoutGc: isIos() };
}

function hasServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // Some browsers throw when storage is blocked.
    return false;
  }
}

async function hostHasMovedOn() {
  const ours = import.meta.url.slice(import.meta.url.lastIndexOf("/"));
  try {
    const page = await fetch(".", { cache: "no-cache" });
    return page.ok && !(await page.text()).includes(ours);
  } catch {
    return false;
  }
}

function startOver() {
  mode = "snapshot";
  fresh = false;
  kills = 0;
  start();
}

function start() {
  link = new WorkerLink("engine", workers.engine, receive);
  link.allowSilence(PATIENCE.fetching, "network");
  link.send({ type: "start", source: pythonSource(), mode });
  setStatus({ phase: "loading", progress: 0 });
}

/** @param {FromWorker} message */
function receive(message) {
  switch (message.type) {
    case "progress": {
      const progress = message.progress * DOWNLOAD_SHARE;
      // Each report has the page drawn again, which takes time from the download itself.
      const due = message.progress === 1 || performance.now() - statusTime > PROGRESS_MS;
      if (status.phase === "loading" && progress > status.progress && due) setStatus({ phase: "loading", progress });
      return;
    }
    case "starting":
      mode = message.mode;
      return link.allowSilence(PATIENCE.starting);
    case "ready":
      fresh = false;
      performance.mark("engine-ready", { detail: mode });
      sendNext();
      return setStatus({ phase: "ready", progress: 1 });
    case "working":
      return link.allowSilence(PATIENCE.working);
    case "reply":
      return settle(message.reply);
    case "failed":
      return recover(message.fault, message.detail);
  }
}

function sendNext() {
  if (!jobs.length) return link.allowSilence(PATIENCE.idle);
  link.allowSilence(PATIENCE.accepting, "killed");
  link.send({ type: "ask", request: jobs[0].request, attachment: jobs[0].attachment });
}

/** @param {string} text */
function settle(text) {
  const reply = parseReply(text);
  if (!reply) {
    link.stop();
    return recover("crash", "The worker's reply makes no sense");
  }
  kills = 0;
  const job = jobs.shift();
  // An exception in Python fails its own request, and leaves the worker as good as before.
  if (reply.failed) console.error(`Five Dice: a request failed. ${reply.failed}`);
  if ("ok" in reply) job?.resolve(reply.ok);
  else job?.reject(new Refusal(reply.refused?.code ?? "engine_crashed", reply.refused?.params));
  sendNext();
}

/** @param {string} text */
function parseReply(text) {
  try {
    const reply = JSON.parse(text);
    return "ok" in reply || reply.failed || reply.refused.code ? reply : null;
  } catch {
    return null;
  }
}

/**
 * The worker is gone. The engine keeps nothing that matters, so a new one can take up the same request.
 * @param {Fault} fault
 * @param {string} detail
 */
function recover(fault, detail) {
  console.warn(`Five Dice: the engine stopped (${mode} start, ${fault}). ${detail}`);
  if (fault === "network" || fault === "old_browser") return giveUp(fault);
  if (fault === "killed") return ++kills < KILLS_IN_A_ROW ? start() : giveUp("crash");
  if (fault === "incomplete_image") {
    mode = "ordinary";
  } else if (status.phase === "ready") {
    // Only a start that fails is worth the ordinary one's download.
    if (mode === "snapshot") mode = "quick";
    if (jobs.length && ++jobs[0].crashes === CRASHES_PER_JOB) jobs.shift()?.reject(new Refusal("engine_crashed"));
  } else {
    // The ordinary start failed too, so what is left to suspect is the cached files.
    if (mode === "ordinary" && fresh) return giveUp("crash");
    fresh = mode === "ordinary";
    mode = FALLBACK[mode] ?? mode;
  }
  start();
}

/** @param {EngineStatus["reason"]} reason */
function giveUp(reason) {
  setStatus({ phase: "failed", progress: status.progress, reason });
}

/** @param {EngineStatus} next */
function setStatus(next) {
  [status, statusTime] = [next, performance.now()];
  for (const listener of listeners) listener(status);
}
