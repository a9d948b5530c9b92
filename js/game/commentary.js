// Headlines and the computers' reactions, one at a time, where they hide no box, die or total and take no tap.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { settings } from "../platform/storage/settings.js";
import { announce } from "../ui/announcer.js";
import { characterFace } from "../ui/characters.js";
import { redraw } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { moverName, seatColour, seatMark } from "../ui/players.js";
import { narrate } from "./narration.js";

/** The animations in css/game/drama.css last as long. */
const SHOWN_MS = 2800;
/** At a quick pace, older items give way, so that what is said is never far behind the game. */
const MOST_WAITING = 3;
const LEAST_FELT = 130;

/** @implements {Addon} */
export class Commentary {
  /** @type {(Headline | Reaction)[]} */
  #waiting = [];
  /** @type {Headline | Reaction | undefined} */
  #shown;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Turn} turn */
  constructor(turn) {
    this.turn = turn;
    turn.session.watch((moved) => moved && this.#afterMove());
  }

  #afterMove() {
    const { session, view } = this.turn;
    const { events } = session;
    // What an undo or the end of the game has overtaken is no longer news.
    if (view.over || session.happened("cleared") || session.happened("amended")) this.close();
    if (document.hidden) return;
    const headlines = view.over ? [] : events.flatMap(({ headline }) => headline ?? []);
    const reactions = settings.reactions === "on" ? events.flatMap(({ reaction }) => reaction ?? []) : [];
    for (const { seat, level, line } of reactions) {
      const who = view.players[seat];
      announce(t("labelled", { label: moverName(who, who.computer ? null : level), text: narrate([line], view) }));
    }
    const isLead = (/** @type {Headline | Reaction} */ item) => "kind" in item && item.kind === "lead";
    if (headlines.some(isLead)) this.#waiting = this.#waiting.filter((item) => !isLead(item));
    this.#waiting = [...this.#waiting, ...headlines, ...reactions].slice(-MOST_WAITING);
    // A cheer's banner has the top bar first.
    if (events.some(({ cheer }) => cheer?.says.length)) this.#show(undefined);
    else if (!this.#timer && this.#waiting.length) this.#show(this.#waiting.shift());
  }

  /** @param {Headline | Reaction | undefined} item */
  #show(item) {
    clearTimeout(this.#timer);
    this.#shown = item;
    this.#timer = setTimeout(() => {
      [this.#shown, this.#timer] = [undefined, undefined];
      if (this.#waiting.length) this.#show(this.#waiting.shift());
      redraw();
    }, SHOWN_MS);
  }

  close() {
    clearTimeout(this.#timer);
    [this.#waiting, this.#shown, this.#timer] = [[], undefined, undefined];
  }

  /** Hidden from screen readers, which have been told already. */
  notice() {
    const item = this.#shown;
    const who = item && this.turn.columns[item.seat];
    if (!item || !who || ("line" in item && settings.reactions === "off")) return nothing;
    const { view } = this.turn;
    const content =
      "line" in item
        ? html`<div class="reaction ${item.mood}" data-testid="reaction">${characterFace(item.level, item.mood)}<p>${narrate([item.line], view)}</p></div>`
        : html`<div class="headline" data-kind=${item.kind} data-testid="headline">
          <span>${seatMark(who)}${item.kind === "lead" ? icon("crown") : nothing}</span><p>${narrate(item.says, view)}</p></div>`;
    return keyed(item, html`<div class="commentary" aria-hidden="true" .style=${seatColour(who)}>${content}</div>`);
  }

  /** It stands on the free felt where there is some, and otherwise over the game's title. */
  drawn() {
    const stage = this.#shown && document.querySelector(".commentary");
    if (!(stage instanceof HTMLElement)) return;
    const [felt, title] = [".throw-area", ".bar h1"].map((part) =>
      document.querySelector(part)?.getBoundingClientRect(),
    );
    const place = felt && felt.height >= LEAST_FELT ? felt : title;
    if (!place) return;
    stage.classList.toggle("large", place === felt);
    const sizes = { left: place.left, width: place.width, middle: place.top + place.height / 2, height: place.height };
    for (const [name, size] of Object.entries(sizes)) stage.style.setProperty(`--${name}`, `${size}px`);
  }
}
