// The lesson on the board: what it says, and what it points at.

import { html, nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { Turn } from "../../game/turn.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { boxName } from "../../ui/box-words.js";
import { linkButton } from "../../ui/controls.js";
import { ALL_DICE } from "../../ui/dice.js";
import { t } from "../../ui/i18n.js";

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
  const { view, selection } = turn;
  const { chosen } = selection;
  const { name, says } = chosen
    ? lesson.onceChosen[chosen]
    : (!pointedDice(turn).length && lesson.onceHeld) || lesson.guidance;
  const text = narrate(says, view, chosen ? { chosen: boxName(view.rules.spec, chosen) } : {});
  return html`<div class="status-line on-paper lesson ${name}" data-testid="guide" data-step=${name}>${called}<p role="status">${text}</p></div>`;
}

/** @param {GameView} view */
function lessonEnd({ rules }) {
  return html`<div class="turn-buttons lesson-end">
    ${linkButton(t("rules"), `rules?${specToQuery(rules.spec)}`, { kind: "on-felt" })}
    ${linkButton(t("lesson.play"), `new?${specToQuery(rules.spec)}&players=1`, { kind: "gold", testId: "play" })}
  </div>`;
}
