// The review that is on screen. It shows at once what needs no weighing, and then weighs what the player looks at first.

import { today } from "../../platform/clock.js";
import { keepFindings } from "../../platform/reviews/background.js";
import { aheadOfOthers, Weighing } from "../../platform/reviews/turn-analysis.js";
import { myName, settings } from "../../platform/storage/settings.js";
import { redraw } from "../../ui/draw.js";
import { Task } from "../../ui/task.js";
import { everyMove, Walkthrough } from "./walkthrough.js";

/** @typedef {{own: boolean, place: URLSearchParams, stopped: () => boolean}} Setting */

export class ReviewInView {
  /** The weighing of the turns that are left. */
  rest = new Task();
  #ask;
  #weighing;
  #stopped;

  /**
   * @param {Saved} game
   * @param {Setting} setting of a game that isn't the player's `own`, nothing outlasts the tab
   */
  static async of(game, setting) {
    const weighing = await Weighing.of(game.record, setting.own ? "localStorage" : "sessionStorage");
    const ask = async () => {
      const found = await weighing.review({ today: today(), owner: myName(), aim: settings.aim });
      if (setting.own) await keepFindings(game.record, found);
      return /** @type {Review} */ (found.review);
    };
    return new ReviewInView(game, setting, weighing, ask, await ask());
  }

  /**
   * @param {Saved} game
   * @param {Setting} setting
   * @param {Weighing} weighing
   * @param {() => Promise<Review>} ask
   * @param {Review} review
   */
  constructor({ view }, { own, place, stopped }, weighing, ask, review) {
    this.#ask = ask;
    this.#weighing = weighing;
    this.#stopped = stopped;
    this.review = review;
    this.walkthrough = new Walkthrough(view.rules, sidesOf(review), place, {
      moves: everyMove(review),
      opensOn: own ? "mistake" : "move",
    });
    this.rest.run(() => aheadOfOthers(this.#finish()));
  }

  /** How many turns are weighed, and how many there are. */
  get progress() {
    const count = new Set(everyMove(this.review).map(({ turn }) => turn)).size;
    return { done: count - this.#left(this.review.unweighed).length, count };
  }

  /** @param {Review["unweighed"]} turns */
  #left(turns) {
    return turns.filter(({ turn }) => !this.#weighing.has(turn));
  }

  async #finish() {
    while (this.review.unweighed.length && !this.#stopped()) {
      const looked = this.review.unweighed.filter((each) => this.walkthrough.waitsFor(each));
      const [next] = this.#left(looked.length ? looked : this.review.unweighed);
      if (next) {
        await this.#weighing.weigh(next.turn, { stopped: this.#stopped });
      } else {
        this.review = await this.#ask();
        this.walkthrough.update(sidesOf(this.review), everyMove(this.review));
      }
      redraw();
    }
  }
}

/** @param {Review} review */
function sidesOf(review) {
  return review.players.map((player) => ({ player, review }));
}
