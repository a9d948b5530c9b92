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

/** @template {{advice: Advice}} Judged */
export class PositionPlay {
  /** @type {Task<Judged>} */
  #answer = new Task();
  /** @type {number[] | null} The dice held; null until one is tapped, while the setting for taps decides. */
  #touched = null;
  /** @type {string | null} */
  #chosen = null;
  #rules;
  #position;
  #judge;

  /**
   * @param {Rules} rules
   * @param {Position} position
   * @param {(choice: Choice) => Promise<Judged>} judge
   */
  constructor(rules, position, judge) {
    this.#rules = rules;
    this.#position = position;
    this.#judge = judge;
  }

  get #held() {
    return this.#touched ?? (settings.tap === "reroll" && this.#position.rerolls ? ALL_DICE : []);
  }

  get #isOpen() {
    return !this.#answer.value && !this.#answer.pending;
  }

  get #mayAnswer() {
    return this.#isOpen && Boolean(this.#chosen || (this.#position.rerolls && this.#held.length < ALL_DICE.length));
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    if (!this.#isOpen) return;
    const submit = () => this.#submit();
    handleTurnKey(event, { digit: (digit) => this.#toggle(digit - 1), space: submit, enter: submit });
  }

  /** @param {(judged: Judged) => unknown} whatNext follows the judgement */
  draw(whatNext) {
    const { sheet, dice, rerolls, offers } = this.#position;
    const [advice, held, enabled] = [this.#answer.value?.advice, this.#held, this.#isOpen];
    const onChoose = (/** @type {string} */ box) => {
      if (this.#isOpen && offers[box]) this.#chosen = box;
      redraw();
    };
    const tray = diceTray({
      dice,
      held,
      enabled: enabled && rerolls > 0,
      marksRerolls: settings.tap === "reroll",
      advised: advice?.moves[0].held,
      onToggle: (die) => this.#toggle(die),
    });
    const label = this.#chosen || !rerolls ? "practice.write" : held.length ? "practice.keep" : "move.rerollAll";
    const prompt = html`<p class="note">${t(rerolls ? `practice.prompt.${settings.tap}` : "practice.promptBox")}</p>
      <div class="buttons even">
        ${button(t(label), () => this.#submit(), { kind: "primary", testId: "answer", disabled: !this.#mayAnswer })}
      </div>`;
    return html`${compactSheet(this.#rules, sheet, { offers, enabled, chosen: this.#chosen, marks: advice?.boxRanks, onChoose })}
      <div class="felt">${tray}</div>
      ${advice?.own ? html`${judgement(advice, advice.own)} ${adviceList(advice, this.#rules)}` : prompt}
      ${this.#answer.draw(whatNext)}`;
  }

  /** @param {number} die */
  #toggle(die) {
    if (!this.#isOpen || !this.#position.rerolls || !ALL_DICE.includes(die)) return;
    this.#touched = toggled(this.#held, die);
    this.#chosen = null;
    announce(describeHold(this.#position.dice, die, this.#held.includes(die)));
    redraw();
  }

  async #submit() {
    if (!this.#mayAnswer) return;
    const choice = this.#chosen ? { box: this.#chosen } : { held: this.#held };
    await this.#answer.run(() => this.#judge(choice));
    redrawAndFocus(".judgement");
  }
}

/**
 * @param {Advice} advice
 * @param {OwnMove} own
 */
function judgement(advice, own) {
  return html`<h2 class="judgement ${own.judgement}" tabindex="-1" data-testid="judgement">${t(`practice.${own.judgement}`)}
    <small>${costInWords(own, advice)}</small></h2>`;
}
