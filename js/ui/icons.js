import { html } from "lit-html";

/** @param {IconName} name of a picture in index.html */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-${name}"></use></svg>`;
}
