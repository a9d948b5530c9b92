import { html } from "lit-html";

/** @param {IconName} name of a picture in index.html */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-${name}"></use></svg>`;
}

/** The sign of a streak, which is its medal's picture. */
export function flame() {
  return html`<svg class="icon flame" viewBox="0 0 24 24" aria-hidden="true"><use href="#medal-week_streak-line"></use></svg>`;
}
