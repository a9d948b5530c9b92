// A finished game one move at a time: a player's mistakes, costliest first, or every move in order.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { parseAddress } from "../../ui/addresses.js";
import { moveInWords } from "../../ui/advice.js";
import { button, choices, iconButton, select, withValue } from "../../ui/controls.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { setAddress } from "../../ui/screen.js";
import { compactSheet } from "../../ui/sheet.js";
import { Task } from "../../ui/task.js";
import { nameTag, playerName } from "../../ui/words.js";
import { bringIntoView, DecisionCard } from "./decision.js";

/** @typedef {Decision | WrittenTurn} Step */
/** @typedef {"mistake" | "move"} List */

const POSITION = ".walkthrough [role=status]";

/**
 * @param {Review} review
 * @returns {Step[]}
 */
export function everyMove({ decisions, written }) {
  return [...decisions, ...written].sort((a, b) => a.turn - b.turn);
}

export class Walkthrough {
  /** @type {Task<{step: Step, card: DecisionCard | null}>} */
  #shown = new Task();
  /** @type {List} */
  #list;
  #at = { mistake: 0, move: 0 };
  #side;
  /** Until the player moves about, the address stays as plain as it came. */
  #hasPlace = false;
  /** Aborts when another move is shown, so that stepping quickly leaves no queue of slow requests. */
  #onShow = new AbortController();
  #rules;
  #sides;
  #moves;

  /**
   * @param {Rules} rules
   * @param {{player: ReviewedPlayer, review: Review}[]} sides
   * @param {URLSearchParams} place the query that the screen was opened with
   * @param {{moves?: Step[], opensOn?: List}} options without `moves`, only mistakes are offered
   */
  constructor(rules, sides, place, { moves = [], opensOn = "mistake" } = {}) {
    this.#rules = rules;
    this.#sides = sides;
    this.#moves = moves;
    const asked = (/** @type {string} */ key) => Number.parseInt(place.get(key) ?? "", 10) - 1;
    const person = sides.findIndex(({ player }) => !player.computer && !player.cutShort);
    this.#side = sides[asked("player")] ? asked("player") : Math.max(0, person);
    const list = asked("mistake") >= 0 ? "mistake" : asked("move") >= 0 && moves.length ? "move" : null;
    this.#list = list ?? opensOn;
    this.#hasPlace = Boolean(list);
    this.#load(list ? asked(list) : 0).then(() => list && bringIntoView(POSITION));
  }

  /** Whose mistakes are shown. */
  get player() {
    return this.#sides[this.#side].player;
  }

  /** @returns {Decision[]} */
  get #mistakes() {
    const { player, review } = this.#sides[this.#side];
    if (player.waiting) return [];
    return player.everyMistake.map((index) => review.decisions[index]);
  }

  /** @returns {Step[]} */
  get #steps() {
    return this.#list === "move" ? this.#moves : this.#mistakes;
  }

  /** Whether what would be shown has no verdict yet. */
  get #isWaiting() {
    const step = this.#moves[this.#at.move];
    return this.#list === "mistake" ? this.player.waiting : "made" in step && step.waiting;
  }

  /** @param {{turn: number, seat: number}} turn one that is yet to be weighed */
  waitsFor({ turn, seat }) {
    return this.#list === "mistake" ? seat === this.player.seat : turn === this.#moves[this.#at.move].turn;
  }

  /**
   * The same game, with more of it weighed. A move that is being read or tried again stays as it is.
   * @param {{player: ReviewedPlayer, review: Review}[]} sides
   * @param {Step[]} moves
   */
  update(sides, moves) {
    const wasWaiting = this.#isWaiting;
    [this.#sides, this.#moves] = [sides, moves];
    if (wasWaiting) this.#load(this.#at[this.#list]);
    // The chart arrives above, and must not push away what is being read or tapped.
    const top = () => document.querySelector(".walkthrough")?.getBoundingClientRect().top ?? 0;
    const before = top();
    if (scrollY) redraw(() => scrollBy(0, top() - before));
  }

  /** @param {{turn: number, move: number}} place */
  async showMove({ turn, move }) {
    this.#list = "move";
    await this.#goTo(this.#moves.findIndex((step) => step.turn === turn) + move);
    bringIntoView(POSITION);
  }

  /** So that Back from the analyser, or a reload, finds the same move of the same player. */
  keepPlace() {
    if (!this.#hasPlace) return;
    const { name, route } = parseAddress(location.hash);
    for (const list of Object.keys(this.#at)) route.query.delete(list);
    if (this.#sides.length > 1) route.query.set("player", String(this.#side + 1));
    route.query.set(this.#list, String(this.#at[this.#list] + 1));
    route.query.sort();
    setAddress(`${name}/${route.argument}?${route.query}`);
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    this.#shown.value?.card?.keydown(event);
  }

  draw() {
    return html`<section class="card walkthrough" data-testid="stepper">
      ${this.#heading()} ${this.#list === "mistake" ? this.#playerPicker() : nothing}
      ${this.#steps.length ? this.#stepper() : this.#noMistakes()}
      ${this.#shown.draw(({ step, card }) => card?.draw(this.#onward()) ?? this.#written(step))}
    </section>`;
  }

  #heading() {
    const mistakes = t("review.mistakeCount", { count: this.player.waiting ? "…" : this.#mistakes.length });
    if (!this.#moves.length) return html`<h2>${mistakes}</h2>`;
    /** @type {[List, string][]} */
    const options = [
      ["mistake", mistakes],
      ["move", t("review.steps")],
    ];
    return choices({ name: "walkthrough", legend: t("review.show"), options, value: this.#list }, (list) => {
      this.#list = list;
      this.#goTo(this.#at[list]);
    });
  }

  #playerPicker() {
    if (this.#sides.length < 2) return nothing;
    const options = this.#sides.map(({ player }, side) => [String(side), playerName(player)]);
    return select({ label: t("review.whose"), options, value: String(this.#side), testId: "review-player" }, (side) => {
      this.#side = Number(side);
      this.#goTo(0);
    });
  }

  #noMistakes() {
    const { turnsWithoutRolls, cutShort, waiting } = this.player;
    if (waiting)
      return html`<p class="waiting" role="status" tabindex="-1" data-testid="checking">${t("review.checking")}</p>`;
    return html`<p role="status">${t(turnsWithoutRolls || cutShort ? "review.noneKnown" : "review.flawless")}</p>`;
  }

  #stepper() {
    const [at, count] = [this.#at[this.#list], this.#steps.length];
    const isMove = this.#list === "move";
    const position = t(isMove ? "review.step" : "review.mistake", { number: at + 1, count });
    // Mistakes go round, where a game has two ends.
    const goBy = (/** @type {number} */ by) => this.#goTo(isMove ? at + by : (at + by + count) % count);
    const back = iconButton("previous", t(isMove ? "review.previous" : "review.previousMistake"), () => goBy(-1), {
      testId: "step-back",
    });
    const on = iconButton("next", t(isMove ? "review.next" : "review.nextMistake"), () => goBy(1), {
      testId: "step-on",
    });
    if (!isMove) {
      return html`<div class="stepper">${back}
        <p role="status" tabindex="-1" data-testid="step"><b>${position}</b> <small>${t("review.worstFirst")}</small></p>${on}</div>`;
    }
    const step = this.#steps[at];
    const { player } = this.#sides[step.seat];
    const mover = "made" in step && step.byStandIn ? player : { ...player, left: false };
    const move = "made" in step ? step.made : { ...step, keep: null, held: null, expected: 0 };
    return html`<div class="stepper">
        ${iconButton("first", t("review.first"), () => this.#goTo(0))} ${back}
        <input type="range" aria-label=${t("review.steps")} aria-valuetext=${position} max=${count - 1}
          .value=${live(String(at))} @input=${withValue((to) => this.#goTo(Number(to)))}>
        ${on} ${iconButton("last", t("review.last"), () => this.#goTo(count), { testId: "step-last" })}
      </div>
      <p role="status" tabindex="-1" data-testid="step">${position} · ${nameTag(mover)} · ${moveInWords(move, this.#rules)}</p>`;
  }

  #onward() {
    const next = this.#at.mistake + 1;
    if (this.#list === "move" || next >= this.#steps.length) return nothing;
    const goOn = async () => (await this.#goTo(next)) && bringIntoView(POSITION);
    return button(t("review.nextMistake"), goOn, { kind: "primary", testId: "next-mistake" });
  }

  /** @param {Step} step a turn of which only the points are known */
  #written(step) {
    return "box" in step ? compactSheet(this.#rules, step.sheet, { marks: { [step.box]: "✎" } }) : nothing;
  }

  /** @param {number} at */
  #goTo(at) {
    this.#hasPlace = true;
    return this.#load(at);
  }

  /** @param {number} at */
  async #load(at) {
    const steps = this.#steps;
    // The address may name a mistake before the mistakes are known.
    const last = this.#list === "mistake" && this.player.waiting ? at : steps.length - 1;
    this.#at[this.#list] = Math.max(0, Math.min(last, at));
    this.#onShow.abort();
    this.#onShow = new AbortController();
    const step = steps[this.#at[this.#list]];
    if (!step) return this.#shown.clear();
    return this.#shown.run(async () => ({
      step,
      card: "made" in step ? await DecisionCard.of(step, this.#rules, this.#onShow.signal) : null,
    }));
  }
}
