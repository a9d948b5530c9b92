// Sounds are made on the spot, so there is nothing to download. Where a phone can, it vibrates along.

import { engineStatus } from "../platform/python/engine.js";
import { settings } from "../platform/storage/settings.js";

/** @typedef {[start: number, hertz: number, seconds: number]} Note */
/** @typedef {{notes?: Note[], knocks?: [start: number, force: number][], surface?: keyof typeof SURFACES, buzz?: number[]}} Effect */

/** The pitch of a knock's click and of the thud under it, in hertz. Dice on dice have no thud. */
const SURFACES = { felt: [1500, 170], rim: [1000, 390], die: [3600, 0], cup: [2100, 260] };

/** @type {(hertz: number[], step: number) => Note[]} The last note rings on. */
const run = (hertz, step) => hertz.map((each, index) => [index * step, each, index + 1 < hertz.length ? 0.2 : 0.6]);

/** @satisfies {Record<string, Effect>} */
const EFFECTS = {
  shake: { knocks: [0, 0.04, 0.07, 0.13, 0.16, 0.21, 0.26, 0.29].map((start) => [start, 0.3]), buzz: [12] },
  suspense: { knocks: Array.from({ length: 16 }, (_, beat) => [beat * 0.05, 0.1 + beat * 0.016]), surface: "rim" },
  hold: { knocks: [[0, 0.55]], buzz: [8] },
  score: {
    notes: [
      [0, 659, 0.14],
      [0.09, 880, 0.22],
    ],
  },
  call: {
    notes: [
      [0.1, 784, 0.15],
      [0.2, 1047, 0.35],
    ],
  },
  turn: { notes: run([784, 1175, 1568], 0.14), buzz: [120, 80, 120] },
  bonus: { notes: run([659, 784, 988, 1319], 0.09), buzz: [40, 60, 40] },
  fiveAlike: { notes: run([523, 659, 784, 1047, 784, 1047, 1319, 1568], 0.1), buzz: [60, 50, 60, 50, 180] },
  finish: { notes: run([523, 659, 784], 0.13) },
  win: { notes: run([523, 659, 784, 1047, 1319], 0.13), buzz: [80, 60, 160] },
  best: { notes: run([1047, 1319, 1568, 2093, 1568, 2093], 0.1), buzz: [60, 50, 60, 50, 180] },
};
/** When the first die hits the table, and each after it: see `land` in css/game/throw.css. */
const [FIRST_IMPACT, NEXT_IMPACT] = [0.18, 0.06];
const LONGEST_MS = 2000;

/** @type {Promise<unknown> | undefined} */
let service;
/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rest;

/** Until the page has been touched, browsers allow neither sound nor vibration, and log the attempt. */
export const isAllowed = () => navigator.userActivation?.hasBeenActive !== false;
/** Opening the audio device would slow Python's start. That costs nothing once it is clear that the line is slow. */
let isSlowStart = false;
const mayBeHeard = () => settings.sound === "on" && isAllowed() && (isSlowStart || engineStatus().phase !== "loading");

/**
 * @param {keyof typeof EFFECTS} name
 * @param {boolean} [felt] whether to vibrate. Others' dice don't, so that the buzz for one's own turn stands out.
 */
export function playSound(name, felt = true) {
  play(EFFECTS[name], felt);
}

/** The cup's sound, while a roll waits for Python's files. */
export function playWaiting() {
  isSlowStart = true;
  playSound("shake", false);
}

/**
 * @param {number} count dice that come down one after another, and bounce once
 * @param {boolean} felt
 */
export function playLanding(count, felt) {
  const impacts = Array.from({ length: count }, (_, nth) => FIRST_IMPACT + nth * NEXT_IMPACT);
  /** @type {Effect["knocks"]} */
  const knocks = impacts.map((start) => [start, 1]);
  for (const start of impacts) knocks.push([start * 1.6, 0.35]);
  play({ knocks, buzz: [0, 1000 * FIRST_IMPACT, ...impacts.flatMap(() => [10, 1000 * NEXT_IMPACT - 10])] }, felt);
}

/**
 * One moment of a throw with solid dice.
 * @param {Knock["against"] | "cup" | "suspense"} sound
 * @param {number} force up to 1
 * @param {boolean} felt
 */
export function playKnock(sound, force, felt) {
  if (sound === "suspense") return playSound(sound, felt);
  const starts = sound === "cup" ? [0, 0.02, 0.045].slice(0, Math.ceil(3 * force)) : [0];
  /** @type {Effect["knocks"]} */
  const knocks = starts.map((start) => [start, sound === "cup" ? 0.45 : force]);
  play({ knocks, surface: sound, buzz: force > 0.6 || sound === "cup" ? [9] : undefined }, felt);
}

/**
 * Safari lets sound begin only in a tap, and the dice land, or a live table rings, some time after one.
 * @returns {() => void} stops listening for taps
 */
export function unlockSound() {
  const unlock = async () => {
    if (!mayBeHeard()) return;
    await audioService();
    running();
  };
  addEventListener("click", unlock);
  return () => removeEventListener("click", unlock);
}

/** Asking for the devices has Chromium start its audio service in the background; a new context would block on it. */
function audioService() {
  service ??= navigator.mediaDevices?.enumerateDevices().catch(() => {});
  return service;
}

/**
 * @param {Effect} effect
 * @param {boolean} felt
 */
async function play({ notes = [], knocks = [], surface = "felt", buzz }, felt) {
  if (felt && buzz && settings.vibration === "on" && isAllowed()) navigator.vibrate?.(buzz);
  if (!mayBeHeard()) return;
  await audioService();
  const audio = running();
  for (const [delay, frequency, seconds] of notes) {
    fade(new OscillatorNode(audio, { type: "triangle", frequency }), { delay, seconds, volume: 0.2 });
  }
  for (const [delay, force] of knocks) knock(audio, delay, force, SURFACES[surface]);
}

/**
 * A click of filtered noise, never twice the same, over the thud of what was hit.
 * @type {(audio: AudioContext, delay: number, force: number, pitches: number[]) => void}
 */
const knock = (audio, delay, force, [click, body]) => {
  if (!noise) {
    noise = new AudioBuffer({ length: 4096, sampleRate: audio.sampleRate });
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  }
  const through = new BiquadFilterNode(audio, { type: "bandpass", frequency: click * (1 + 0.7 * Math.random()), Q: 4 });
  fade(new AudioBufferSourceNode(audio, { buffer: noise }), { delay, seconds: 0.05, volume: 1.6 * force, through });
  if (force <= 0.4 || !body) return;
  const thud = new OscillatorNode(audio, { frequency: body * (1 + 0.3 * Math.random()) });
  fade(thud, { delay, seconds: 0.07, volume: 0.3 * force });
};

/**
 * @param {AudioScheduledSourceNode} source
 * @param {{delay: number, seconds: number, volume: number, through?: AudioNode}} shape
 */
function fade(source, { delay, seconds, volume, through }) {
  const audio = source.context;
  const [start, level] = [audio.currentTime + delay, new GainNode(audio)];
  level.gain.setValueAtTime(volume, start);
  level.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  (through ? source.connect(through) : source).connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

function running() {
  context ??= new AudioContext();
  context.resume();
  // A running context drains the battery, even in silence.
  clearTimeout(rest);
  rest = setTimeout(() => context?.suspend(), LONGEST_MS);
  return context;
}
