// The picture of one entry's points on their way. It lies over the board, and any tap or key puts it away.

/** @typedef {{sheet: HTMLElement, cell: Element, place: DOMRect}} SheetCopy */

/** When each step ends, as a share of the whole flight. */
const [IN_BOX, LEAVES_BOX, AT_TOTAL, COUNTED] = [0.26, 0.4, 0.62, 0.9];
const MOST_COUNTED = 14;
const INTERRUPTIONS = ["pointerdown", "keydown", "wheel", "resize"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

export class Flight {
  #layer = Object.assign(document.createElement("div"), { className: "flight", inert: true });
  #listening = new AbortController();
  /** @type {Animation[]} */
  #animations = [];
  /** @type {HTMLElement[]} All that makes sense only while the copied sheet is in view. */
  #onCopy = [];
  #duration;

  /** @param {number} duration in milliseconds */
  constructor(duration) {
    this.#duration = duration;
    this.#layer.dataset.testid = "flight";
    // There the copied sheet is styled as the real one is.
    find("main")?.append(this.#layer);
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    for (const type of INTERRUPTIONS) addEventListener(type, () => this.end(), options);
  }

  end() {
    this.#listening.abort();
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#layer.remove();
  }

  /** The next throw needs the room. */
  uncoverSheet() {
    for (const element of this.#onCopy.splice(0)) element.remove();
  }

  /**
   * @param {Entry} entry
   * @param {number} total with the entry
   * @param {DOMRect} dice
   * @param {SheetCopy} [former]
   */
  play(entry, total, dice, former) {
    const written = find(".board-sheet .latest .points") ?? find(".board-sheet .latest");
    const copy = written ? undefined : former;
    if (copy) this.#onCopy.push(this.#place(copy.sheet, copy.place));
    const cell = written ?? copy?.cell;
    const box = cell?.getBoundingClientRect();
    const sum = find(`[data-testid="total-${entry.seat + 1}"]`);
    const gain = entry.points + entry.bonus + entry.extra;
    if (stillness.matches) {
      if (sum && gain) this.#chip(`+${gain}`, textPlace(sum), "still");
      setTimeout(() => this.uncoverSheet(), this.#duration * AT_TOTAL);
      setTimeout(() => this.end(), this.#duration);
      return;
    }
    if (cell && box) {
      const chip = this.#fly(String(entry.points), dice, box, [0, IN_BOX], entry.points ? "" : "zero");
      if (copy) this.#onCopy.push(chip);
      this.#animate(cell, { opacity: [0, 0] }, [0, IN_BOX]);
      this.#animate(cell, { scale: [1.7, 0.92, 1] }, [IN_BOX, LEAVES_BOX], { easing: "ease-out" });
      if (entry.points) this.#ripple(box, Boolean(copy));
    }
    if (copy) {
      const leaving = { translate: ["0", `${-copy.place.right - 20}px`], rotate: ["0deg", "-4deg"] };
      this.#animate(copy.sheet, leaving, [AT_TOTAL, AT_TOTAL + 0.18], { easing: "ease-in", fill: "forwards" });
    }
    if (sum && gain) {
      this.#fly(`+${gain}`, box ?? dice, textPlace(sum), [LEAVES_BOX, AT_TOTAL]);
      this.#countUp(sum, total - gain, total);
    }
    this.#animate(this.#layer, {}, [0, 1]).onfinish = () => this.end();
  }

  /** @type {(text: string, from: DOMRect, to: DOMRect, span: number[], kind?: string) => HTMLElement} */
  #fly(text, from, to, span, kind = "") {
    const chip = this.#chip(text, to, kind);
    const [across, down] = [middle(from).x - middle(to).x, middle(from).y - middle(to).y];
    // The two directions are eased differently, which bends the path.
    this.#animate(chip, { translate: [`${across}px`, "0"] }, span, { easing: "ease-in" });
    const face = /** @type {Element} */ (chip.firstElementChild);
    this.#animate(face, { translate: [`0 ${down}px`, "0 0"] }, span, { easing: "ease-in-out" });
    this.#animate(face, { scale: [0.8, 1.7, 1.5, 0.9], opacity: [1, 1] }, span);
    return chip;
  }

  /** @type {(box: DOMRect, isOnCopy: boolean) => void} */
  #ripple(box, isOnCopy) {
    const ring = this.#chip("", box, "ripple");
    if (isOnCopy) this.#onCopy.push(ring);
    const spreading = { scale: [0.6, 2.2], opacity: [1, 0] };
    this.#animate(/** @type {Element} */ (ring.firstElementChild), spreading, [IN_BOX, AT_TOTAL], {
      easing: "ease-out",
    });
  }

  /**
   * A reel of numbers steps past a window, over the real total, whose text is true throughout.
   * @type {(sum: HTMLElement, from: number, to: number) => void}
   */
  #countUp(sum, from, to) {
    const steps = Math.min(to - from, MOST_COUNTED);
    const numbers = Array.from({ length: steps + 1 }, (_, step) => Math.round(from + ((to - from) * step) / steps));
    const place = textPlace(sum);
    const counter = this.#place(labelled("counter", numbers.join("\n")), place);
    const { color, fontSize, fontWeight } = getComputedStyle(sum);
    Object.assign(counter.style, { color, fontSize, fontWeight, lineHeight: `${place.height}px` });
    const turning = { translate: ["0 0", `0 ${-steps * place.height}px`] };
    const reel = /** @type {Element} */ (counter.firstElementChild);
    this.#animate(reel, turning, [AT_TOTAL, COUNTED], { easing: `steps(${steps}, start)`, fill: "forwards" });
    this.#animate(counter, { scale: [1, 1.4, 1.35, 1.35, 1] }, [AT_TOTAL, 1]);
    this.#animate(sum, { opacity: [0, 0] }, [0, 1]);
  }

  /** @type {(text: string, at: DOMRect, kind: string) => HTMLElement} */
  #chip(text, at, kind) {
    return this.#place(labelled(`flying ${kind}`, text), at);
  }

  /** @type {(element: HTMLElement, place: DOMRect) => HTMLElement} */
  #place(element, { left, top, width, height }) {
    const origin = this.#layer.getBoundingClientRect();
    const sizes = { left: left - origin.left, top: top - origin.top, width, height };
    for (const [name, size] of Object.entries(sizes)) element.style.setProperty(name, `${size}px`);
    return this.#layer.appendChild(element);
  }

  /** @type {(element: Element, frames: PropertyIndexedKeyframes, span: number[], options?: KeyframeAnimationOptions) => Animation} */
  #animate(element, frames, [start, end], options) {
    const timing = { delay: start * this.#duration, duration: (end - start) * this.#duration };
    const animation = element.animate(frames, { ...timing, ...options });
    this.#animations.push(animation);
    return animation;
  }
}

/**
 * The style sheet draws the text, so that a search of the page finds only the real numbers.
 * @type {(className: string, text: string) => HTMLElement}
 */
function labelled(className, text) {
  const element = Object.assign(document.createElement("div"), { className });
  element.appendChild(document.createElement("span")).dataset.text = text;
  return element;
}

/** @param {Element} element which may be wider than its text */
function textPlace(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

/** @param {DOMRect} place */
const middle = ({ left, top, width, height }) => ({ x: left + width / 2, y: top + height / 2 });
