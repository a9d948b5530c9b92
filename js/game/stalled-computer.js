// What the status line says while a computer can't make its move. There is always a way to go on without it.

import { html, nothing } from "lit-html";
import { confirmFirst } from "../ui/confirm.js";
import { button, problem } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { nameToMove } from "./narration.js";

/** @typedef {Readonly<import("./turn.js").Turn>} Turn */

/** @param {Turn} turn */
export function computerFault(turn) {
  const { view, computers } = turn;
  const options = { retry: () => computers.play(), spec: view.rules.spec };
  return html`<div class="talk on-paper stalled">${problem(computers.fault, options)}${dropButton(turn, "small")}</div>`;
}

/** @param {Turn} turn */
export function computerWaits(turn) {
  const text = t("solving.computerWaits", { name: nameToMove(turn.view) });
  return html`<div class="talk"><p data-testid="talk" role="status">${text}</p>${dropButton(turn, "on-felt small")}</div>`;
}

/**
 * @param {Turn} turn
 * @param {string} kind
 */
function dropButton({ view, session }, kind) {
  const drop = async () => {
    // If the solution comes while the question is open, the computer moves, and this no longer applies.
    const after = session.revision;
    const isSure = await confirmFirst({
      title: () => t("solving.withoutComputer.title", { name: nameToMove(view) }),
      body: () => t("solving.withoutComputer.about"),
      yes: () => t("solving.withoutComputer"),
    });
    if (isSure) session.submit({ op: "drop_computer" }, { after });
  };
  return session.may("drop_computer")
    ? button(t("solving.withoutComputer"), drop, { kind, testId: "drop-computer" })
    : nothing;
}
