// One throw on screen: its canvases, its clock and its sounds. The cup rises and rattles, the dice pour out and settle,
// and then they gather into their row. This folder is bundled apart, so it imports nothing from the rest of the page.

import { Camera, eased } from "./camera.js";
import { free, layer } from "./canvas.js";
import { Detail } from "./detail.js";
import { Replay } from "./replay.js";
import { drawScene, RISE_MS, SHAKE_MS, TIP_MS } from "./scene.js";
import { drawTray, RIM } from "./tray.js";

/**
 * @typedef {object} Setting
 * @property {DOMRect} area where the tray goes
 * @property {() => DOMRect[]} slots where the thrown dice lie in their row
 * @property {number} heading in radians, left of straight up the screen
 * @property {number} speed
 * @property {(sound: Knock["against"] | "cup" | "suspense", force: number) => void} onSound
 * @property {() => boolean} isWanted asked before each frame
 */

/** How long the dice lie in the tray, after a plain ending and after a slow one. */
const [LOOK_MS, LONGER_LOOK_MS] = [70, 280];
const [GATHER_MS, HURRY_MS] = [230, 130];
/** The cup draws back this far beyond the tray, in dice. */
const CUPS_ROOM = 3.2;
const detail = new Detail();
/** @type {{key: string, brush: import("./canvas.js").Brush} | undefined} The same tray serves throw after throw. */
let lastTray;

export class Stage {
  /** @type {number[]} The milliseconds from each frame to the next. */
  frames = [];
  /** @type {import("./scene.js").Scene} */
  #scene;
  /** @type {{from: number, length: number} | undefined} */
  #gathering;
  #isHurried = false;
  #end = () => {};
  #recordings;
  #setting;
  #tray;
  #brush;
  #air;
  #pixels = detail.pixels;

  /**
   * @param {Recordings} recordings
   * @param {Setting} setting
   */
  constructor(recordings, setting) {
    this.#recordings = recordings;
    this.#setting = setting;
    const [{ area, heading }, { radius, spout }, slots] = [setting, recordings, setting.slots()];
    const camera = new Camera(area, radius + RIM.width + 0.08, RIM.height);
    this.#scene = { camera, spout, heading, slots, time: 0, poured: Number.NEGATIVE_INFINITY, gathered: 0 };
    this.#tray = trayLayer(area, camera, radius);
    this.#air = around([area, ...slots], CUPS_ROOM * camera.unit);
    this.#brush = layer(this.#air, "air", this.#pixels);
    this.#tray.canvas.style.opacity = "0";
    this.element = Object.assign(document.createElement("div"), { className: "stage", ariaHidden: "true" });
    this.element.append(this.#tray.canvas, this.#brush.canvas);
    // First, so that the style sheet can tell the dice in the row that it is there.
    document.body.prepend(this.element);
    /** @type {Promise<void>} Kept when the dice are in their row, or the stage has been closed. */
    this.ended = new Promise((resolve) => (this.#end = resolve));
    // The clock starts after the frame in which the page answers the tap, or a slow device would skip the cup's rise.
    requestAnimationFrame(() => requestAnimationFrame((now) => this.#frame(now, now)));
  }

  /** @param {number} heading in place of the setting's */
  aim(heading) {
    this.#scene.heading = heading;
  }

  /**
   * Until this, the cup only rattles.
   * @param {number[]} faces of the thrown dice
   * @param {number} slow which of them lands last and slowly, or -1
   */
  pour(faces, slow) {
    const { heading, time } = this.#scene;
    const replay = new Replay(this.#recordings, { faces, slow, heading });
    this.element.classList.add("poured");
    // The first die leaves while the cup is still tipping.
    this.#scene.pouring = { replay, from: Math.max(time, RISE_MS) + TIP_MS * 0.7 };
  }

  hurry() {
    this.#isHurried = true;
  }

  close() {
    this.element.remove();
    free(this.#brush);
    this.#end();
  }

  /** @type {(now: number, last: number) => void} */
  #frame(now, last) {
    if (!this.element.isConnected || !this.#setting.isWanted()) return this.close();
    if (now > last) this.frames.push(now - last);
    this.#watchWork();
    const scene = this.#scene;
    const before = scene.time;
    scene.time += (now - last) * this.#setting.speed;
    if (this.#gathering) scene.gathered = eased((scene.time - this.#gathering.from) / this.#gathering.length);
    else this.#playOn(before);
    this.#tray.canvas.style.opacity = `${Math.min(eased(scene.time / RISE_MS), 1 - scene.gathered)}`;
    drawScene(this.#brush, scene, detail.isShaded);
    if (scene.gathered < 1) requestAnimationFrame((next) => this.#frame(next, now));
    else this.close();
  }

  #watchWork() {
    const began = performance.now();
    // The canvas is filled in after the frame's scripts, and before any timer.
    setTimeout(() => detail.note(performance.now() - began));
    if (this.#pixels === detail.pixels) return;
    const former = this.#brush;
    this.#pixels = detail.pixels;
    this.#brush = layer(this.#air, "air", this.#pixels);
    former.canvas.replaceWith(this.#brush.canvas);
    free(former);
  }

  /** @param {number} before the time of the last frame */
  #playOn(before) {
    const [scene, { onSound, slots }] = [this.#scene, this.#setting];
    const { time, pouring } = scene;
    if (pouring) scene.poured = time - pouring.from;
    const turnsBack = Math.floor((2 * time) / SHAKE_MS) > Math.floor((2 * before) / SHAKE_MS);
    if (turnsBack && scene.poured < 0) onSound("cup", scene.slots.length / 5);
    if (!pouring) return;
    const { replay, from } = pouring;
    const hasPassed = (/** @type {number} */ moment) => before < from + moment && from + moment <= time;
    for (const { time: moment, force, against } of replay.knocks) if (hasPassed(moment)) onSound(against, force);
    if (hasPassed(replay.slowFrom)) onSound("suspense", 1);
    const look = replay.slowFrom < replay.duration ? LONGER_LOOK_MS : LOOK_MS;
    if (!this.#isHurried && scene.poured < replay.duration + look) return;
    this.#gathering = { from: time, length: this.#isHurried ? HURRY_MS : GATHER_MS };
    scene.slots = slots();
  }
}

/** @type {(area: DOMRect, camera: Camera, radius: number) => import("./canvas.js").Brush} */
function trayLayer(area, camera, radius) {
  const key = JSON.stringify([area, devicePixelRatio]);
  if (lastTray?.key === key) return lastTray.brush;
  if (lastTray) free(lastTray.brush);
  lastTray = { key, brush: layer(area, "tray", 2) };
  drawTray(lastTray.brush, camera, radius);
  return lastTray.brush;
}

/** @type {(parts: DOMRect[], margin: number) => DOMRect} All of them and the margin, as far as that is on screen. */
function around(parts, margin) {
  const left = Math.max(0, Math.min(...parts.map((part) => part.left)) - margin);
  const top = Math.max(0, Math.min(...parts.map((part) => part.top)) - margin);
  const right = Math.min(innerWidth, Math.max(...parts.map((part) => part.right)) + margin);
  const bottom = Math.min(innerHeight, Math.max(...parts.map((part) => part.bottom)) + margin);
  return new DOMRect(left, top, right - left, bottom - top);
}
