// The cup that rattles when a roll has to wait for Python. The solid one (throw/cup.js) is not fetched until later.

import { html, nothing } from "lit-html";
import { engineStatus } from "../platform/python/engine.js";

/** @param {Turn} turn */
export function waitingCup({ selection }) {
  if (!selection.tumbling.length || engineStatus().phase !== "loading") return nothing;
  return html`<span class="waiting-cup" data-testid="waiting-cup" aria-hidden="true"><svg viewBox="0 0 100 110">
    <ellipse cx="50" cy="30" rx="38" ry="11" fill="#2b0d09" stroke="#f6c453" stroke-width="4"/>
    <g transform="rotate(-18 38 22)"><rect x="25" y="7" width="26" height="26" rx="6" fill="#fffaf0"/><circle cx="38" cy="20" r="4.5" fill="#c8322b"/></g>
    <g transform="rotate(16 64 26)"><rect x="52" y="13" width="24" height="24" rx="6" fill="#f3ecdc"/><path d="M70 19h0M64 25h0M58 31h0" stroke="#20262b" stroke-width="4.6" stroke-linecap="round"/></g>
    <path d="M12 30a38 11 0 0076 0l-8 68a30 9 0 01-60 0z" fill="#c8322b"/>
    <path d="M88 30l-8 68q-2 6-16 8l5-66q17-3 19-10" fill="#861d19"/>
    <path d="M26 45l4 52" stroke="#e0574a" stroke-width="6" stroke-linecap="round"/>
    <g fill="none" stroke="#f6c453" stroke-linecap="round">
      <path d="M12 30a38 11 0 0076 0" stroke-width="5"/><path d="M18.5 86a31.5 9 0 0063 0" stroke-width="2"/>
      <path d="M14 40a36 11 0 0072 0" stroke-width="1" stroke-dasharray="3 4"/>
    </g>
  </svg></span>`;
}
