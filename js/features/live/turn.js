// A game at a live table: the others' rolls and holds, who is away, and whose turn it is.

import { nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { Turn } from "../../game/turn.js";
import { PAUSES, pause } from "../../platform/clock.js";
import { announce } from "../../ui/announcer.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { tableButton } from "./actions.js";
import { ring } from "./ringing.js";
import { resultNotes, tableBar, tableStatus } from "./status-line.js";

/** What comes this soon after connecting happened while the player was away. */
const CATCHING_UP_MS = 2000;

export class LiveTurn extends Turn {
  /** @type {Phrase[]} What the others wrote while the player was away, one round of it at most. */
  #missed = [];
  #onlineSince = Number.NEGATIVE_INFINITY;
  #sentHold = "";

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
    const close = room.watch(({ events, greetings }) => {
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
    return this.table.state === this.view.moves ? this.table.held : null;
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
    // The faces are known already, so the tumble only covers them for a moment.
    if (view.dice && !document.hidden && moves.some(({ kind, remote }) => remote && kind === "rolled"))
      this.selection.tumble(view.held, pause(PAUSES.tumble)).then(() => redraw());
    if (session.happened("next_player")) this.#callPlayer();
  }

  #callPlayer() {
    if (!this.isMyTurn || this.view.dice) return;
    announce(t("live.yourTurn"));
    ring(this.view.moves);
  }
}
