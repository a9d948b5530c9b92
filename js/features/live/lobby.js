// A live table before its game: the invitation, the seats, and what the host decides.

import { html, nothing } from "lit-html";
import { preset } from "../../platform/rule-sets.js";
import { catalog } from "../../release.js";
import { button, checkbox, iconButton, problem, remark, select } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialog.js";
import { redraw, redrawAndFocus, rescueFocus } from "../../ui/draw.js";
import { listed, t } from "../../ui/i18n.js";
import { aboutRules, invitedBy, rulesOnOffer } from "../../ui/invited.js";
import { levelOptions, seatTag } from "../../ui/players.js";
import { rulesName } from "../../ui/rules-names.js";
import { linkPanel, makeLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { unsolvableNote } from "../../widgets/unsolvable-note.js";
import { greetingButtons } from "./greetings.js";
import { NameForm } from "./name-form.js";
import { presence } from "./table-dialog.js";

const privacyNote = () => html`<p class="note" data-testid="privacy">${t("live.privacy")}</p>`;

export class Lobby {
  #form = new NameForm();
  #picker = new RulesPicker();
  #acting = new Task();
  /** @type {Level} */
  #level = "good";
  /** @type {{coach?: boolean, rules?: RulesSpec}} The host's choice until Python confirms it, so that it doesn't flick back. */
  #chosen = {};
  #room;
  #link;

  /** @param {import("./room.js").Room} room */
  constructor(room) {
    this.#room = room;
    this.#link = new Task(() => makeLink(room.code, "live"));
  }

  /** @param {TableView} table */
  draw(table) {
    const room = this.#room;
    const [hosts, seated] = [room.may("arrange"), table.role === "seated"];
    const host = table.seats.find((seat) => seat.host)?.name;
    /** @type {import("./name-form.js").Use} */
    const join = (who) => room.act({ op: "join", ...who }).then(() => redrawAndFocus("h1"));
    const invitation = html`<section class="card invitation" data-testid="invite" data-link=${this.#link.value?.url ?? nothing}>
      <h2>${t("live.invite")}</h2>
      ${this.#link.draw((link) => linkPanel(link, t("share.line.live", { name: host, rules: rulesName(table.rules ?? preset()) })))}
    </section>`;
    const invitesFirst = hosts && !table.isRematch;
    return html`${invitesFirst && this.#link.value ? invitation : nothing}
      <section class="card">
        ${seated ? nothing : html`${invitedBy(t("live.invitedBy", { name: host }))}${this.#rules(table, false)}`}
        ${seated || table.role === "invited" ? nothing : html`<p class="remark" role="status" data-testid="turned-away">${t(`live.role.${table.role}`)}</p>`}
        ${room.may("join") ? html`${this.#form.draw(t("live.join"), join, table.seats)} ${lineAdvice("live.inLine", `live/${room.code}`)}` : nothing}
        ${this.#seats(table, hosts)} ${seated ? this.#rules({ ...table, ...this.#chosen }, hosts) : nothing}
        ${problem(this.#acting.error)}
        ${seated ? html`<p role="status" class="note" data-testid="lobby-status">${room.say(table.status)}</p>` : nothing}
        ${room.may("host") ? button(t("live.hostInstead"), () => this.#act({ op: "host" }), { kind: "primary", testId: "host" }) : nothing}
        ${seated ? greetingButtons(room, { explained: true }) : nothing} ${invitesFirst || !seated ? privacyNote() : nothing}
        ${room.may("quit") ? html`<div class="buttons quiet">${button(t(hosts ? "live.close" : "live.leaveTable"), () => this.#leave(hosts), { kind: "plain", testId: "quit" })}</div>` : nothing}
      </section>
      ${invitesFirst || !seated || !this.#link.value ? nothing : invitation}
      ${hosts ? html`<div class="buttons even in-reach lobby-start">${button(t("setup.start"), () => this.#act({ op: "start" }), { kind: "gold", testId: "start", disabled: !room.may("start") })}</div>` : nothing}`;
  }

  /** @type {(table: TableView, hosts: boolean) => unknown} */
  #seats({ seats, watchers, rules = preset() }, hosts) {
    /** @type {(how: "up" | "remove", seat: TableSeat, focus: string) => unknown} */
    const change = (how, { seat, holder = "" }, focus) =>
      this.#act({ op: "arrange", change: how, seat, holder }).then(() => redrawAndFocus(`[data-testid="${focus}"]`));
    const row = (/** @type {TableSeat} */ seat) => {
      const number = seat.seat + 1;
      const roles = [seat.me && t("live.you"), seat.host && t("live.host")].filter(Boolean);
      const up = () => change("up", seat, number > 2 ? `up-${number - 1}` : "shuffle");
      const remove = () => change("remove", seat, "add-computer");
      const controls = () => [
        iconButton("up", t("setup.up", { number }), up, { testId: `up-${number}`, disabled: !seat.seat }),
        iconButton("close", t("setup.remove", { number }), remove, { testId: `remove-${number}`, disabled: seat.me }),
      ];
      return html`<li data-testid="seat">${seatTag(seat)}${roles.length ? html`<small>${listed(roles)}</small>` : nothing}
        ${presence(seat)}${hosts ? controls() : nothing}</li>`;
    };
    const add = () => this.#act({ op: "add_computer", level: this.#level });
    const additions = () => html`<div class="add-computer">
      ${select({ label: t("leave.level"), options: levelOptions(), value: this.#level, testId: "level", bare: true }, (level) => (this.#level = level))}
      ${button(t("live.addComputer"), add, { kind: "small", testId: "add-computer", disabled: !this.#room.may("add_computer") })}
    </div>`;
    const shuffle = () => this.#act({ op: "arrange", change: "shuffle" });
    return html`<div class="lobby-seats">
      <div class="card-head"><h2>${t("live.players", { count: seats.length, most: catalog.maxPlayers })}</h2>
        ${hosts && seats.length > 1 ? button(t("setup.shuffle"), shuffle, { kind: "small", testId: "shuffle" }) : nothing}</div>
      <ol class="roster">${seats.map(row)}</ol>
      ${watchers ? remark(t("live.lookingIn", { count: watchers })) : nothing} ${hosts || seats.some(({ computer }) => computer) ? unsolvableNote(rules) : nothing} ${hosts ? additions() : nothing}
    </div>`;
  }

  /** @type {(table: TableView, hosts: boolean) => unknown} */
  #rules({ coach = false, rules = preset() }, hosts) {
    if (!hosts)
      return html`<div data-testid="lobby-rules">${rulesOnOffer(rules, t(coach ? "live.coachOn" : "live.coachOff"))}</div>`;
    return html`${this.#picker.draw(rules, (chosen) => this.#choose({ change: "rules", rules: chosen }))} ${aboutRules(rules)}
      ${checkbox({ label: t("live.allowCoach"), checked: coach, testId: "allow-coach" }, (on) => this.#choose({ change: "coach", coach: on }))}`;
  }

  /** @param {Omit<SetCoachAction, "op"> | Omit<SetRulesAction, "op">} choice */
  async #choose(choice) {
    this.#chosen = choice;
    await this.#act({ op: "arrange", ...choice });
    if (this.#chosen === choice) this.#chosen = {};
    redraw();
  }

  /** @param {boolean} hosts */
  async #leave(hosts) {
    const question = { title: () => t("live.close"), body: () => t("live.close.about"), yes: () => t("live.close") };
    if (!hosts || (await confirmFirst(question))) this.#act({ op: "quit" });
  }

  /** @param {LiveAction} action */
  async #act(action) {
    await this.#acting.run(() => this.#room.act(action));
    redraw(rescueFocus);
  }
}
