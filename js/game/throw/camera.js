// From the tray's space to the screen. Lengths there are in dice, z is up, and y leads away from the player.

import { quat, vec3 } from "gl-matrix";

/** @typedef {import("gl-matrix").ReadonlyVec3} Vector */
/** @typedef {import("gl-matrix").ReadonlyQuat} Rotation */
/** @typedef {{place: Vector, turn: Rotation}} Pose */
/**
 * @typedef {object} Seen A thing as it is drawn.
 * @property {number} x
 * @property {number} y
 * @property {number} size pixels to a die's side
 * @property {Rotation} turn with x to the right, y up and z towards the eye
 */

const DISTANCE = 24;
/** From straight above, in radians. A wide space is filled better from lower down, but a top face is harder to tell. */
const [LEAST_TILT, MOST_TILT] = [0.3, 0.55];

export class Camera {
  /**
   * @param {DOMRect} area
   * @param {number} radius of what must fit into it
   * @param {number} height of the same
   */
  constructor(area, radius, height) {
    const tilt = Math.min(MOST_TILT, Math.max(LEAST_TILT, 0.7 * Math.acos(Math.min(1, area.height / area.width))));
    this.turn = quat.setAxisAngle([], [1, 0, 0], -tilt);
    [this.x, this.y, this.unit] = [0, 0, 1];
    const outline = [...this.circle(radius, height), ...this.circle(radius, 0)];
    const [right, downs] = [Math.max(...outline.map(({ x }) => x)), outline.map(({ y }) => y)];
    const [top, bottom] = [Math.min(...downs), Math.max(...downs)];
    this.unit = Math.min(area.width / (2 * right), area.height / (bottom - top));
    this.x = area.left + area.width / 2;
    this.y = area.top + area.height / 2 - (this.unit * (top + bottom)) / 2;
  }

  /**
   * Each thing is drawn without perspective of its own, but as the eye sees it from its side of the tray.
   * @param {Vector} place
   * @param {Rotation} [turn]
   * @returns {Seen}
   */
  see(place, turn = [0, 0, 0, 1]) {
    const [across, up, near] = vec3.transformQuat([], place, this.turn);
    const size = (this.unit * DISTANCE) / (DISTANCE - near);
    const toEye = quat.rotationTo([], vec3.normalize([], [-across, -up, DISTANCE - near]), [0, 0, 1]);
    return {
      x: this.x + across * size,
      y: this.y - up * size,
      size,
      turn: quat.multiply([], quat.multiply(toEye, toEye, this.turn), turn),
    };
  }

  /** @type {(radius: number, height: number) => Seen[]} A level circle round the tray's middle. */
  circle(radius, height) {
    const angles = Array.from({ length: 90 }, (_, step) => (step * Math.PI) / 45);
    return angles.map((angle) => this.see([radius * Math.cos(angle), radius * Math.sin(angle), height]));
  }
}

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/** @type {(from: Seen, to: Seen, part: number) => Seen} */
export const between = (from, to, part) => ({
  x: mix(from.x, to.x, part),
  y: mix(from.y, to.y, part),
  size: mix(from.size, to.size, part),
  turn: quat.slerp([], from.turn, to.turn, part),
});

/** @param {number} part eased in and out, and kept from 0 to 1 */
export function eased(part) {
  const kept = Math.min(1, Math.max(0, part));
  return kept * kept * (3 - 2 * kept);
}
