// A sync on screen, from the link or the knock to the report.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isInstalled, isIos } from "../../platform/device.js";
import { myTables } from "../../platform/storage/live-tables.js";
import { button, checkbox, problem, remark } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { onLeaving } from "../../ui/screen.js";
import { linkPanel, makeLink } from "../../ui/share.js";
import { Task } from "../../ui/task.js";
import { importReport } from "../../widgets/import-report.js";
import { inLine } from "../../widgets/storage-notices.js";
import { fileOffer } from "./file-offer.js";
import { Meeting } from "./meeting.js";

/** @param {SyncDevice | null} device */
export function deviceName(device) {
  const { owner = "", model = "other", app = "browser" } = device ?? {};
  const kind = t(`sync.app.${app}`, { model: t(`sync.model.${model}`) });
  return t(owner ? "sync.device" : "sync.device.unnamed", { owner, device: kind });
}

/** @type {(checked: boolean, onChange: (checked: boolean) => unknown) => unknown} */
export const moveChoice = (checked, onChange) =>
  checkbox({ label: t("sync.move"), checked, testId: "move-for-good" }, onChange);

const digitsLine = (/** @type {string | null} */ digits) =>
  html`<p class="sync-digits" data-testid="sync-digits">${digits}</p>`;

export class SyncPanel {
  /** @type {Meeting | undefined} */
  #meeting;
  /** @type {Task<Awaited<ReturnType<typeof makeLink>>>} */
  #link = new Task();
  #tables = new Task(myTables);
  /** @type {boolean | undefined} The player's choice, once they have made one. */
  #moving;
  /** @type {(() => unknown) | undefined} */
  #report;
  #file = fileOffer();
  #ways;

  /** @param {{leave: () => unknown, invite?: () => unknown}} ways */
  constructor(ways) {
    this.#ways = ways;
    onLeaving(() => this.stop());
  }

  get isShowing() {
    return Boolean(this.#meeting) && this.#meeting?.view !== null;
  }

  /** Goes on with whatever was last asked for. */
  start() {
    this.stop();
    this.#meeting = new Meeting();
  }

  stop() {
    this.#meeting?.close();
    [this.#meeting, this.#report] = [undefined, undefined];
  }

  draw() {
    const { view, failure, unreachable } = this.#meeting ?? {};
    if (failure) {
      return html`<h2>${t("sync")}</h2>${problem(failure)}
        <div class="buttons">${button(t("retry"), () => this.start(), { kind: "primary", testId: "try-again" })}
          ${this.#leaveButton("close")}</div>`;
    }
    if (!view) return html`<p class="waiting" role="status">${t("waiting")}</p>`;
    const isOver = view.phase === "done" || view.phase === "refused";
    const isCutOff = unreachable && !isOver;
    return html`<div aria-live="polite"><h2 data-testid="sync-phase" data-phase=${view.phase}>${heading(view)}</h2></div>
      ${isCutOff ? html`<div class="remark sync-stack" data-testid="no-broker"><p role="alert"><b>${t("sync.unreachable")}</b></p>${this.#file()}</div>` : nothing}
      ${this.#body(isCutOff ? { ...view, isQuiet: false } : view)}
      ${isOver ? nothing : html`<div class="buttons quiet">${this.#leaveButton("sync.stop", "plain")}</div>`}`;
  }

  /** @type {(label: string, kind?: string) => unknown} */
  #leaveButton(label, kind = "") {
    return button(t(label), this.#ways.leave, { kind, testId: "sync-leave" });
  }

  /** @param {SyncView} view */
  #body(view) {
    switch (view.phase) {
      case "inviting":
        return this.#invitation(view.code ?? "");
      case "asking":
        return keyed(view.guests[0].key, this.#question(view));
      case "knocking":
        return html`${digitsLine(view.digits)}<p>${t("sync.knocking.check")}</p>${silence(view, "sync.knocking.quiet")}`;
      case "calling":
        return html`${progress(view)}<p>${t("sync.calling.how")}</p>${silence(view, "sync.calling.quiet")}`;
      case "comparing":
      case "sending":
        return html`${progress(view)}<p class="note">${t("sync.keepOpen")}</p>${silence(view, "sync.quiet")}`;
      case "done":
        return this.#outcome(view);
      case "refused":
        return this.#refusal(view);
    }
  }

  /** @param {string} code */
  #invitation(code) {
    const link = this.#link.follow(code, () => makeLink(code, "sync"));
    if (link.pending || !link.value) return problem(link.error);
    const { url } = link.value;
    const outOfLine = html`<p class="remark">${t("sync.inviting.line")}
      <a href=${url} target="_blank" data-testid="open-outside">${t("line.open")}</a></p>`;
    return html`<div class="sync-stack" data-testid="invite" data-link=${url}>
      ${inLine ? outOfLine : nothing}
      <p>${t("sync.inviting.how")}</p>
      ${linkPanel(link.value)}
      ${remark(isIos() && !isInstalled() && t("sync.inviting.app"))}
      <p class="note">${t("sync.privacy")}</p>
    </div>`;
  }

  /** @param {SyncView} view */
  #question({ guests: [guest, next] }) {
    const moving = this.#moving ?? guest.moving;
    const answer = (/** @type {SyncAnswerEvent["kind"]} */ kind) => () =>
      this.#meeting?.tell({ kind, guest: guest.key, moving });
    return html`${digitsLine(guest.digits)}
      <p>${t("sync.asking.check")}</p>
      ${remark(next && t("sync.asking.more"))}
      ${this.#tables.value?.length ? moveChoice(moving, (checked) => (this.#moving = checked)) : nothing}
      <div class="buttons even">${button(t("sync.decline"), answer("decline"), { testId: "decline" })}
        ${button(t("sync.allow"), answer("allow"), { kind: "primary", testId: "allow" })}</div>`;
  }

  /** @param {SyncView} view */
  #outcome({ tally }) {
    const report = this.#meeting?.report;
    this.#report ??= report && importReport(report);
    const facts = /** @type {const} */ (["sent", "seatsGiven", "seatsTaken", "seatsKept", "tooLarge"]);
    const told = sentences(...facts.map((fact) => tally[fact] && t(`sync.${fact}`, { count: tally[fact] })));
    return html`${told ? html`<p data-testid="sync-tally">${told}</p>` : nothing} ${this.#report?.()}
      <p class="note">${t("sync.done.next")}</p>
      <div class="buttons">${this.#leaveButton("sync.finish", "primary")}${this.#inviteButton("sync.connect")}</div>`;
  }

  /** @param {SyncView} view */
  #refusal({ refusal }) {
    return html`<div class="problem"><p role="alert" data-testid="sync-refusal" data-why=${refusal}>${t(`sync.refusal.${refusal}`)}</p></div>
      <div class="buttons">${this.#inviteButton("sync.newLink", "primary")}${this.#leaveButton("close")}</div>`;
  }

  /** @type {(label: string, kind?: string) => unknown} */
  #inviteButton(label, kind = "") {
    return this.#ways.invite ? button(t(label), this.#ways.invite, { kind, testId: "sync" }) : nothing;
  }
}

/** @param {SyncView} view */
function heading({ phase, guests, peer }) {
  const key = { comparing: "sync.with", sending: "sync.with", refused: "sync" }[String(phase)] ?? `sync.${phase}`;
  return t(key, { device: deviceName(guests[0]?.device ?? peer) });
}

/** @param {SyncView} view */
function progress({ phase, tally, total }) {
  const done = tally.sent + tally.received;
  if (phase === "sending" && total) {
    return html`<label class="sync-progress">${t("sync.progress", { done, total })}
      <progress data-testid="sync-progress" max=${total} value=${done}></progress></label>`;
  }
  const words = phase === "calling" ? html`<span class="visually-hidden">${t("waiting")}</span>` : t("sync.comparing");
  return html`<label class="sync-progress">${words}<progress></progress></label>`;
}

/** @type {(view: SyncView, key: string) => unknown} */
function silence({ isQuiet, mayShareAPhone }, key) {
  return html`<div role="status">${remark(isQuiet && t(key), { testId: "sync-quiet" })}</div>
    ${mayShareAPhone ? html`<p class="note" data-testid="one-phone">${t("sync.onePhone")}</p>` : nothing}`;
}
