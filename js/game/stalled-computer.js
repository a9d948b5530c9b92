// What the status line says while a computer can't make its move.

import { html } from "lit-html";
import { problem } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { nameToMove } from "./narration.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function computerFault({ view, computers }) {
  return html`<div class="talk on-paper">${problem(computers.fault, { retry: () => computers.play(), spec: view.rules.spec })}</div>`;
}

/** @param {Turn} turn */
export function computerWaits({ view }) {
  const text = t("solving.computerWaits", { name: nameToMove(view) });
  return html`<div class="talk"><p data-testid="talk" role="status">${text}</p></div>`;
}
