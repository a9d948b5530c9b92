// A position to play with dice and sheet, and the judgement of the move. For puzzles, and for a mistake tried again.

import { html } from "lit-html";
import { settings } from "../platform/storage/settings.js";
import { adviceList, costInWords } from "../ui/advice.js";
import { announce } from "../ui/announcer.js";
import { button } from "../ui/controls.js";
import { ALL_DICE, describeHold, diceTray, toggled } from "../ui/dice.js";
import { redraw, redrawAndFocus } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { handleTurnKey } from "../ui/keyboard.js";
import { compactSheet } from "../ui/sheet.js";
import { Task } from "../ui/task.js";

/**
 * @template {{advice: Advice}} Judged
 * @param {Rules} rules
 * @param {Position} position
 * @param {(choice: Choice) => Promise<Judged>} judge
 */
export function positionPlay(rules, { sheet, dice, rerolls, offers }, judge) {
  /** @type {Task<Judged>} */
  const answer = new Task();
  /** @type {number[] | null} The dice held; null until one is tapped, while the setting for taps decides. */
  let touched = null;
  /** @type {string | null} */
  let chosen = null;
  const held = () => touched ?? (settings.tap === "reroll" && rerolls ? ALL_DICE : []);
  const isOpen = () => !answer.value && !answer.pending;
  const mayAnswer = () => isOpen() && Boolean(chosen || (rerolls && held().length < ALL_DICE.length));

  const onToggle = (/** @type {number} */ die) => {
    if (!isOpen() || !rerolls || !ALL_DICE.includes(die)) return;
    touched = toggled(held(), die);
    chosen = null;
    announce(describeHold(dice, die, held().includes(die)));
    redraw();
  };
  const onChoose = (/** @type {string} */ box) => {
    if (isOpen() && offers[box]) chosen = box;
    redraw();
  };
  const submit = async () => {
    if (!mayAnswer()) return;
    const choice = chosen ? { box: chosen } : { held: held() };
    await answer.run(() => judge(choice));
    redrawAndFocus(".judgement");
  };

  return {
    /** @param {KeyboardEvent} event */
    keydown(event) {
      if (isOpen()) handleTurnKey(event, { digit: (digit) => onToggle(digit - 1), space: submit, enter: submit });
    },

    /** @param {(judged: Judged) => unknown} whatNext follows the judgement */
    draw(whatNext) {
      const advice = answer.value?.advice;
      const tray = diceTray({
        dice,
        held: held(),
        enabled: isOpen() && rerolls > 0,
        marksRerolls: settings.tap === "reroll",
        advised: advice?.moves[0].held,
        onToggle,
      });
      const label = chosen || !rerolls ? "practice.write" : held().length ? "practice.keep" : "move.rerollAll";
      const prompt = html`<p class="note">${t(rerolls ? `practice.prompt.${settings.tap}` : "practice.promptBox")}</p>
        <div class="buttons even">${button(t(label), submit, { kind: "primary", testId: "answer", disabled: !mayAnswer() })}</div>`;
      return html`${compactSheet(rules, sheet, { offers, enabled: isOpen(), chosen, marks: advice?.boxRanks, onChoose })}
        <div class="felt">${tray}</div>
        ${advice?.own ? html`${judgement(advice, advice.own)} ${adviceList(advice, rules)}` : prompt}
        ${answer.draw(whatNext)}`;
    },
  };
}

/**
 * @param {Advice} advice
 * @param {OwnMove} own
 */
function judgement(advice, own) {
  return html`<h2 class="judgement ${own.judgement}" tabindex="-1" data-testid="judgement">${t(`practice.${own.judgement}`)}
    <small>${costInWords(own, advice)}</small></h2>`;
}
