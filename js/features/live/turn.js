// A game at a live table: the others' rolls and holds, who is away, and whose turn it is.

import { describeBriefly } from "../../game/narration.js";
import { playSound } from "../../game/sound.js";
import { Turn } from "../../game/turn.js";
import { PAUSES, pause } from "../../platform/clock.js";
import { settings } from "../../platform/storage/settings.js";
import { announce } from "../../ui/announcer.js";
import { redraw } from "../../ui/draw.js";
import { listed, t } from "../../ui/i18n.js";
import { rematchButton, tableBar, tableNews, tableStatus } from "./status-line.js";

/** What comes this soon after connecting happened while the player was away. */
const CATCHING_UP_MS = 2000;

export class LiveTurn extends Turn {
  /** @type {number | null} How many turns had been played when the player last looked. */
  #missedFrom = null;
  #wasMyTurn = false;
  #onlineSince = Number.NEGATIVE_INFINITY;
  #sentHold = "";
  #seen;

  /**
   * @param {import("./room.js").Room} room
   * @param {Readonly<import("../../game/session.js").Session>} session
   */
  constructor(room, session) {
    super(session);
    this.room = room;
    this.#seen = this.table;
    session.watch((moved) => this.#follow(moved));
    this.addons.push({ drawn: () => this.#shareHold(), close: room.watch(() => this.#followTable()) });
  }

  get columns() {
    return super.columns.map((player) => (this.isAway(player.seat) ? { ...player, away: true } : player));
  }

  /** @returns {import("../../game/slots.js").Parts} */
  get parts() {
    const { isMyTurn, held, view } = this;
    return {
      boardClass: isMyTurn ? "my-turn" : "",
      title: isMyTurn && `🎲 ${t("live.yourTurn")}`,
      // A phone that locked itself while the others played would miss its turn.
      staysAwake: !view.over,
      tray: held && view.rollsLeft ? { held } : {},
      bar: () => tableBar(this),
      status: ({ called, explained }) => !explained && (!called || this.absentee) && tableStatus(this),
      resultNews: () => tableNews(this),
      rematch: () => rematchButton(this),
      onlyWatches: !this.hasSeat,
    };
  }

  get table() {
    return /** @type {TableView} */ (this.room.view);
  }

  get hasSeat() {
    return this.table.seats.some(({ me }) => me);
  }

  get isMyTurn() {
    return this.session.may("roll") || this.session.may("score");
  }

  /** The dice that someone else is holding just now. */
  get held() {
    return this.table.state === this.view.moves ? this.table.held : null;
  }

  /** The person whom the table waits for, if they aren't connected. */
  get absentee() {
    const seat = this.table.seats[this.table.awaitedSeat ?? -1];
    return this.table.phase === "playing" && this.isAway(seat.seat) ? seat : null;
  }

  /** @param {number} seat */
  isAway(seat) {
    const { playing, connected } = this.table.seats[seat] ?? {};
    return this.table.online && Boolean(playing) && !connected;
  }

  /** What was written while the player was away. */
  get missed() {
    const view = /** @type {LiveGame["view"]} */ (this.session.view);
    const count = view.turnCount - (this.#missedFrom ?? view.turnCount);
    return count > 0 ? t("live.missed", { turns: describeBriefly(view, view.lastRound.slice(-count)) }) : "";
  }

  /** Lets the others see each hold, whether a tap, a key or the coach made it. */
  #shareHold() {
    const [after, held] = [this.view.moves, this.selection.held];
    if (!this.session.may("hold") || this.#sentHold === `${after}/${held}`) return;
    const isTouched = this.#sentHold.startsWith(`${after}/`) || `${held}` !== `${this.view.held}`;
    this.#sentHold = `${after}/${held}`;
    if (isTouched) this.room.act({ op: "hold", after, held }).catch(() => {});
  }

  /** @param {boolean} moved */
  #follow(moved) {
    const { view, previous } = this.session;
    if (view && previous && moved) {
      const isUnseen = document.hidden || performance.now() - this.#onlineSince < CATCHING_UP_MS;
      const isOwn = previous.localSeats.length > 0;
      const hasSkipped = view.turnCount > previous.turnCount + Number(previous.dice !== null);
      this.#missedFrom = !isOwn && (isUnseen || hasSkipped) ? (this.#missedFrom ?? previous.turnCount) : null;
      if (this.missed) announce(this.missed);
      // The faces are known already, so the tumble only covers them for a moment.
      const hasRolled = view.dice && (view.rollsLeft !== previous.rollsLeft || view.seat !== previous.seat);
      if (hasRolled && !isOwn && !document.hidden)
        this.selection.tumble(view.held, pause(PAUSES.tumble)).then(() => redraw());
    }
    if (this.isMyTurn && !this.#wasMyTurn && !view?.dice) this.#callPlayer();
    this.#wasMyTurn = this.isMyTurn;
  }

  #callPlayer() {
    announce(t("live.yourTurn"));
    if (settings.turnAlert === "on") playSound("turn");
  }

  #followTable() {
    const [before, table] = [this.#seen, this.table];
    this.#seen = table;
    if (table.online && !before.online) this.#onlineSince = performance.now();
    const dice = this.view.dice;
    if (dice && this.held && `${this.held}` !== `${before.held}`) {
      const name = table.seats[table.awaitedSeat ?? 0].name;
      const held = listed(this.held.map((die) => dice[die]));
      announce(t(this.held.length ? "say.keeps" : "live.holdsNothing", { name, dice: held }));
    }
    for (const { seat, name, me, playing, connected } of table.online && before.online ? table.seats : []) {
      if (playing && !me && connected !== before.seats[seat]?.connected)
        announce(t(connected ? "live.isBack" : "live.isAway", { name }));
    }
  }
}
