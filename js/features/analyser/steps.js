// Moves that are played in the analyser. Each leads to a new entry in the browser's history, so Back undoes it.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { parseAddress } from "../../ui/addresses.js";
import { boxName } from "../../ui/box-words.js";
import { button } from "../../ui/controls.js";
import { listed, sentences, t } from "../../ui/i18n.js";
import { show, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";

/** @typedef {Omit<PlayedMove, "query"> & Move & {rules: RulesSpec}} Step */

const GOES_ON = ["reroll", "turn", "rival", "reached"];

export class Steps {
  /** @type {Step | undefined} The move that led here. */
  #last = history.state?.analyserStep;
  #playing = new Task();
  #isHere = stillHere();
  #hasArrived = false;
  #isLeaving = false;
  #screenFor;

  /** @param {ScreenForRoute} screenFor the analyser */
  constructor(screenFor) {
    this.#screenFor = screenFor;
  }

  get error() {
    return this.#playing.error;
  }

  get isOver() {
    return this.#last !== undefined && !GOES_ON.includes(this.#last.next);
  }

  /**
   * @param {AnalysisForm} position
   * @param {Move} move
   */
  play(position, { box, keep, points }) {
    if (this.#playing.pending) return;
    this.#playing.run(async () => {
      const { query, ...outcome } = await ask({ op: "play_move", ...position, box, keep });
      if (!this.#isHere()) return;
      const { rules } = position;
      const address = `#/analyse?${specToQuery(rules)}&${new URLSearchParams(query)}`;
      history.pushState({ analyserStep: { ...outcome, box, keep, points, rules } }, "", address);
      show(() => this.#screenFor(parseAddress(address).route));
    });
  }

  /** Once the form is drawn, goes to where the next dice are entered, which on a phone is below the sheet. */
  arrive() {
    if (this.#hasArrived) return;
    this.#hasArrived = true;
    const note = document.getElementById("last-step");
    // After the screen's own move to its top.
    queueMicrotask(() => {
      note?.focus({ preventScroll: true });
      if (note) document.querySelector(".analysed > .buttons:last-child")?.scrollIntoView({ block: "nearest" });
    });
  }

  /** It stays while dice are entered, so that the keypad doesn't move under a finger. */
  draw() {
    if (!this.#last) return nothing;
    const { box, keep, points, rules, next, total, rival } = this.#last;
    const played = box
      ? sentences(t("analyse.wrote", { box: boxName(rules, box), points }), t(`analyse.next.${next}`, { total, rival }))
      : t(keep?.length ? "analyse.held" : "analyse.heldNone", { dice: listed(keep ?? []) });
    return html`<p class="remark" id="last-step" tabindex="-1" data-testid="last-step">${played}</p>`;
  }

  undoButton() {
    // A second tap before the screen has changed could leave the analyser.
    const undo = () => {
      if (!this.#isLeaving) history.back();
      this.#isLeaving = true;
    };
    return this.#last ? button(t("analyse.undo"), undo, { kind: "small", testId: "undo-step" }) : nothing;
  }
}
