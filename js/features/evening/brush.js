// The shapes and words that the podium's picture is drawn with.

/** @typedef {{size: number, colour: string, width: number, weight?: number, align?: CanvasTextAlign}} Lettering */

/** How far words shrink before they are cut. */
const SMALLEST = 0.7;

export class Brush {
  #family = getComputedStyle(document.body).fontFamily;

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    context.textBaseline = "middle";
  }

  /** @type {(x: number, y: number, width: number, height: number, radius: number | number[], colour: string) => void} */
  box(x, y, width, height, radius, colour) {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @type {(x: number, y: number, radius: number, colour: string) => void} */
  disc(x, y, radius, colour) {
    this.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, colour);
  }

  /** @type {(x: number, y: number, degrees: number, draw: () => void) => void} `draw` has its origin at x and y. */
  turned(x, y, degrees, draw) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    draw();
    this.context.restore();
  }

  /**
   * One line, shrunk and then cut to fit.
   * @type {(text: string, x: number, y: number, lettering: Lettering) => void}
   */
  write(text, x, y, lettering) {
    const { size, colour, width, align = "center" } = lettering;
    const fitted = { ...lettering };
    while (fitted.size > size * SMALLEST && this.widthOf(text, fitted) > width) fitted.size--;
    // By whole characters as a reader sees them, where the browser knows those.
    const letters = Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [...text];
    let shown = text;
    while (this.widthOf(shown, fitted) > width && letters.pop()) shown = `${letters.join("").trimEnd()}…`;
    Object.assign(this.context, { fillStyle: colour, textAlign: align });
    this.context.fillText(shown, x, y);
  }

  /**
   * As `write`, but on two lines about y if one won't do.
   * @type {(text: string, x: number, y: number, lettering: Lettering) => void}
   */
  writeLong(text, x, y, lettering) {
    const smallest = { ...lettering, size: Math.ceil(lettering.size * SMALLEST) };
    if (this.widthOf(text, smallest) <= lettering.width) return this.write(text, x, y, lettering);
    const breaks = [...text.matchAll(/ |(?<=[、，])|(?<=\p{sc=Han})(?=\p{sc=Han})/gu)].map(({ index = 0 }) => index);
    const [middle] = breaks.toSorted((a, b) => Math.abs(2 * a - text.length) - Math.abs(2 * b - text.length));
    if (!middle) return this.write(text, x, y, lettering);
    const lines = [text.slice(0, middle), text.slice(middle).trimStart()];
    const widest = Math.max(...lines.map((line) => this.widthOf(line, lettering)));
    const size = lettering.size * Math.max(SMALLEST ** 1.5, Math.min(SMALLEST, lettering.width / widest));
    for (const [number, line] of lines.entries())
      this.write(line, x, y + (number - 0.5) * size * 1.15, { ...lettering, size });
  }

  /** @type {(text: string, lettering: {size: number, weight?: number}) => number} It leaves the font set. */
  widthOf(text, { size, weight = 900 }) {
    this.context.font = `${weight} ${size}px ${this.#family}`;
    return this.context.measureText(text).width;
  }
}
