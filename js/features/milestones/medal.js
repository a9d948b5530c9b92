import { html, nothing, svg } from "lit-html";

/**
 * A gaming chip with the milestone's picture, from index.html, on it.
 * @param {string} id
 */
export function medal(id) {
  const number = /^score_(\d+)/.exec(id)?.[1];
  return html`<svg class="medal" viewBox="-12 -12 48 48" aria-hidden="true">
    <circle class="medal-rim" cx="12" cy="12" r="23"></circle>
    <circle class="medal-notches" cx="12" cy="12" r="20.5" pathLength="36"></circle>
    <circle class="medal-face" cx="12" cy="12" r="17.5"></circle>
    <use class="medal-line" href="#medal-${id}-line"></use>
    <use class="medal-red" href="#medal-${id}-red"></use>
    ${number ? svg`<text x="12" y="17.5">${number}</text>` : nothing}
  </svg>`;
}
