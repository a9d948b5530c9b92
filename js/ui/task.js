import { html, nothing } from "lit-html";
import { problem } from "./controls.js";
import { redraw } from "./draw.js";
import { t } from "./i18n.js";
import { onLeaving } from "./screen.js";

/**
 * Something that a screen waits for. If it is run again meanwhile, only the latest run counts, and the signal of the
 * one before it aborts.
 * @template T
 */
export class Task {
  /** @type {T | undefined} */
  value;
  /** @type {unknown} */
  error;
  pending = false;
  /** @type {((signal: AbortSignal) => Promise<T>) | undefined} */
  #work;
  #latest = new AbortController();
  /** @type {string | undefined} */
  #input;

  /** @param {() => Promise<T>} [work] started at once, if given */
  constructor(work) {
    if (work) this.run(work);
  }

  /** @returns {Promise<T | undefined>} undefined if the work failed or was overtaken */
  async run(work = this.#work) {
    if (!work) return undefined;
    this.#latest.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    this.#work = work;
    this.pending = true;
    redraw();
    const outcome = await work(signal).then(
      (value) => ({ value, error: undefined }),
      (error) => ({ value: undefined, error }),
    );
    if (signal.aborted) return undefined;
    Object.assign(this, outcome, { pending: false });
    redraw();
    return outcome.value;
  }

  /** @param {...(listener: () => void) => () => void} events each runs the work again, until the screen is left */
  rerunOn(...events) {
    for (const listen of events) onLeaving(listen(() => this.run()));
    return this;
  }

  /**
   * For use while drawing: runs `work` only if its `input` has changed.
   * @type {(input: unknown, work: () => Promise<T>) => this}
   */
  follow(input, work) {
    if (JSON.stringify(input) !== this.#input) this.run(work);
    this.#input = JSON.stringify(input);
    return this;
  }

  /** @param {() => Promise<T>} work for a form's submit event, which counts once while the work is under way */
  onSubmit(work) {
    return (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!this.pending) this.run(work);
    };
  }

  clear() {
    this.#latest.abort();
    Object.assign(this, { value: undefined, error: undefined, pending: false });
    redraw();
  }

  /**
   * The last value stays in view while a new one is on its way.
   * @param {(value: T) => unknown} show
   * @param {RulesSpec} [spec] for the names of boxes in a refusal
   */
  draw(show, spec) {
    if (this.value !== undefined) return show(this.value);
    if (this.pending) return html`<p class="waiting" role="status">${t("waiting")}</p>`;
    return this.error ? problem(this.error, { retry: () => this.run(), spec }) : nothing;
  }

  /** @param {(value: T) => unknown} show draws cards of its own */
  drawCards(show) {
    return this.value === undefined ? html`<section class="card">${this.draw(show)}</section>` : show(this.value);
  }
}
