import { html } from "lit-html";

/** The sign of a streak, which is its milestone's picture in index.html. */
export function flame() {
  return html`<svg class="icon flame" viewBox="0 0 24 24" aria-hidden="true"><use href="#medal-week_streak-line"></use></svg>`;
}
