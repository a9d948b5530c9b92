// A finished game one move at a time: a player's mistakes, costliest first, or every move in order.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { playerKey, profileOf } from "../../platform/storage/directory.js";
import { parseAddress } from "../../ui/addresses.js";
import { moveInWords } from "../../ui/advice.js";
import { button, choices, iconButton, select, withValue } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { nameTag, playerName } from "../../ui/players.js";
import { setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { bringIntoView, moveCard } from "./move-card.js";

/** @typedef {"mistake" | "move"} List */

const POSITION = ".walkthrough [role=status]";

export class Walkthrough {
  /** @type {Task<import("./move-card.js").MoveCard>} */
  #card = new Task();
  /** @type {List} */
  #list;
  #at = { mistake: 0, move: 0 };
  #playerIndex;
  /** Until the player moves about, the address stays as plain as it came. */
  #hasPlace;
  #hasChosenPlayer;
  /** @type {number | undefined} The move that was opened from the story, to which its card leads back. */
  #fromStory;
  #rules;

  /**
   * @param {Rules} rules
   * @param {Review} review
   * @param {URLSearchParams} place the query that the screen was opened with
   */
  constructor(rules, review, place) {
    this.#rules = rules;
    this.review = review;
    const asked = (/** @type {string} */ key) => Number.parseInt(place.get(key) ?? "", 10) - 1;
    this.#hasChosenPlayer = Boolean(review.players[asked("player")]);
    this.#playerIndex = this.#hasChosenPlayer ? asked("player") : firstPlayer(review);
    const list = asked("mistake") >= 0 ? "mistake" : asked("move") >= 0 && review.hasEveryMove ? "move" : null;
    this.#list = list ?? (review.hasEveryMove ? "move" : "mistake");
    this.#hasPlace = Boolean(list);
    this.#load(list ? asked(list) : this.#start).then(() => list && bringIntoView(POSITION));
  }

  /** Whose story and mistakes are shown. */
  get player() {
    return this.review.players[this.#playerIndex];
  }

  /** Where the list opens: on what the story praises, rather than on a mistake. */
  get #start() {
    return (this.#list === "move" && this.player.story?.highlight?.move) || 0;
  }

  get #moves() {
    const { moves } = this.review;
    return this.#list === "move" ? moves : this.player.mistakes.map((index) => moves[index]);
  }

  /** The turns to analyse next: those of a move that has been turned to, then the story's, then the player's others. */
  get awaited() {
    const { story, awaited } = this.player;
    const turnedTo = this.#hasPlace ? this.#awaitedInView : [];
    return [turnedTo, story?.awaited].find((turns) => turns?.length) ?? awaited;
  }

  get #awaitedInView() {
    if (this.#list === "mistake") return this.player.awaited;
    const move = this.#moves[this.#at.move];
    return move.kind === "decision" && move.verdict === "waiting" ? [move.turn] : [];
  }

  /** @param {Review} review of the same game, with more turns analysed. A move that had its verdict stays as it is. */
  update(review) {
    const wasWaiting = this.#awaitedInView.length;
    this.review = review;
    if (wasWaiting) this.#load(this.#at[this.#list]);
  }

  /** @param {number} index */
  showPlayer(index) {
    [this.#playerIndex, this.#hasChosenPlayer, this.#hasPlace] = [index, true, false];
    this.#at.mistake = 0;
    this.#load(this.#start);
  }

  /** @param {number} move */
  showFromStory(move) {
    // On a phone the move fills the screen, so Back should lead to the story.
    if (!this.#hasPlace) history.pushState(history.state, "");
    this.#fromStory = move;
    return this.jumpTo("move", move);
  }

  /**
   * @param {List} list
   * @param {number} at
   */
  async jumpTo(list, at) {
    this.#list = list;
    if (await this.#goTo(at)) bringIntoView(POSITION);
  }

  /** So that Back from the analyser, or a reload, finds the same move of the same player. */
  keepPlace() {
    if (!this.#hasPlace && !this.#hasChosenPlayer) return;
    const { name, route } = parseAddress(location.hash);
    for (const list of Object.keys(this.#at)) route.query.delete(list);
    if (this.review.players.length > 1) route.query.set("player", String(this.#playerIndex + 1));
    if (this.#hasPlace) route.query.set(this.#list, String(this.#at[this.#list] + 1));
    route.query.sort();
    setAddress(`${name}/${route.argument}?${route.query}`);
  }

  /** @param {KeyboardEvent} event */
  keydown(event) {
    this.#card.value?.keydown?.(event);
  }

  draw() {
    return html`<section class="card walkthrough" data-testid="stepper">
      ${this.#heading()} ${this.review.hasEveryMove ? nothing : this.#playerPicker()}
      ${this.#moves.length ? this.#stepper() : this.#noMistakes()}
      ${this.#card.draw((card) => card.draw(this.#onward()))}
    </section>`;
  }

  #heading() {
    const { awaited, mistakes } = this.player;
    const counted = t("review.mistakeCount", { count: awaited.length ? "…" : mistakes.length });
    if (!this.review.hasEveryMove) return html`<h2>${counted}</h2>`;
    const label = (/** @type {List} */ list) => (list === "mistake" ? counted : t("review.everyMove"));
    const group = { name: "walkthrough", legend: t("review.show"), label, value: this.#list };
    return choices({ ...group, values: ["mistake", "move"] }, (list) => {
      this.#list = list;
      this.#goTo(this.#at[list]);
    });
  }

  #playerPicker() {
    const options = this.review.players.map((player, index) => [String(index), playerName(player)]);
    const list = { label: t("review.whose"), options, value: String(this.#playerIndex), testId: "review-player" };
    return select(list, (index) => this.showPlayer(Number(index)));
  }

  #noMistakes() {
    return this.player.awaited.length
      ? html`<p class="waiting" role="status" tabindex="-1" data-testid="checking">${t("review.checking")}</p>`
      : html`<p role="status">${t(`review.${this.player.noMistakes}`)}</p>`;
  }

  #stepper() {
    const [list, at, count] = [this.#list, this.#at[this.#list], this.#moves.length];
    const position = t(`review.${list}.position`, { number: at + 1, count });
    /** @type {(name: "first" | "previous" | "next" | "last", to: number, testId?: string) => unknown} */
    const step = (name, to, testId) => iconButton(name, t(`review.${list}.${name}`), () => this.#goTo(to), { testId });
    // The list of mistakes wraps round, while the list of moves stops at its ends.
    if (list === "mistake")
      return html`<div class="stepper">${step("previous", (at + count - 1) % count, "step-back")}
        <p role="status" tabindex="-1" data-testid="step"><b>${position}</b> <small>${this.review.players.length > 1 ? html`${nameTag(this.player)} · ` : nothing}${t("review.worstFirst")}</small></p>
        ${step("next", (at + 1) % count, "step-on")}</div>`;
    const { mover, made } = this.#moves[at];
    return html`<div class="stepper">
        ${step("first", 0)} ${step("previous", at - 1, "step-back")}
        <input type="range" aria-label=${t("review.everyMove")} aria-valuetext=${position} max=${count - 1}
          .value=${live(String(at))} @input=${withValue((to) => this.#goTo(Number(to)))}>
        ${step("next", at + 1, "step-on")} ${step("last", count, "step-last")}
      </div>
      <p role="status" tabindex="-1" data-testid="step">${position} · ${nameTag(mover)} · ${moveInWords(made, this.#rules)}</p>`;
  }

  #onward() {
    if (this.#list === "move" && this.#at.move === this.#fromStory)
      return button(t("story.back"), () => backToStory(this.#at.move), { kind: "primary", testId: "back-to-story" });
    const next = this.#at.mistake + 1;
    if (this.#list === "move" || next >= this.#moves.length) return nothing;
    const goOn = () => this.jumpTo("mistake", next);
    return button(t("review.mistake.next"), goOn, { kind: "primary", testId: "next-mistake" });
  }

  /** @param {number} at */
  #goTo(at) {
    this.#hasPlace = true;
    return this.#load(at);
  }

  /** @param {number} at */
  async #load(at) {
    // The address may name a mistake before the mistakes are known.
    const last = this.#list === "mistake" && this.player.awaited.length ? at : this.#moves.length - 1;
    this.#at[this.#list] = Math.max(0, Math.min(last, at));
    const move = this.#moves[this.#at[this.#list]];
    return move ? this.#card.run((signal) => moveCard(move, this.#rules, signal)) : this.#card.clear();
  }
}

/** @param {Review} review */
function firstPlayer({ players, firstShown, hasEveryMove }) {
  const own = players.findIndex(({ key }) => (profileOf(key)?.id ?? key) === playerKey());
  return hasEveryMove && own >= 0 ? own : firstShown;
}

/** @param {number} move whose link gets the focus, if the story still has it */
function backToStory(move) {
  const link = document.querySelector(`.story-link[data-move="${move}"]`) ?? document.querySelector("h1");
  if (link instanceof HTMLElement) link.focus({ preventScroll: true });
  scrollTo(0, 0);
}
