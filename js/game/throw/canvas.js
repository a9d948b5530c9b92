// Canvases, for the stage and for the small pictures that are drawn once and stamped on it.

/** @typedef {CanvasRenderingContext2D} Brush */

/** @type {(width: number, height: number) => Brush} */
export function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Brush} */ (canvas.getContext("2d"));
}

/** @type {<T extends CanvasGradient>(gradient: T, stops: Record<number, string>) => T} Stops are in hundredths. */
export function withStops(gradient, stops) {
  for (const [at, colour] of Object.entries(stops)) gradient.addColorStop(Number(at) / 100, colour);
  return gradient;
}

/** @type {(brush: Brush, points: {x: number, y: number}[]) => void} */
export function outline(brush, points) {
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
  brush.closePath();
}

/**
 * A canvas that is drawn on in the window's coordinates.
 * @param {DOMRect} place
 * @param {string} className
 * @param {number} mostPixels to each of the page's
 */
export function layer({ left, top, width, height }, className, mostPixels) {
  const pixels = Math.min(devicePixelRatio, mostPixels);
  const brush = newCanvas(width * pixels, height * pixels);
  brush.setTransform(pixels, 0, 0, pixels, -left * pixels, -top * pixels);
  brush.canvas.className = className;
  Object.assign(brush.canvas.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  return brush;
}

/** @param {Brush} brush Safari frees a canvas's memory late, and refuses new ones when too many wait. */
export function free({ canvas }) {
  canvas.width = 0;
}
