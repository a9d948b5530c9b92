// Someone leaves a game: who it is, and what becomes of their seat.

import { html, nothing } from "lit-html";
import { choices, select } from "../ui/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { levelOptions, playerName, seatTag } from "../ui/players.js";
import { isUnsolvable, unsolvableNote } from "../widgets/unsolvable-note.js";

/** @param {Session} session */
export function leaveButton(session) {
  const { view } = session;
  // A view with no id is the build's, which takes every seat for a person's.
  if (!view?.id || !session.may("leave")) return nothing;
  const leave = async () => {
    const who = await askWho(view.mayLeave.map((seat) => view.players[seat]));
    if (who) await confirmLeaving(session, who);
  };
  return html`<button type="button" class="quiet-button leave-button" data-testid="leave" @click=${leave}>
    ${icon("leave")}${t("leave.someone")}</button>`;
}

/** @type {(session: Session, who: Player) => Promise<void>} */
export async function confirmLeaving(session, who) {
  const { realDice, rules } = /** @type {GameView} */ (session.view);
  const how = await askHowToLeave({
    title: () => t("leave.title", { name: playerName(who) }),
    body: () => t(realDice ? "leave.undoable" : "leave.final"),
    rules: rules.spec,
    mayStandIn: !realDice,
  });
  // It holds whatever has been played meanwhile: the computers don't wait for a dialog.
  if (how && !session.closed) session.submit({ op: "leave", seat: who.seat, ...how }, { after: null });
}

/** @param {Player[]} people */
async function askWho(people) {
  let [chosen] = people;
  const choose = (/** @type {Player} */ person) => {
    chosen = person;
    closeDialog(true);
  };
  const one = (/** @type {Player} */ person) =>
    html`<button type="button" class="button" data-testid="leaver-${person.seat + 1}" @click=${() => choose(person)}>${seatTag(person)}</button>`;
  const body = () => html`<div class="leavers">${people.map(one)}</div>`;
  return (await openDialog(() => t("leave.who"), body)) ? chosen : null;
}

/**
 * It is the confirmation too.
 * @param {{title: () => string, body: () => unknown, rules: RulesSpec, mayStandIn: boolean, isOneself?: boolean}} question
 * @returns {Promise<{computer: Level | null} | null>} null if nobody is to leave after all
 */
export async function askHowToLeave({ title, body, rules, mayStandIn, isOneself }) {
  /** @type {string | undefined} */
  let chosenWay;
  const way = () => chosenWay ?? (mayStandIn && !isUnsolvable(rules) ? "computer" : "without");
  /** @type {Level} */
  let level = "good";
  const form = () => html`<div class="leaving">
    <div>${body()}</div>
    ${mayStandIn ? choices({ name: "leave-way", legend: t("leave.how"), values: ["computer", "without"], label: (each) => t(`leave.${each}`), value: way() }, (chosen) => (chosenWay = chosen)) : nothing}
    ${mayStandIn ? unsolvableNote(rules) : nothing}
    <div class="leaving-way">
      <p class="note" aria-live="polite">${t(`leave.${way()}.about`)}</p>
      ${way() === "computer" ? select({ label: t("leave.level"), options: levelOptions(), value: level, testId: "stand-in", bare: true }, (chosen) => (level = chosen)) : nothing}
    </div>
  </div>`;
  const yes = () => t(isOneself ? "live.leave" : `leave.${way()}.yes`);
  if (!(await confirmFirst({ title, body: form, yes }))) return null;
  return { computer: way() === "computer" ? level : null };
}
