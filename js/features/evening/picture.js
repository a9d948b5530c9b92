// A picture of a podium, to send to a chat. It is always in the light theme's colours.

import { colourOf } from "../../ui/players.js";
import { Brush } from "./brush.js";
import { markImage } from "./mark-image.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {Who} who for their colour and face
 * @property {number} place
 * @property {number} total
 * @property {string} [note] under the total
 * @property {{title: string, text: string}} [award]
 */

/** @typedef {{title: string, subtitle: string, rows: Row[], footer: string}} Podium The rows are by place. */
/** @typedef {Row & {image?: HTMLImageElement}} Drawn */

const [WIDTH, MIDDLE, MARGIN] = [1080, 540, 48];
const [FELT, GLOW, DEEP, GOLD] = ["#14503f", "#1a5f4b", "#0d3a2d", "#f6c453"];
const [PAPER, RULE, INK, SOFT, GREEN, RED] = ["#fffaf0", "#e0d6c0", "#20262b", "#596168", "#14654c", "#c8322b"];
const METALS = [GOLD, "#dfe4e6", "#e6ad7c"];
/** Where the steps stand on the paper. */
const FLOOR = 770;
const [STEP_WIDTH, STEP_RISE, FOOTER] = [300, 42, 160];

const seatColour = (/** @type {number} */ number) =>
  getComputedStyle(document.body).getPropertyValue(`--seat-${number}`);

/** @param {Podium} podium */
export async function podiumPicture({ title, subtitle, rows, footer }) {
  // Without its font or a face, the picture is still worth having.
  await document.fonts.load("900 1em Nunito").catch(() => {});
  const withImage = async (/** @type {Row} */ row) => ({
    ...row,
    image: await markImage(row.who).catch(() => undefined),
  });
  const drawn = await Promise.all(rows.map(withImage));
  const rowHeight = rows.length > 4 ? 112 : 124;
  const paperHeight = rows.length * rowHeight + 24;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: FLOOR + paperHeight + FOOTER,
  });
  const brush = new Brush(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));

  table(brush, canvas.height);
  brush.writeLong(title, MIDDLE, 92, { size: 76, colour: PAPER, width: WIDTH - 2 * MARGIN });
  brush.write(subtitle, MIDDLE, 182, { size: 36, weight: 700, colour: GOLD, width: WIDTH - 2 * MARGIN });
  steps(brush, drawn.slice(0, METALS.length));
  brush.box(MARGIN, FLOOR + 10, WIDTH - 2 * MARGIN, paperHeight, 32, DEEP);
  brush.box(MARGIN, FLOOR, WIDTH - 2 * MARGIN, paperHeight, 32, PAPER);
  for (const [index, row] of drawn.entries()) {
    const top = FLOOR + 12 + index * rowHeight;
    if (index) brush.box(MARGIN + 28, top - 1, WIDTH - 2 * MARGIN - 56, 2, 0, RULE);
    line(brush, row, top + rowHeight / 2);
  }
  signature(brush, footer, canvas.height - FOOTER / 2 + 4);

  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  // Safari keeps a canvas's memory long after its use.
  canvas.width = 0;
  if (!blob) throw new Error("the canvas gave no picture");
  return new File([blob], "five-dice.png", { type: blob.type });
}

/** Flat colours keep the file small. @type {(brush: Brush, height: number) => void} */
const table = (brush, height) => {
  const { context } = brush;
  brush.box(0, 0, WIDTH, height, 0, FELT);
  context.fillStyle = GLOW;
  for (let degrees = 0; degrees < 360; degrees += 20)
    brush.turned(MIDDLE, 420, degrees, () => context.fill(new Path2D("M0 0L-175 2000H175z")));
  // Confetti, spread evenly by two irrational steps, and kept to the corners above the lower steps.
  for (let piece = 0; piece < 26; piece++) {
    const [across, down] = [(piece * 0.7549) % 1, (piece * 0.5698) % 1];
    const x = MIDDLE + (piece % 2 ? 1 : -1) * (down < 0.25 ? 130 + across * 380 : 484 + across * 42);
    brush.turned(x, 235 + down * down * 480, piece * 47, () => brush.box(-12, -6, 24, 12, 3, seatColour(piece % 7)));
  }
};

/** Of three, the winner stands in the middle. @type {(brush: Brush, rows: Drawn[]) => void} */
const steps = (brush, rows) => {
  const order = rows.length === 3 ? [rows[1], rows[0], rows[2]] : rows;
  for (const [index, row] of order.entries()) {
    const x = MIDDLE + (index - (order.length - 1) / 2) * (STEP_WIDTH + 8);
    const height = 218 - row.place * STEP_RISE;
    const [top, size] = [FLOOR - height, row.place === 1 ? 190 : 156];
    brush.box(x - STEP_WIDTH / 2, top, STEP_WIDTH, height + 2, [22, 22, 0, 0], METALS[row.place - 1]);
    brush.box(x - STEP_WIDTH / 2, FLOOR - 10, STEP_WIDTH, 12, 0, "#0002");
    const lettering = { size: row.place === 1 ? 104 : 68, colour: INK, width: STEP_WIDTH - 30 };
    brush.write(`${row.total}`, x, top + height / 2, lettering);
    const width = order.length === 1 ? WIDTH / 2 : STEP_WIDTH - 12;
    brush.writeLong(row.name, x, top - 46, { size: 50, colour: PAPER, width });
    mark(brush, row, x, top - 96 - size / 2, size);
    if (row.place === 1 && rows.length > 1) crown(brush, x + size * 0.3, top - 96 - size);
  }
};

/** @type {(brush: Brush, row: Drawn, x: number, y: number, size: number) => void} */
const mark = (brush, { who, image }, x, y, size) => {
  const [left, top, edge] = [x - size / 2, y - size / 2, size / 28];
  brush.box(left - edge, top - edge, size + 2 * edge, size + 2 * edge, size * 0.3 + edge, DEEP);
  brush.box(left, top, size, size, size * 0.3, seatColour(colourOf(who)));
  if (image) brush.context.drawImage(image, left, top, size, size);
};

/** @type {(brush: Brush, x: number, y: number) => void} */
const crown = (brush, x, y) => {
  const { context } = brush;
  const shape = new Path2D("M-46 14l-8-66 30 24 24-42 24 42 30-24-8 66z");
  brush.turned(x, y, 16, () => {
    Object.assign(context, { fillStyle: GOLD, strokeStyle: DEEP, lineWidth: 12, lineJoin: "round" });
    context.stroke(shape);
    context.fill(shape);
    brush.disc(0, -10, 10, RED);
  });
};

/** One player's line on the paper. @type {(brush: Brush, row: Drawn, y: number) => void} */
const line = (brush, row, y) => {
  const { name, place, total, note, award } = row;
  brush.disc(104, y, 27, METALS[place - 1] ?? "#f3ecdc");
  brush.write(`${place}`, 104, y + 2, { size: 34, colour: INK, width: 50 });
  mark(brush, row, 188, y, 72);
  const left = { colour: INK, align: /** @type {const} */ ("left") };
  const nameWidth = Math.min(award ? 290 : 610, brush.widthOf(name, { size: 40 }));
  brush.write(name, 246, award ? y - 21 : y + 2, { ...left, size: 40, width: nameWidth });
  if (award) {
    brush.write(award.title, 266 + nameWidth, y - 21, { ...left, size: 38, colour: RED, width: 590 - nameWidth });
    brush.write(award.text, 246, y + 27, { ...left, size: 32, weight: 700, colour: SOFT, width: 610 });
  }
  const right = { width: 130, align: /** @type {const} */ ("right") };
  brush.write(`${total}`, 1000, note ? y - 12 : y + 3, { ...right, size: 58, colour: GREEN });
  if (note) brush.write(note, 1000, y + 31, { ...right, size: 26, weight: 700, colour: SOFT });
};

/** A straight, with our red one and four, and the game's name. @type {(brush: Brush, name: string, y: number) => void} */
const signature = (brush, name, y) => {
  for (const face of [1, 2, 3, 4, 5]) {
    brush.turned(58 + face * 88, y + (face % 2 ? 4 : -4), (face - 3) * 7 * (-1) ** face + 4, () => {
      brush.box(-36, -31, 72, 72, 16, DEEP);
      brush.box(-36, -36, 72, 72, 16, PAPER);
      for (const pip of /** @type {NodeListOf<SVGCircleElement>} */ (
        document.querySelectorAll(`#face-${face} circle`)
      )) {
        const [across, down, radius] = [pip.cx, pip.cy, pip.r].map(({ baseVal }) => baseVal.value * 0.72);
        brush.disc(across - 36, down - 36, radius, face === 1 || face === 4 ? RED : INK);
      }
    });
  }
  brush.write(name, 574, y + 2, { size: 44, colour: PAPER, width: 420, align: "left" });
};
