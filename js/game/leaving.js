// Someone leaves a game that is played on this device.

import { html, nothing } from "lit-html";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/player-names.js";
import { seatTag } from "../ui/seats.js";
import { askHowToLeave } from "./leave-question.js";

/** @typedef {Readonly<import("./session.js").Session>} Session */

/** @param {Session} session */
export function leaveButton(session) {
  const { view } = session;
  // A view with no id is the build's, which takes every seat for a person's.
  if (!view?.id || !session.may("leave")) return nothing;
  return html`<button type="button" class="quiet-button leave-button" data-testid="leave" @click=${() => leave(session, view)}>
    ${icon("leave")}${t("leave.someone")}</button>`;
}

/** @type {(session: Session, view: GameView) => Promise<void>} */
async function leave(session, view) {
  const who = await askWho(view.mayLeave.map((seat) => view.players[seat]));
  if (who) await confirmLeaving(session, who);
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
