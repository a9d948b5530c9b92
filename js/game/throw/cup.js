// The dice cup: red leather with a gold lip. It is drawn in two parts, so that dice can go between them.

import { vec3 } from "gl-matrix";
import { withStops } from "./canvas.js";

const [MOUTH, BASE, LENGTH] = [1.3, 1.02, 2.45];
const LEATHER = { 0: "#7c1a17", 22: "#e0574a", 40: "#c8322b", 78: "#861d19", 100: "#4d0f0d" };
const GOLD = { 0: "#b9862a", 24: "#ffefb8", 45: "#f6c453", 100: "#7d5715" };

/**
 * @param {import("./canvas.js").Brush} brush
 * @param {import("./camera.js").Seen} seen the middle of its mouth, which opens towards its own +z
 * @param {number} opacity
 * @param {() => void} drawDice
 */
export function drawCup(brush, { x, y, size, turn }, opacity, drawDice) {
  const [across, up, near] = vec3.transformQuat([], [0, 0, 1], turn);
  const [depth, squash] = [LENGTH * Math.hypot(across, up), Math.abs(near)];
  // The lit side stays on the upper left, whichever way the cup points.
  const lit = up + across < 0 ? MOUTH : -MOUTH;
  /** @param {() => void} draw with the mouth at the origin, and the base straight below */
  const upright = (draw) => {
    brush.save();
    brush.globalAlpha = opacity;
    brush.translate(x, y);
    brush.rotate(Math.atan2(across, up));
    brush.scale(size, size);
    draw();
    brush.restore();
  };
  const shaded = (/** @type {Record<number, string>} */ stops) =>
    withStops(brush.createLinearGradient(lit, 0, -lit, 0), stops);
  /** @type {(down: number, from: number, to: number, backwards?: boolean) => void} `down` is 1 at the base. */
  const ring = (down, from, to, backwards) => {
    const radius = MOUTH + (BASE - MOUTH) * down;
    brush.ellipse(0, down * depth, radius, radius * squash, 0, from, to, backwards);
  };
  /** @type {(style: string | CanvasGradient, trace: () => void, width?: number) => void} Stroked, if it has a width. */
  const part = (style, trace, width = 0) => {
    Object.assign(brush, { fillStyle: style, strokeStyle: style, lineWidth: width, lineCap: "round" });
    brush.beginPath();
    trace();
    width ? brush.stroke() : brush.fill();
  };
  const whole = (/** @type {number} */ down) => () => ring(down, 0, 2 * Math.PI);
  const front = (/** @type {number} */ down) => () => ring(down, 0, Math.PI, near < 0);

  if (near > 0)
    upright(() => {
      const inside = brush.createLinearGradient(0, -MOUTH * squash, 0, MOUTH * squash);
      part(withStops(inside, { 0: "#6b2a1c", 100: "#1d0706" }), whole(0));
      part(shaded(GOLD), whole(0), 0.15);
    });
  drawDice();
  upright(() => {
    part(shaded(LEATHER), () => {
      front(0)();
      ring(1, Math.PI, 0, true);
    });
    part(shaded(GOLD), front(0), 0.16);
    part(shaded(GOLD), front(0.82), 0.07);
    brush.setLineDash([0.1, 0.13]);
    part("rgb(255 222 170 / 60%)", front(0.13), 0.035);
    brush.setLineDash([]);
    if (near > 0) return;
    part(shaded({ 0: "#b52a24", 100: "#671411" }), whole(1));
    part("#4d0f0d", whole(1), 0.05);
    // A die's one, as a maker's mark.
    part(shaded(GOLD), () => brush.ellipse(0, depth, 0.3, 0.3 * squash, 0, 0, 2 * Math.PI));
  });
}
