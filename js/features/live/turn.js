// A game at a live table: the others' rolls and holds, who is away, and whose turn it is.

import { nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { Turn } from "../../game/turn.js";
import { announce } from "../../ui/announcer.js";
import { t } from "../../ui/i18n.js";
import { attempt, tableButton } from "./actions.js";
import { ring } from "./ringing.js";
import { resultNotes, tableBar, tableStatus } from "./status-line.js";

/** What comes this soon after connecting happened while the player was away. */
const CATCHING_UP_MS = 2000;

export class LiveTurn extends Turn {
  /** @type {Phrase[]} What the others wrote while the player was away, one round of it at most. */
  #missed = [];
  #onlineSince = Number.NEGATIVE_INFINITY;
  #sentHold = "";
  /** @type {number[] | null} */
  #heldInThrow = null;

  /**
   * @param {import("./room.js").Room} room
   * @param {import("./pass-on.js").TableLink} link
   * @param {Session} session
   */
  constructor(room, link, session) {
    super(session);
    this.room = room;
    this.link = link;
    this.#callPlayer();
    session.watch((moved) => moved && this.#afterMove());
    session.animateRemoteMoves((update) => this.#showThrow(update));
    const close = room.watch(({ events, greetings, game }) => {
      // Nobody is kept behind the table by watching.
      if (game?.events.length && this.#heldInThrow) this.selection.throwing.hurry();
      if (this.isMyTurn && greetings.some(({ greeting }) => greeting === "nudge")) ring(`${this.view.moves}/nudge`);
      if (events.some(({ kind }) => kind === "online")) this.#onlineSince = performance.now();
    });
    this.addons.push({
      drawn: () => this.#shareHold(),
      close,
      turnButton: () => (this.tellsNext ? link.passOnButton({ kind: "gold" }) : nothing),
      firstSteps: () => (this.table.passOn?.isMain ? [(kind) => link.passOnButton({ kind })] : []),
      lastSteps: () => (this.table.passOn?.isMain === false ? [(kind) => link.passOnButton({ kind })] : []),
    });
  }

  get columns() {
    return super.columns.map((player) => ({ ...player, away: this.table.seats[player.seat]?.presence === "away" }));
  }

  /** @returns {import("../../game/slots.js").Parts} */
  get parts() {
    const { isMyTurn, held, view, table } = this;
    const hasNews = table.status.length || table.standing?.length;
    return {
      boardClass: isMyTurn ? "my-turn" : "",
      title: isMyTurn && `🎲 ${t("live.yourTurn")}`,
      // A phone that locked itself while the others played would miss its turn.
      staysAwake: !view.over,
      tray: held && view.rollsLeft ? { held } : {},
      bar: () => tableBar(this),
      status: ({ called, explained }) => !explained && (!called || hasNews) && tableStatus(this),
      resultNotes: () => resultNotes(this),
      evening: { view: table.evening, end: () => attempt(this.room, { op: "end_evening" }) },
      rematch: (kind) => tableButton(this.room, this.table.nextStep, { kind, testId: "rematch" }),
      onlyWatches: !this.hasSeat,
    };
  }

  get table() {
    return /** @type {NonNullable<typeof this.room.view>} */ (this.room.view);
  }

  get hasSeat() {
    return this.table.seats.some(({ me }) => me);
  }

  get isMyTurn() {
    return this.session.may("roll") || this.session.may("score");
  }

  /** Whether the main button is for telling the next player. */
  get tellsNext() {
    return Boolean(this.table.passOn?.isMain) && this.hasSeat && this.table.state === this.view.moves;
  }

  /** The dice that someone else is holding just now. */
  get held() {
    return this.#heldInThrow ?? (this.table.state === this.view.moves ? this.table.held : null);
  }

  get missed() {
    return this.#missed.length ? t("live.missed", { turns: narrate(this.#missed, this.view) }) : "";
  }

  /** Lets the others see each hold, whether a tap, a key or the coach made it. */
  #shareHold() {
    const [after, held] = [this.view.moves, this.selection.held];
    if (!this.session.may("hold") || this.#sentHold === `${after}/${held}`) return;
    const isTouched = this.#sentHold.startsWith(`${after}/`) || `${held}` !== `${this.view.held}`;
    this.#sentHold = `${after}/${held}`;
    if (isTouched) this.room.act({ op: "hold", after, held }).catch(() => {});
  }

  #afterMove() {
    const { session, view } = this;
    const moves = session.events.filter((event) => "remote" in event);
    const entries = moves.filter((event) => event.kind === "written").filter(({ remote }) => remote);
    const wasAway = document.hidden || performance.now() - this.#onlineSince < CATCHING_UP_MS;
    const hasMissed = moves.every(({ remote }) => remote) && (wasAway || entries.some(({ diceShown }) => !diceShown));
    this.#missed = hasMissed
      ? [...this.#missed, ...entries.map(({ briefly }) => briefly)].slice(-view.players.length)
      : [];
    if (this.missed) announce(this.missed);
    if (session.happened("next_player")) this.#callPlayer();
  }

  /**
   * Someone else's throw. The view waits for it, or a cheer or the sheet would give the faces away.
   * @param {Update} update
   */
  async #showThrow({ view, events }) {
    const isThrown = events.some((event) => event.kind === "rolled" && event.remote);
    const isNextMove = view.turnCount === this.view.turnCount && view.rollsLeft === this.view.rollsLeft - 1;
    if (!isThrown || !isNextMove || document.hidden) return;
    this.#heldInThrow = view.held;
    await this.selection.tumble(view.held, Promise.resolve(view));
    this.#heldInThrow = null;
  }

  #callPlayer() {
    if (!this.isMyTurn || this.view.dice) return;
    announce(t("live.yourTurn"));
    ring(this.view.moves);
  }
}
