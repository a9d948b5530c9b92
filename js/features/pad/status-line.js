// What the score pad says to do next, and the one control that goes with it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { narrate } from "../../game/narration.js";
import { loadingPrompt, plainStatus } from "../../game/status-line.js";
import { boxName } from "../../ui/box-words.js";
import { button, checkbox } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";

/** @typedef {Readonly<import("./turn.js").PadTurn>} PadTurn */

/**
 * @param {PadTurn} turn
 * @param {unknown} called
 * @param {string} explained the chosen box
 */
export function padStatus(turn, called, explained) {
  const text = turn.selection.chosen === turn.corrected?.box ? "" : explained;
  return plainStatus(called, text || loadingPrompt() || prompt(turn), sideControl(turn));
}

/** @param {PadTurn} turn */
function prompt({ view, changes, selection, pad, corrected }) {
  if (corrected) {
    const name = playerName(view.players[corrected.seat]);
    return t("prompt.correcting", { name, box: boxName(view.rules.spec, corrected.box), points: corrected.points });
  }
  const odd = narrate(view.prompt, view);
  if (!view.dice && !pad.hasDice) {
    const news = changes || narrate(view.recap, view);
    const next = pad.everyRoll ? "prompt.padRoll" : view.last || odd || news ? "prompt.padShort" : "prompt.pad";
    return sentences(news, odd, !(news && odd) && t(next));
  }
  if (!view.dice) return view.seat === view.due ? t("prompt.choose") : odd;
  const count = view.dice.length - selection.held.length;
  if (!view.rollsLeft || !count) return sentences(changes, t(view.rollsLeft ? "prompt.allHeld" : "prompt.choose"));
  return sentences(changes, t("say.rollsLeft", { count: view.rollsLeft }), t("prompt.padReroll", { count }));
}

/**
 * A phone has room for one control: "first roll" while dice are being entered, or else a way to the next player.
 * @param {PadTurn} turn
 */
function sideControl(turn) {
  const { view, session, pad, selection } = turn;
  if (pad.asksFirstRoll && pad.dice.text) {
    const mark = { label: t("pad.firstRoll"), checked: pad.marksFirstRoll, testId: "first-roll" };
    return checkbox(mark, (checked) => pad.markFirstRoll(checked));
  }
  if (selection.chosen || view.dice || pad.dice.complete || pad.correcting !== null) return nothing;
  const name = playerName(view.players[view.due]);
  if (view.seat !== view.due) {
    return button(t("pad.backInTurn"), () => turn.lookAt(view.due), { kind: "on-felt small", testId: "back-in-turn" });
  }
  if (!session.may("skip")) return nothing;
  // A new button for each player, so that a double tap can't skip two.
  return keyed(
    view.due,
    html`<button type="button" class="button on-felt small" data-testid="skip-turn" aria-label=${t("pad.skipWho", { name })}
      @click=${() => session.submit({ op: "skip", seat: view.due })}>${t("pad.skip")}</button>`,
  );
}
