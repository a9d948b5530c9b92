import { html } from "lit-html";

/** Strokes on a 24 by 24 grid. */
export const FLAME =
  "M12.5 2.5c.5 5 6 6.5 6 12.5a6.5 6.5 0 01-13 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.3 2 2.7C9.5 8 10 5 12.5 2.5z";

/** The sign of a streak. */
export function flame() {
  return html`<svg class="icon flame" viewBox="0 0 24 24" aria-hidden="true"><path d=${FLAME}></path></svg>`;
}
