// One recorded throw, turned to leave the cup in any direction. Every die in a recording ends with its own +z on top,
// so painting the wanted face there makes it land on that face.

import { quat, vec3 } from "gl-matrix";

/** @typedef {import("./camera.js").Pose} Pose */

/** How fast a slow die rolls, against the others. */
const SLOW_MOTION = 0.32;

export class Replay {
  /**
   * @param {Recordings} recordings
   * @param {object} wanted
   * @param {number[]} wanted.faces of the thrown dice, in the order of their row
   * @param {number} wanted.slow which of them lands last and slowly, or -1
   * @param {number} wanted.heading in radians, left of straight on
   * @param {() => number} random
   */
  constructor({ throws, fps, placeUnit }, { faces, slow, heading }, random = Math.random) {
    const [count, endsSlowly] = [faces.length, slow >= 0];
    const fitting = throws.filter(({ dice, slowFrom }) => dice.length === count && slowFrom > 0 === endsSlowly);
    const { dice, knocks, slowFrom } = fitting[Math.floor(random() * fitting.length)];
    const [mirror, about] = [random() < 0.5 ? -1 : 1, quat.setAxisAngle([], [0, 0, 1], heading)];
    /** @type {(numbers: number[]) => Pose} */
    const pose = ([x, y, z, i, j, k, w]) => ({
      place: vec3.transformQuat([], vec3.scale([], [mirror * x, y, z], placeUnit), about),
      turn: quat.normalize([], quat.multiply([], about, [i, mirror * j, mirror * k, w])),
    });
    this.flights = dice.map(({ first, steps }) => {
      const sums = steps.map(() => 0);
      return { first, poses: steps[0].map((_, at) => pose(steps.map((column, nth) => (sums[nth] += column[at])))) };
    });
    this.frameMs = 1000 / fps;
    /** When the last die begins to roll slowly. All times are in milliseconds from the first die's leaving the cup. */
    this.slowFrom = endsSlowly ? slowFrom * this.frameMs : Number.POSITIVE_INFINITY;
    this.emptied = this.#timeOf(this.flights[count - 1].first);
    this.duration = this.#timeOf(Math.max(...this.flights.map(({ first, poses }) => first + poses.length - 1)));
    this.knocks = knocks.map(({ frame, force, against }) => ({ time: this.#timeOf(frame), force, against }));
    // Dice that end on the left go to the left of the row, so that few paths cross.
    const end = (/** @type {number} */ flight) => this.flights[flight].poses.at(-1)?.place[0] ?? 0;
    const others = [...faces.keys()].filter((slot) => slot !== slow);
    const fromLeft = [...others.keys()].sort((one, other) => end(one) - end(other));
    const slots = this.flights.map((_, flight) => others[fromLeft.indexOf(flight)] ?? slow);
    /** For each flight, which of the thrown dice it is. */
    this.dice = slots.map((slot) => ({ slot, face: faces[slot] }));
  }

  /** @type {(time: number) => (Pose | null)[]} null for a die that is still in the cup */
  at(time) {
    const frame = (Math.min(time, this.slowFrom) + Math.max(0, time - this.slowFrom) * SLOW_MOTION) / this.frameMs;
    return this.flights.map(({ first, poses }) => {
      if (frame < first) return null;
      const [from, to] = [0, 1].map((next) => poses[Math.min(Math.floor(frame) - first + next, poses.length - 1)]);
      return {
        place: vec3.lerp([], from.place, to.place, frame % 1),
        turn: quat.slerp([], from.turn, to.turn, frame % 1),
      };
    });
  }

  /** @param {number} frame */
  #timeOf(frame) {
    const time = frame * this.frameMs;
    return Math.min(time, this.slowFrom) + Math.max(0, time - this.slowFrom) / SLOW_MOTION;
  }
}

/** By the face on top, the faces on a die's +x, +y and +z. Opposite faces add up to seven, and all dice are alike. */
export const SIDES = /** @type {Record<number, number[]>} */ ({
  1: [2, 3, 1],
  2: [3, 1, 2],
  3: [1, 2, 3],
  4: [2, 1, 4],
  5: [1, 3, 5],
  6: [3, 2, 6],
});
