// The people at a real table: someone joins, leaves, comes back, is skipped or gets another name.

import { html, nothing } from "lit-html";
import { confirmLeaving } from "../../game/leaving.js";
import { checkShownNames } from "../../game/opening.js";
import { introduce } from "../../platform/storage/people.js";
import { catalog } from "../../release.js";
import { button, iconButton, textField } from "../../ui/controls.js";
import { closeDialog, dialog, openDialog } from "../../ui/dialog.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { playerName, seatTag } from "../../ui/players.js";
import { Task } from "../../ui/task.js";
import { knownPeople, notAmong } from "../../widgets/known-people.js";

const viewOf = (/** @type {Session} */ session) => /** @type {GameView} */ (session.view);

/** @param {Session} session */
export function openPlayers(session) {
  const body = () => {
    const { players, due, over } = viewOf(session);
    const skip = () => closeAndSubmit(session, { op: "skip", seat: due });
    const isFull = !over && !session.may("join");
    return html`<ul class="pad-players">${players.map((player) => playerRow(session, player))}</ul>
      ${over ? nothing : html`<p class="note">${t(isFull ? "refused.table_full" : "pad.outOfTurnHow", { most: catalog.maxPadPlayers })}</p>`}
      <div class="buttons even">
        ${session.may("skip") ? button(t("pad.skipWho", { name: playerName(players[due]) }), skip, { testId: "skip-player" }) : nothing}
        ${session.may("join") ? button(t("setup.add"), () => join(session), { kind: "primary", testId: "add-latecomer" }) : nothing}
      </div>`;
  };
  openDialog(() => t("setup.players"), body);
}

/** @type {(session: Session, player: Player) => unknown} */
function playerRow(session, player) {
  const { seat } = player;
  const name = playerName(player);
  const comeBack = () => closeAndSubmit(session, { op: "come_back", seat });
  const { over, mayLeave } = viewOf(session);
  const rejoin = html`<button type="button" class="button small" data-testid="come-back-${seat + 1}"
    aria-label=${t("labelled", { label: t("pad.comeBack"), text: name })} @click=${comeBack}>${t("pad.comeBack")}</button>`;
  const leaving = { testId: `leaver-${seat + 1}`, disabled: !mayLeave.includes(seat) };
  return html`<li>${seatTag(player)} ${player.left && session.may("come_back") ? rejoin : nothing}
    ${iconButton("pencil", t("stats.renameWho", { name }), () => rename(session, player), { testId: `rename-${seat + 1}` })}
    ${over ? nothing : iconButton("leave", t("leave.title", { name }), () => confirmLeaving(session, player), leaving)}
  </li>`;
}

/** @type {(session: Session, move: MoveRequest) => void} */
function closeAndSubmit(session, move) {
  closeDialog();
  session.submit(move);
}

/** @param {Session} session */
function join(session) {
  const latecomer = /** @type {Who} */ (viewOf(session).latecomer);
  const words = () => ({ title: t("setup.add"), note: t("pad.joinNote"), yes: t("pad.join") });
  askName(session, latecomer, words, (player) => ({ op: "join", player }));
}

/** @type {(session: Session, who: Who) => void} */
function rename(session, who) {
  const title = () => t("stats.renameWho", { name: playerName(who) });
  const words = () => ({ title: title(), note: t("pad.renameNote"), yes: t("stats.rename") });
  askName(session, who, words, (player) => ({ op: "rename_seat", seat: who.seat, player }));
}

/**
 * The form stays, with what was typed, until the name has been taken.
 * @param {Session} session
 * @param {Who} who
 * @param {() => {title: string, note: string, yes: string}} words
 * @param {(player: Seat) => MoveRequest} move
 */
function askName(session, who, words, move) {
  let name = who.name && playerName(who);
  const saving = new Task();
  const others = () => viewOf(session).players.filter(({ seat }) => seat !== who.seat);
  const submit = async () => {
    await checkShownNames([...others(), { seat: who.seat, number: who.number, computer: null, name: name.trim() }]);
    const { players, save } = await introduce([{ name, computer: null }]);
    if (await session.submit(move(players[0]), { after: null })) {
      if (dialog === own) closeDialog();
      return save();
    }
    const { refusal } = session;
    session.forgetRefusal();
    throw refusal;
  };
  const field = () => ({
    label: t("setup.name", { number: who.seat + 1 }),
    value: name,
    placeholder: playerName(who),
    testId: "seat-name",
  });
  const form = () => html`<form @submit=${saving.onSubmit(submit)}>
    ${textField(field(), (text) => (name = text))}
    ${knownPeople(notAmong([{ name, computer: null }, ...viewOf(session).players.map((each) => ({ ...each, person: each.key }))]), (other) => (name = other.name))}
    <p class="note">${words().note}</p>
    ${saving.draw(() => nothing)}
    <div class="buttons"><button class="button primary" data-testid="dialog-yes">${words().yes}</button></div>
  </form>`;
  openDialog(() => words().title, form);
  const own = dialog;
  redrawAndFocus("[data-testid=seat-name]");
}
