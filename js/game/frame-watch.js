// Notices a device that can't keep up with solid dice.

/** Slower than 25 frames a second. A phone that saves power draws a steady 30, which is smooth enough. */
const LATE_MS = 40;
const MOST_LATE = 0.2;
const FEWEST_FRAMES = 3;
const STRIKES = 2;
/** The device may only have been busy, so after this many plain throws it gets one more try. */
const PLAIN_THROWS = 30;

export class FrameWatch {
  #strikes = 0;
  #plainLeft = 0;

  /** Asked once for each throw. */
  allowsAnother() {
    return this.#plainLeft-- <= 0;
  }

  /** @param {number[]} frames the milliseconds between those of one throw */
  note(frames) {
    if (frames.length < FEWEST_FRAMES) return;
    const isJerky = frames.filter((frame) => frame > LATE_MS).length > frames.length * MOST_LATE;
    this.#strikes = isJerky ? this.#strikes + 1 : 0;
    if (this.#strikes >= STRIKES) this.#plainLeft = PLAIN_THROWS;
  }
}
