// How finely the moving things are drawn. Without a graphics processor that is most of a frame's work, so a slow device
// gets less. It goes by the work and not by the frame rate, which a phone halves to save power.

/** Pixels are to each of the page's. More than two would cost more than they show, while things move. */
const STEPS = [
  { pixels: 2, isShaded: true },
  { pixels: 1.4, isShaded: true },
  { pixels: 1.4, isShaded: false },
  { pixels: 1, isShaded: false },
];
const MOST_WORK_MS = 10;
/** So many more costly frames than cheap ones are no passing hitch. */
const STRIKES = 5;

export class Detail {
  #step = 0;
  #strikes = 0;

  get pixels() {
    return STEPS[this.#step].pixels;
  }

  get isShaded() {
    return STEPS[this.#step].isShaded;
  }

  /** @param {number} work the milliseconds that a frame kept the page busy */
  note(work) {
    this.#strikes = Math.max(0, this.#strikes + (work > MOST_WORK_MS ? 1 : -0.5));
    if (this.#strikes >= STRIKES) [this.#step, this.#strikes] = [Math.min(this.#step + 1, STEPS.length - 1), 0];
  }
}
