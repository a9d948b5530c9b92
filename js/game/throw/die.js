// A solid die, on a plain canvas. A rounded cube is flat faces, quarter cylinders and eighths of a ball, and each point's
// colour depends only on the way it faces. So a few fills draw it exactly, and no graphics processor is needed.

import { vec3 } from "gl-matrix";
import { newCanvas, withStops } from "./canvas.js";
import { SIDES } from "./replay.js";

/** @typedef {import("./canvas.js").Brush} Brush */
/** @typedef {import("./camera.js").Vector} Vector */

/** The radius of an edge, and half the width of a flat face. The former is as in py/sitebuild/throws.mjs. */
const [ROUNDING, FLAT] = [0.17, 0.33];
/** Parts overlap by this much, or the table would show through their seams. */
const OVERLAP = 0.03;
const LIGHT = vec3.normalize([], [-0.3, 0.42, 0.86]);
const GLINT = vec3.normalize([], [-0.36, 0.52, 0.62]);
const [SHADE, IVORY] = [
  [150, 140, 112],
  [255, 250, 238],
];
const AXES = [0, 1, 2].map((axis) => [0, 0, 0].with(axis, 1));
const CORNERS = [1, -1].flatMap((x) => [1, -1].flatMap((y) => [1, -1].map((z) => [x, y, z]))).slice(0, -1);
/** The six corners that are neither nearest nor furthest, in order. */
const OUTLINE = ["+--", "++-", "-+-", "-++", "--+", "+-+"].map((signs) => [...signs].map((sign) => Number(`${sign}1`)));

/** Colours come from a table, since a frame needs some hundred and fifty. A glint lies beyond `FULL_LIGHT`. */
const [FULL_LIGHT, BRIGHTEST] = [80, 100];
const COLOURS = Array.from({ length: BRIGHTEST + 1 }, (_, light) =>
  SHADE.map((dark, channel) => Math.min(255, Math.round(dark + ((IVORY[channel] - dark) * light) / FULL_LIGHT))),
);
const PAINTS = COLOURS.map((colour) => `rgb(${colour})`);
const FLAT_EDGE = PAINTS[FULL_LIGHT * 0.7];

/** @param {Vector} facing */
function lightOn(facing) {
  const lit = FULL_LIGHT * Math.max(0, Math.min(1, 0.26 + 0.86 * vec3.dot(facing, LIGHT)));
  return Math.round(lit + (BRIGHTEST - FULL_LIGHT) * Math.max(0, vec3.dot(facing, GLINT)) ** 40);
}

/** Upside down, as are the pips, since a die is drawn with y running upwards. */
function drawBall() {
  const size = 32;
  const brush = newCanvas(size, size);
  const image = brush.createImageData(size, size);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [x, y] = [((pixel % size) + 0.5) / (size / 2) - 1, (Math.floor(pixel / size) + 0.5) / (size / 2) - 1];
    const opacity = 255 * (0.5 + ((1 - Math.hypot(x, y)) * size) / 2);
    image.data.set([...COLOURS[lightOn([x, y, Math.sqrt(Math.max(0, 1 - x * x - y * y))])], opacity], 4 * pixel);
  }
  brush.putImageData(image, 0, 0);
  return brush.canvas;
}

/** @param {number} face its pips lie where index.html has them, so that the die can turn into its flat picture */
function drawPips(face) {
  const brush = newCanvas(100, 100);
  brush.setTransform(1, 0, 0, -1, 0, 100);
  const [deep, shallow] = [1, 4].includes(face) ? ["#8f1a16", "#dc4036"] : ["#0c1013", "#3d464e"];
  for (const { cx, cy, r } of document.querySelectorAll(/** @type {"circle"} */ (`#face-${face} circle`))) {
    const [x, y, radius] = [cx, cy, r].map(({ baseVal }) => baseVal.value);
    const hollow = brush.createRadialGradient(x, y, 0, x, y, radius);
    brush.fillStyle = withStops(hollow, { 0: shallow, 100: deep });
    brush.beginPath();
    brush.arc(x, y, radius, 0, 2 * Math.PI);
    brush.fill();
  }
  return brush.canvas;
}

function drawShadow() {
  const brush = newCanvas(64, 64);
  Object.assign(brush, { shadowColor: "#00140c", shadowBlur: 9, shadowOffsetX: 64 });
  brush.roundRect(15 - 64, 15, 34, 34, 6);
  brush.fill();
  return brush.canvas;
}

const [ball, shadow, pips] = [drawBall(), drawShadow(), [1, 2, 3, 4, 5, 6].map(drawPips)];

/**
 * @param {Brush} brush
 * @param {import("./camera.js").Seen} seen
 * @param {number} top the face on the die's +z
 * @param {boolean} isShaded whether its edges are, which is two thirds of the work
 */
export function drawDie(brush, { x, y, size, turn }, top, isShaded) {
  const own = AXES.map((axis) => vec3.transformQuat([], axis, turn));
  // Each axis is turned towards the eye, so the faces on their positive ends are the visible ones.
  const axes = own.map((axis) => vec3.scale([], axis, axis[2] < 0 ? -1 : 1));
  brush.save();
  brush.transform(size, 0, 0, -size, x, y);
  (isShaded ? drawShadedBody : drawFlatBody)(brush, axes);
  for (const side of [0, 1, 2]) {
    const [right, up, face] = [own[(side + 1) % 3], own[(side + 2) % 3], SIDES[top][side]];
    brush.save();
    brush.transform(right[0], right[1], up[0], up[1], axes[side][0] / 2, axes[side][1] / 2);
    brush.fillStyle = PAINTS[lightOn(axes[side])];
    const half = isShaded ? FLAT : FLAT + ROUNDING / 3;
    brush.beginPath();
    brush.roundRect(-half, -half, 2 * half, 2 * half, 2 * (half - FLAT));
    brush.fill();
    brush.drawImage(pips[(own[side][2] < 0 ? 7 - face : face) - 1], -0.5, -0.5, 1, 1);
    brush.restore();
  }
  brush.restore();
}

/** @type {(brush: Brush, axes: Vector[]) => void} */
function drawShadedBody(brush, axes) {
  const corners = CORNERS.map(([a, b, c]) => along(axes[0], a * FLAT, axes[1], b * FLAT, axes[2], c * FLAT));
  for (const [across, up] of corners.sort((a, b) => a[2] - b[2]))
    brush.drawImage(ball, across - ROUNDING, up - ROUNDING, 2 * ROUNDING, 2 * ROUNDING);
  for (const edge of [0, 1, 2]) {
    const [one, other] = [axes[(edge + 1) % 3], axes[(edge + 2) % 3]];
    drawEdge(brush, axes[edge], one, vec3.negate([], other));
    drawEdge(brush, axes[edge], other, vec3.negate([], one));
    drawEdge(brush, axes[edge], one, other);
  }
}

/** @type {(brush: Brush, axes: Vector[]) => void} The outline of the unrounded core, with a thick, round pen. */
function drawFlatBody(brush, axes) {
  brush.beginPath();
  for (const [a, b, c] of OUTLINE) {
    const [x, y] = along(axes[0], a * FLAT, axes[1], b * FLAT, axes[2], c * FLAT);
    brush.lineTo(x, y);
  }
  brush.closePath();
  Object.assign(brush, { fillStyle: FLAT_EDGE, strokeStyle: FLAT_EDGE, lineWidth: 2 * ROUNDING, lineJoin: "round" });
  brush.fill();
  brush.stroke();
}

/** @type {(a: Vector, x: number, b: Vector, y: number, c?: Vector, z?: number) => number[]} So much along each axis. */
const along = (a, x, b, y, c = a, z = 0) => [
  a[0] * x + b[0] * y + c[0] * z,
  a[1] * x + b[1] * y + c[1] * z,
  a[2] * x + b[2] * y + c[2] * z,
];

/**
 * The rounding from a visible face to its neighbour, as far as it can be seen.
 * @type {(brush: Brush, edge: Vector, from: Vector, to: Vector) => void}
 */
function drawEdge(brush, edge, from, to) {
  const sweep = to[2] < 0 ? Math.atan2(from[2], -to[2]) : Math.PI / 2;
  const facings = [from, ...[sweep / 2, sweep].map((angle) => along(from, Math.cos(angle), to, Math.sin(angle)))];
  const core = along(from, FLAT, to, FLAT);
  const profile = facings.map((facing) => along(core, 1, facing, ROUNDING));
  const offsets = profile.map(([x, y]) => y * edge[0] - x * edge[1]);
  const [first, span, squared] = [offsets[0], offsets[2] - offsets[0], edge[0] ** 2 + edge[1] ** 2];
  if (Math.abs(span) < 1e-4) return;
  const [x, y] = [-edge[1] / squared, edge[0] / squared];
  const gradient = brush.createLinearGradient(x * first, y * first, x * offsets[2], y * offsets[2]);
  for (let step = 0; step < facings.length; step++)
    gradient.addColorStop(Math.min(1, Math.max(0, (offsets[step] - first) / span)), PAINTS[lightOn(facings[step])]);
  profile.unshift(along(from, 0.5, to, FLAT - OVERLAP));
  if (to[2] >= 0) profile.push(along(from, FLAT - OVERLAP, to, 0.5));
  brush.beginPath();
  for (const end of [FLAT, -FLAT])
    for (const point of profile.reverse()) brush.lineTo(point[0] + end * edge[0], point[1] + end * edge[1]);
  brush.fillStyle = gradient;
  brush.fill();
}

/**
 * It grows paler and moves off as the die rises.
 * @type {(brush: Brush, camera: import("./camera.js").Camera, pose: import("./camera.js").Pose) => void}
 */
export function drawDieShadow(brush, camera, { place, turn }) {
  const [x, y, height] = [place[0] + 0.26 * place[2], place[1] - 0.3 * place[2], place[2]];
  const level = AXES.map((axis) => vec3.transformQuat([], axis, turn)).sort((a, b) => a[2] ** 2 - b[2] ** 2)[0];
  const [middle, ...ends] = [
    [0, 0],
    [level[0], level[1]],
    [-level[1], level[0]],
  ].map(([across, away]) => camera.see([x + across, y + away, 0]));
  const [one, other] = ends.map((end) => ({ x: end.x - middle.x, y: end.y - middle.y }));
  const width = 1.95 + 0.25 * height;
  brush.save();
  brush.transform(one.x, one.y, other.x, other.y, middle.x, middle.y);
  brush.globalAlpha *= Math.min(0.75, 0.85 / (0.6 + height));
  brush.drawImage(shadow, -width / 2, -width / 2, width, width);
  brush.restore();
}
