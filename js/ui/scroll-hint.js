// Phones hide their scroll bars, so a wide table has to show by itself that there is more.

class ScrollHint extends HTMLElement {
  #sizes = new ResizeObserver(() => this.#look());
  /** @type {unknown} */
  #followed;

  /** @param {unknown} key whenever it changes, the current column is brought into view */
  set follows(key) {
    if (key === this.#followed) return;
    this.#followed = key;
    requestAnimationFrame(() => {
      const [scroller, column] = [this.firstElementChild, this.querySelector("thead .current")];
      if (!scroller || !column) return;
      const beyond = column.getBoundingClientRect().right - scroller.getBoundingClientRect().right;
      scroller.scrollLeft += beyond + column.clientWidth / 2;
    });
  }

  connectedCallback() {
    this.addEventListener("scroll", this.#look, true);
    for (const part of this.querySelectorAll(":scope > *, :scope > * > *")) this.#sizes.observe(part);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
  }

  #look() {
    const { scrollLeft, scrollWidth, clientWidth } = /** @type {Element} */ (this.firstElementChild);
    this.toggleAttribute("data-more", scrollLeft + clientWidth < scrollWidth - 2);
    this.toggleAttribute("data-scrolled", scrollLeft > 2);
  }
}
customElements.define("scroll-hint", ScrollHint);
