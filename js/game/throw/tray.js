// The round tray: felt within a wooden rim. The rim leans outwards, so it never hides a die, and is drawn only once.

import { outline, withStops } from "./canvas.js";

/** How far the rim reaches beyond the felt, and how high. */
export const RIM = { width: 0.58, height: 0.62 };
const LEAN = 0.3;

/**
 * @param {import("./canvas.js").Brush} brush
 * @param {import("./camera.js").Camera} camera
 * @param {number} radius of the felt
 */
export function drawTray(brush, camera, radius) {
  const { x, y } = camera.see([0, 0, 0]);
  const reach = camera.unit * (radius + RIM.width);
  /** @type {(more: number, height: number, style: string | CanvasGradient, width?: number) => void} */
  const disc = (more, height, style, width = 0) => {
    outline(brush, camera.circle(radius + more, height));
    Object.assign(brush, { fillStyle: style, strokeStyle: style, lineWidth: width * camera.unit });
    width ? brush.stroke() : brush.fill();
  };
  const slanted = (/** @type {Record<number, string>} */ stops) =>
    withStops(brush.createLinearGradient(x - reach * 0.6, y - reach * 0.8, x + reach * 0.6, y + reach * 0.8), stops);
  const glow = brush.createRadialGradient(x + reach * 0.06, y + reach * 0.04, 0, x, y, camera.unit * radius * 1.05);

  disc(RIM.width, -0.12, "rgb(0 0 0 / 28%)");
  disc(RIM.width, 0.1, "#3b2111");
  disc(RIM.width, RIM.height, slanted({ 0: "#d9a066", 35: "#b67a41", 100: "#8a5429" }));
  disc(RIM.width - 0.03, RIM.height, "rgb(255 226 178 / 35%)", 0.03);
  disc(LEAN, RIM.height, slanted({ 0: "#452510", 55: "#70421e", 100: "#b57d45" }));
  disc(LEAN, RIM.height, slanted({ 0: "#ffe9a8", 100: "#d9a441" }), 0.04);
  disc(0, 0, withStops(glow, { 0: "#2c9070", 60: "#1f7a5d", 90: "#17634b", 100: "#0f4a38" }));
  disc(0, 0, "rgb(0 0 0 / 35%)", 0.05);
  brush.setLineDash([camera.unit * 0.12, camera.unit * 0.1]);
  disc(-0.32, 0, "rgb(246 196 83 / 28%)", 0.025);
}
