// Computers play from the rules' solution. Where one can be seated, this says so if there is none to be had just now.

import { html, nothing } from "lit-html";
import { pause } from "../platform/clock.js";
import { ask } from "../platform/python/engine.js";
import { isChanged, specToQuery } from "../platform/rule-sets.js";
import { solutionOf } from "../platform/solutions/solutions.js";
import { redraw } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { screen } from "../ui/screen.js";
import { Task } from "../ui/task.js";

// A browser says "online" before the line carries anything, and says nothing when a host comes back.
const ASK_AGAIN_MS = 3000;

/** @type {Task<boolean>} */
const isObtainable = new Task();
/** What that is the answer to. */
let asked = { rules: "", online: true, screen };

/**
 * False until the answer is known, when the page is drawn again.
 * @param {RulesSpec} spec
 */
export function isUnsolvable(spec) {
  if (!isChanged(spec)) return false;
  const [rules, online] = [specToQuery(spec), navigator.onLine];
  if (rules !== asked.rules) isObtainable.clear();
  if (rules !== asked.rules || online !== asked.online || screen !== asked.screen) {
    asked = { rules, online, screen };
    check(spec);
  }
  return isObtainable.value === false;
}

/** @param {RulesSpec} spec */
export function unsolvableNote(spec) {
  return isUnsolvable(spec)
    ? html`<p class="remark" role="alert" data-testid="unsolvable">${t("solving.impossible")}</p>`
    : nothing;
}

/** @param {RulesSpec} spec */
async function check(spec) {
  const answer = await isObtainable.run(async () => solutionOf(await ask({ op: "rules", rules: spec })).isObtainable());
  if (answer !== false) return;
  await pause(ASK_AGAIN_MS);
  asked.screen = undefined;
  redraw();
}
