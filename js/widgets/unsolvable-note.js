// Computers play from the rules' solution. Where one can be seated, this says so if there is none to be had just now.

import { html, nothing } from "lit-html";
import { pause } from "../platform/clock.js";
import { ask } from "../platform/python/engine.js";
import { isHouse, specToQuery } from "../platform/rule-sets.js";
import { solutionOf } from "../platform/solutions/solutions.js";
import { redraw } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { Task } from "../ui/task.js";

// A browser says "online" before the line carries anything, and says nothing when a host comes back.
const ASK_AGAIN_MS = 3000;

export class UnsolvableNote {
  /** @type {Task<boolean>} */
  #isObtainable = new Task();
  #asked = "";

  /** As of the last drawing. */
  get applies() {
    return this.#isObtainable.value === false;
  }

  /** @param {RulesSpec} spec */
  draw(spec) {
    const question = `${specToQuery(spec)} ${navigator.onLine}`;
    if (question !== this.#asked) this.#check(question, spec);
    if (!this.applies) return nothing;
    return html`<p class="aside" role="alert" data-testid="unsolvable">${t("solving.impossible")}</p>`;
  }

  /**
   * @param {string} question
   * @param {RulesSpec} spec
   */
  async #check(question, spec) {
    this.#asked = question;
    const check = async () => !isHouse(spec) || solutionOf(await ask({ op: "rules", rules: spec })).isObtainable();
    if ((await this.#isObtainable.run(check)) !== false) return;
    await pause(ASK_AGAIN_MS);
    this.#asked = "";
    redraw();
  }
}
