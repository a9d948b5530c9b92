// A person's games, of which some may be someone else's.

import { html, nothing } from "lit-html";
import { onGamesChanged } from "../../platform/storage/events.js";
import { gamesOf, giveGames, introduce } from "../../platform/storage/people.js";
import { announce } from "../../ui/announcer.js";
import { button, problem, redrawing, textField } from "../../ui/controls.js";
import { redraw, rescueFocus } from "../../ui/draw.js";
import { gameLine } from "../../ui/game-line.js";
import { t } from "../../ui/i18n.js";
import { Task } from "../../ui/task.js";
import { knownPeople } from "../../widgets/known-people.js";

const PAGE = 10;

export class OwnGames {
  /** @type {Task<Summary[]>} */
  #games = new Task().rerunOn(onGamesChanged);
  #giving = new Task();
  /** @type {Set<string>} */
  #chosen = new Set();
  #name = "";
  #shown = PAGE;
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @type {(name: string, options?: {isGuest?: boolean}) => unknown} */
  draw(name, { isGuest = false } = {}) {
    const load = async () => (await gamesOf(this.#key)).filter(({ state }) => state !== "new");
    const games = this.#games.follow(this.#key, load).value ?? [];
    const chosen = games.filter(({ id }) => this.#chosen.has(id)).map(({ id }) => id);
    const row = (/** @type {Summary} */ game) => html`<li><label class="check game-row">
      <input type="checkbox" data-testid="own-game" .checked=${this.#chosen.has(game.id)}
        @change=${redrawing(() => this.#chosen.delete(game.id) || this.#chosen.add(game.id))}>${gameLine(game)}</label></li>`;
    const all = () => (this.#chosen = new Set(chosen.length < games.length ? games.map(({ id }) => id) : []));
    return html`<form class="card" @submit=${this.#giving.onSubmit(() => this.#give(chosen))}>
      <h2>${t("people.gamesOf", { name })}</h2>
      <p>${t(isGuest ? "people.guestGames" : "people.wrongGames")}</p>
      <ul class="rows">${games.slice(0, this.#shown).map(row)}</ul>
      <div class="buttons">
        ${games.length > this.#shown ? button(t("history.more"), () => (this.#shown *= 4), { kind: "small" }) : nothing}
        ${games.length > 1 ? button(t(chosen.length < games.length ? "people.all" : "people.none"), all, { kind: "small", testId: "all-games" }) : nothing}
      </div>
      ${chosen.length ? this.#toWhom(chosen.length) : nothing} ${problem(this.#giving.error ?? this.#games.error)}
    </form>`;
  }

  /** @param {number} count */
  #toWhom(count) {
    return html`${textField({ label: t("people.whose"), value: this.#name, testId: "give-to" }, (text) => (this.#name = text))}
      ${knownPeople(
        ({ id, name }) => id !== this.#key && name !== this.#name,
        ({ name }) => (this.#name = name),
      )}
      <div class="buttons"><button class="button primary" data-testid="give-games" ?disabled=${!this.#name.trim()}>${t(this.#giving.pending ? "waiting" : "people.give", { count })}</button></div>`;
  }

  /** @param {string[]} ids */
  async #give(ids) {
    const { players, save } = await introduce([{ name: this.#name, computer: null }]);
    await save();
    await giveGames(this.#key, players[0].person ?? "", ids);
    this.#chosen.clear();
    announce(t("people.saved"));
    redraw(rescueFocus);
  }
}
