// Sounds are made on the spot, so there is nothing to download.

import { settings } from "../storage/settings.js";

/** @type {Record<string, [start: number, hertz: number, seconds: number][]>} */
const NOTES = {
  roll: [
    [0, 820, 0.035],
    [0.06, 1250, 0.03],
    [0.11, 690, 0.04],
    [0.19, 1100, 0.03],
    [0.24, 940, 0.03],
    [0.31, 560, 0.05],
  ],
  hold: [[0, 440, 0.05]],
  score: [
    [0, 659, 0.14],
    [0.09, 880, 0.22],
  ],
  turn: [
    [0, 784, 0.25],
    [0.14, 1175, 0.25],
    [0.28, 1568, 0.5],
  ],
  finish: [
    [0, 523, 0.2],
    [0.13, 659, 0.2],
    [0.26, 784, 0.2],
    [0.39, 1047, 0.6],
  ],
};

const LONGEST_MS = 1500;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rest;

/** @param {"roll" | "hold" | "score" | "finish"} name */
export function playSound(name) {
  if (settings.sound === "on" && navigator.userActivation?.hasBeenActive !== false) ring(name);
}

/**
 * Safari lets sound begin only in a tap, and a live table rings long after the last one.
 * @returns {() => void} stops listening for taps
 */
export function unlockSound() {
  const unlock = () => settings.turnAlert === "on" && running();
  addEventListener("click", unlock, { once: true });
  return () => removeEventListener("click", unlock);
}

function running() {
  context ??= new AudioContext();
  context.resume();
  // A running context drains the battery, even in silence.
  clearTimeout(rest);
  rest = setTimeout(() => context?.suspend(), LONGEST_MS);
  return context;
}

/** @param {string} name */
export function ring(name) {
  const audio = running();
  for (const [delay, hertz, seconds] of NOTES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
