// The lesson on the board: what it says, and what it points at.

import { html, nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { Turn } from "../../game/turn.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { settings } from "../../platform/storage/settings.js";
import { boxName, need } from "../../ui/box-words.js";
import { linkButton } from "../../ui/controls.js";
import { ALL_DICE } from "../../ui/dice.js";
import { hasMessage, t } from "../../ui/i18n.js";

export class LessonTurn extends Turn {
  /** The words that the page was last scrolled for. */
  #shown = "";
  #wanted;

  /**
   * @param {Session} session
   * @param {RulesSpec} wanted the rules to go on to, even if the script had to teach on another sheet
   */
  constructor(session, wanted) {
    super(session);
    this.#wanted = wanted;
    // In the next frame, since a new screen is first scrolled to its top.
    this.addons.push({ drawn: () => requestAnimationFrame(() => this.#bringIntoView()) });
  }

  /** With large text the board is taller than the screen. The words stay at the top, and what they ask for comes below. */
  #bringIntoView() {
    const [guide, target] = [".status-line.lesson", ".pointed, .lesson-end"].map((part) =>
      document.querySelector(part),
    );
    if (!guide || !target || guide.textContent === this.#shown) return;
    this.#shown = guide.textContent;
    guide.scrollIntoView({ block: "nearest" });
    target.scrollIntoView({ block: "nearest" });
    const [words, { top, right }] = [guide.getBoundingClientRect(), target.getBoundingClientRect()];
    if (top < words.bottom && right > words.left && words.top < 1) scrollBy(0, top - words.bottom);
  }

  get mayRoll() {
    return super.mayRoll && `${this.view.lesson?.hold}` === `${this.selection.held}`;
  }

  get mayConfirm() {
    return super.mayConfirm && this.view.lesson?.box === this.selection.chosen;
  }

  /** @returns {import("../../game/slots.js").Parts} */
  get parts() {
    const lesson = /** @type {Lesson} */ (this.view.lesson);
    return {
      boardClass: "teaching",
      play: { pointed: this.selection.chosen === lesson.box ? null : lesson.box },
      tray: { pointed: pointedDice(this) },
      pointsAt: { roll: this.mayRoll, confirm: this.mayConfirm },
      status: ({ called }) => guidance(this, lesson, called || nothing),
      controls: () => lesson.done && lessonEnd(this.#wanted),
    };
  }
}

/** @param {Turn} turn */
function pointedDice({ view: { lesson, dice }, selection }) {
  const wanted = dice && !selection.tumbling.length ? lesson?.hold : null;
  return wanted ? ALL_DICE.filter((die) => wanted.includes(die) !== selection.held.includes(die)) : [];
}

/**
 * @param {Turn} turn
 * @param {Lesson} lesson
 * @param {unknown} called the hand's name
 */
function guidance(turn, lesson, called) {
  const { view, selection } = turn;
  const box = view.rules.boxes.find(({ id }) => id === selection.chosen);
  const { name, says } = box
    ? lesson.onceChosen[box.id]
    : (!pointedDice(turn).length && lesson.onceHeld) || lesson.guidance;
  const blanks = box && { chosen: boxName(view.rules.spec, box.id), need: need(box) };
  const text = tappedWrongDie(turn) ? t("lesson.wrongDie") : narrate(says.map(forTapSetting), view, blanks);
  return html`<div class="status-line on-paper lesson ${name}" data-testid="guide" data-step=${name}>${called}<p role="status">${text}</p></div>`;
}

/**
 * Where a tap marks a die to reroll, the arrows are at the dice that go, and so the words must be about those.
 * @param {Phrase} phrase
 */
function forTapSetting(phrase) {
  const key = `${phrase.key}.${settings.tap}`;
  return hasMessage(key) ? { ...phrase, key } : phrase;
}

/**
 * Whether an arrow asks to take a tap back, which is the opposite of what the step's words say.
 * @param {Turn} turn
 */
function tappedWrongDie(turn) {
  return pointedDice(turn).some((die) => turn.selection.held.includes(die) === (settings.tap === "hold"));
}

/** @param {RulesSpec} rules */
function lessonEnd(rules) {
  return html`<div class="turn-buttons lesson-end">
    ${linkButton(t("rules"), `rules?${specToQuery(rules)}`, { kind: "on-felt" })}
    ${linkButton(t("lesson.play"), `new?${specToQuery(rules)}&players=1`, { kind: "gold", testId: "play" })}
  </div>`;
}
