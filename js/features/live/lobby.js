// A live table before its game: the invitation, the seats, and what the host decides.

import { html, nothing } from "lit-html";
import { preset } from "../../platform/rule-sets.js";
import { catalog } from "../../release.js";
import { button, checkbox, choices, iconButton, select } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redraw, redrawAndFocus, rescueFocus } from "../../ui/draw.js";
import { lengthChoices } from "../../ui/evening.js";
import { handicapChoices, handicapNote } from "../../ui/handicaps.js";
import { clauses, t } from "../../ui/i18n.js";
import { aboutRules, invitedBy, rulesOnOffer } from "../../ui/invited.js";
import { levelOptions, seatTag } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { unsolvableNote } from "../../widgets/unsolvable-note.js";
import { attempt } from "./actions.js";
import { greetingButtons } from "./greetings.js";
import { NameForm } from "./name-form.js";
import { moveSeatButton, presence, shareWhole, trustLink } from "./table-dialog.js";

/** The second half of a double tap would add another computer, or remove the seat that has moved up. */
const FIRST_TAPS_ONLY = {
  capture: true,
  handleEvent(/** @type {MouseEvent} */ event) {
    if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.stopPropagation();
  },
};

export class Lobby {
  #form = new NameForm();
  #picker = new RulesPicker();
  /** @type {Level} */
  #level = "good";
  /** @type {{coach?: boolean, slow?: boolean, games?: number, rules?: RulesSpec, holder?: string} & Handicap} The host's choice until Python confirms it, so that it doesn't flick back. */
  #chosen = {};
  #room;
  #link;

  /**
   * @param {import("./room.js").Room} room
   * @param {import("./pass-on.js").TableLink} link
   */
  constructor(room, link) {
    this.#room = room;
    this.#link = link;
  }

  /** @param {TableView} table */
  draw(table) {
    return table.role === "seated" ? this.#forPlayer(table) : this.#forVisitor(table);
  }

  /** @param {TableView} table */
  #forVisitor(table) {
    const room = this.#room;
    /** @type {import("./name-form.js").Use} */
    const join = (who) => room.act({ op: "join", ...who }).then(() => redrawAndFocus("h1"));
    return html`<section class="card">
      ${invitedBy(t("live.invitedBy", { name: inviter(table) }))}${this.#terms(table)}
      ${table.role === "invited" ? nothing : html`<p class="remark" role="status" data-testid="turned-away">${t(`live.role.${table.role}`)}</p>`}
      ${room.may("join") ? html`${this.#form.draw(t("live.join"), join, table.seats)} ${lineAdvice("live.inLine", location.hash.slice(2))}` : nothing}
      ${this.#seats(table, false)} ${this.#link.passOnButton({ kind: "" })}
      <div class="buttons quiet">${trustLink()}</div>
    </section>`;
  }

  /** @param {TableView} table */
  #forPlayer(table) {
    const room = this.#room;
    const hosts = room.may("arrange");
    const start = button(t("setup.start"), () => this.#act({ op: "start" }), {
      kind: "gold",
      testId: "start",
      disabled: !room.may("start"),
    });
    return html`<section class="card lobby" @click=${FIRST_TAPS_ONLY}>
        ${this.#seats(table, hosts)}
        <p role="status" class="note" data-testid="lobby-status">${room.say(table.status)}</p>
        ${this.#invitation(table)}
        ${hosts || room.may("start") ? html`<div class="buttons even in-reach lobby-start">${start}</div>` : nothing}
      </section>
      <section class="card" @click=${FIRST_TAPS_ONLY}>
        ${hosts ? this.#choices({ ...table, ...this.#chosen }) : this.#terms(table)}
        ${room.may("greet") ? greetingButtons(room, { explained: true }) : nothing}
        <div class="buttons quiet">${trustLink()} ${moveSeatButton(room, "plain")}
          ${button(t("live.leaveTable"), () => this.#leave(), { kind: "plain", testId: "quit" })}</div>
      </section>`;
  }

  /**
   * One link both invites and tells those who are seated.
   * @param {TableView} table
   */
  #invitation(table) {
    const link = this.#link;
    const line = t("share.line.live", { name: inviter(table), rules: rulesName(table.rules ?? preset()) });
    const { url } = link;
    return html`<div class="invitation" data-testid=${url ? "invite" : nothing} data-link=${url ?? nothing}>
      ${table.passOn ? link.passOnButton({ kind: "primary" }) : link.button(t("live.invite"), line, { kind: "primary", testId: "share" })}
      ${button(t("live.qr"), () => shareWhole(this.#room, "live.invite"), { testId: "show-invitation" })}
    </div>`;
  }

  /** @type {(table: TableView, hosts: boolean) => unknown} */
  #seats({ seats, watchers }, hosts) {
    /** @type {(how: "up" | "remove", seat: TableSeat, focus: string) => unknown} */
    const change = (how, { seat, holder = "" }, focus) =>
      this.#act({ op: "arrange", change: how, seat, holder }).then(() => redrawAndFocus(`[data-testid="${focus}"]`));
    const row = (/** @type {TableSeat} */ seat) => {
      const number = seat.seat + 1;
      const roles = [seat.me && t("live.you"), seat.host && t("live.host")].filter(Boolean);
      const up = () => change("up", seat, number > 2 ? `up-${number - 1}` : "shuffle");
      const remove = () => change("remove", seat, "show-invitation");
      const controls = () => [
        iconButton("up", t("setup.up", { number }), up, { testId: `up-${number}`, disabled: !seat.seat }),
        iconButton("close", t("setup.remove", { number }), remove, { testId: `remove-${number}`, disabled: seat.me }),
      ];
      return html`<li data-testid="seat">${seatTag(seat)}${roles.length ? html`<small>${clauses(...roles)}</small>` : nothing}
        ${presence(seat)}${hosts ? controls() : nothing}</li>`;
    };
    const shuffle = () => this.#act({ op: "arrange", change: "shuffle" });
    return html`<div class="lobby-seats">
      <div class="card-head"><h2>${t("live.players", { count: seats.length, most: catalog.maxPlayers })}</h2>
        ${hosts && seats.length > 1 ? button(t("setup.shuffle"), shuffle, { kind: "small", testId: "shuffle" }) : nothing}</div>
      <ol class="roster">${seats.map(row)}</ol>
      ${handicapNote(seats)}
      ${watchers ? html`<p class="note">${t("live.lookingIn", { count: watchers })}</p>` : nothing}
    </div>`;
  }

  /** @param {TableView} table */
  #terms({ coach, slow, games, seats, rules = preset() }) {
    const terms = clauses(
      t(slow ? "live.pace.slow.short" : "live.pace.quick.short"),
      t(coach ? "live.coachOn" : "live.coachOff"),
      games && t("evening.games", { count: games }),
    );
    return html`<div data-testid="lobby-rules">${rulesOnOffer(rules, terms)}</div>
      ${seats.some(({ computer }) => computer) ? unsolvableNote(rules) : nothing}`;
  }

  /** @param {TableView} table */
  #choices({ coach = false, slow, games = 0, seats, rules = preset() }) {
    const [add, pace] = [() => this.#act({ op: "add_computer", level: this.#level }), slow ? "slow" : "quick"];
    const { holder, headStart, hints } = this.#chosen;
    const players = seats.map((seat) => (seat.holder === holder ? { ...seat, headStart, hints } : seat));
    const paces = { name: "table-pace", legend: t("live.pace"), values: ["quick", "slow"], value: pace };
    return html`${choices({ ...paces, label: (each) => t(`live.pace.${each}`) }, (each) => this.#choose({ change: "pace", slow: each === "slow" }))}
      <p class="note">${t(`live.pace.${pace}.about`)}</p>
      ${this.#picker.draw(rules, (chosen) => this.#choose({ change: "rules", rules: chosen }))} ${aboutRules(rules)}
      ${lengthChoices(games, (count) => this.#choose({ change: "games", games: count }))}
      ${handicapChoices(players, ({ holder = "" }, handicap) => this.#choose({ change: "handicap", holder, ...handicap }))}
      ${checkbox({ label: t("live.allowCoach"), checked: coach, testId: "allow-coach" }, (on) => this.#choose({ change: "coach", coach: on }))}
      <div class="add-computer">
        ${select({ label: t("leave.level"), options: levelOptions(), value: this.#level, testId: "level", bare: true }, (level) => (this.#level = level))}
        ${button(t("live.addComputer"), add, { kind: "small", testId: "add-computer", disabled: !this.#room.may("add_computer") })}
      </div>
      ${unsolvableNote(rules)}`;
  }

  /** @param {Omit<SetCoachAction, "op"> | Omit<SetPaceAction, "op"> | Omit<SetRulesAction, "op"> | Omit<SetGamesAction, "op"> | Omit<SetHandicapAction, "op">} choice */
  async #choose(choice) {
    this.#chosen = choice;
    await this.#act({ op: "arrange", ...choice });
    if (this.#chosen === choice) this.#chosen = {};
    redraw();
  }

  /** A guest can always join again, but nobody can host again. */
  async #leave() {
    const label = () => t("live.leaveTable");
    const isSure =
      !this.#room.may("arrange") ||
      (await confirmFirst({ title: label, body: () => t("live.leaveTable.about"), yes: label }));
    if (isSure) this.#act({ op: "quit" });
  }

  /** @param {LiveAction} action */
  async #act(action) {
    await attempt(this.#room, action);
    redraw(rescueFocus);
  }
}

/** @param {TableView} table */
const inviter = ({ seats, names }) => seats.find(({ host }) => host)?.name ?? names[0];
