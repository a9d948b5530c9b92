// Phones hide their scroll bars, so a wide table has to show by itself that there is more. Its arrow stands on a rail
// beside the table, where it covers nothing, and a tap on the rail scrolls.

class ScrollHint extends HTMLElement {
  /** It looks a frame later, since the rail changes the sizes that are observed. */
  #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#look()));
  /** @type {unknown} */
  #followed;

  /** @param {unknown} key whenever it changes, the current column is brought into view */
  set follows(key) {
    if (key === this.#followed) return;
    this.#followed = key;
    requestAnimationFrame(() => {
      const [scroller, column] = [this.firstElementChild, this.querySelector("thead .current")];
      if (!scroller || !column) return;
      this.#look();
      const beyond = column.getBoundingClientRect().right - scroller.getBoundingClientRect().right;
      scroller.scrollLeft += beyond + column.clientWidth / 2;
    });
  }

  connectedCallback() {
    this.addEventListener("scroll", this.#look, true);
    this.addEventListener("click", this.#page);
    for (const part of this.querySelectorAll(":scope > *, :scope > * > *, table")) this.#sizes.observe(part);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
  }

  /** @param {Event} event */
  #page({ target }) {
    if (target !== this) return;
    const scroller = /** @type {Element} */ (this.firstElementChild);
    // Less than its width, since the first column stays put.
    scroller.scrollLeft = this.hasAttribute("data-more") ? scroller.scrollLeft + scroller.clientWidth / 2 : 0;
  }

  #look() {
    const scroller = /** @type {HTMLElement} */ (this.firstElementChild);
    // Not the scroll width, which an animation inside the table can raise for a moment.
    const needed = [...this.querySelectorAll("table")].reduce((sum, table) => sum + table.offsetWidth, 0);
    const scrollBar = scroller.offsetWidth - scroller.clientWidth;
    this.toggleAttribute("data-wide", needed > this.clientWidth - scrollBar + 2);
    const { scrollLeft, scrollWidth, clientWidth } = scroller;
    this.toggleAttribute("data-more", scrollLeft + clientWidth < scrollWidth - 2);
    this.toggleAttribute("data-scrolled", scrollLeft > 2);
  }
}
customElements.define("scroll-hint", ScrollHint);
