// The lesson on the board: what it says, and what it points at.

import { html, nothing } from "lit-html";
import { Turn } from "../../game/turn.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { linkButton } from "../../ui/controls.js";
import { ALL_DICE } from "../../ui/holds.js";
import { sentences, t } from "../../ui/i18n.js";
import { boxName } from "../../ui/words.js";

export class LessonTurn extends Turn {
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
      controls: () => lesson.done && lessonEnd(this.view),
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
  const [step, text] = advice(turn, lesson);
  return html`<div class="talk on-paper lesson ${step}" data-testid="guide" data-step=${step}>${called}<p role="status">${text}</p></div>`;
}

/** @type {(turn: Turn, lesson: Lesson) => [step: string, text: string]} */
const advice = (turn, { say, box, hold }) => {
  const { rules, offers, dice, players } = turn.view;
  const { chosen } = turn.selection;
  const params = {
    ...rules,
    box: box && boxName(rules.spec, box),
    points: box && offers[box].points,
    more: players[0].toBonus,
  };
  if (chosen === box && box) return ["confirm", t("lesson.confirm", params)];
  if (chosen) {
    const step = offers[chosen].points ? "other" : "zero";
    return [step, t(`lesson.${step}`, { ...params, chosen: boxName(rules.spec, chosen), paid: offers[chosen].points })];
  }
  if (!dice || !hold) return [say, t(`lesson.${say}`, params)];
  if (!pointedDice(turn).length) return ["reroll", t("lesson.reroll")];
  return [say, sentences(t(`lesson.${say}`), t("lesson.tap"))];
};

/** @param {GameView} view */
function lessonEnd({ rules }) {
  return html`<div class="turn-buttons lesson-end">
    ${linkButton(t("rules"), `rules?${specToQuery(rules.spec)}`, { kind: "on-felt" })}
    ${linkButton(t("lesson.play"), `new?${specToQuery(rules.spec)}&players=1`, { kind: "gold", testId: "play" })}
  </div>`;
}
