// `#/live/new?rules=…&name=…` founds a live table, and `#/live/CODE` is that table from then on, through every rematch.

import { html, nothing } from "lit-html";
import { failure, gameScreen } from "../../game/screen.js";
import { Session } from "../../game/session.js";
import { unlockSound } from "../../game/sound.js";
import { linkWord, plainName } from "../../platform/link-text.js";
import { specFromQuery } from "../../platform/rule-sets.js";
import { myName, settings } from "../../platform/storage/settings.js";
import { button, homeLink, linkButton, problem } from "../../ui/controls.js";
import { closeDialog } from "../../ui/dialog.js";
import { redraw, redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { invitedBy } from "../../ui/invited.js";
import { withdraw } from "../../ui/notices.js";
import { isStillOn, setAddress, show } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { lineAdvice } from "../../widgets/storage-notices.js";
import { checkSecure, foundTable, openTable } from "./entering.js";
import { LiveGameStore } from "./game-store.js";
import { Bubbles } from "./greetings.js";
import { Lobby } from "./lobby.js";
import { NameForm } from "./name-form.js";
import { attempt, tableNotices } from "./notices.js";
import { Room } from "./room.js";
import { LiveTurn } from "./turn.js";

/** @import { Route, Screen } from "../../ui/screen.js" */

const card = (/** @type {unknown} */ content) => html`<section class="card">${content}</section>`;
const waiting = (key = "waiting") => html`<p class="waiting" role="status">${t(key)}</p>`;

/**
 * @param {Route} route
 * @returns {Screen}
 */
export function liveScreen({ argument, query }) {
  if (["", "new"].includes(linkWord(argument))) return foundingScreen(query);
  const opening = new Task(async () => {
    const { row, offer } = await openTable(argument);
    if (isStillOn(self)) enter(row, offer);
  });
  const self = { title: () => t("live"), draw: () => (opening.error ? failure(opening.error) : card(waiting())) };
  return self;
}

/** @param {URLSearchParams} query */
function foundingScreen(query) {
  // Here `name` is the host's, where other routes have the rules'.
  const name = plainName(query.get("name") ?? "");
  query.delete("name");
  const form = new NameForm(name || myName());
  const found = async (/** @type {string} */ given) => {
    const row = await foundTable(specFromQuery(query, settings.setup.rules), given);
    if (isStillOn(self)) enter(row, null);
  };
  const checking = new Task(async () => {
    checkSecure();
    if (name) await form.send(found);
  });
  const asking = () => html`${invitedBy(t("live.pitch"))}<p>${t("live.about")}</p>
    ${form.draw(t("live.open"), found)} ${lineAdvice("live.inLine", "live/new")}`;
  const self = {
    title: () => t("live"),
    draw: () => (checking.error ? failure(checking.error) : card(checking.pending ? waiting() : asking())),
  };
  return self;
}

/** @type {(row: LiveRow, offer: SeatOffer | null) => void} */
const enter = (row, offer) => {
  if (!offer) setAddress(`live/${row.code}`);
  show(tableScreen(new Room(row, offer), Boolean(offer)));
};

/**
 * @param {Room} room
 * @param {boolean} isOffered whether a private link led here
 * @returns {Screen}
 */
function tableScreen(room, isOffered) {
  const [lobby, bubbles, taking] = [new Lobby(room), new Bubbles(), new Task()];
  /** @type {{id: string, screen: Screen} | undefined} */
  let game;
  let drawn = room.game;
  const stopUnlocking = unlockSound();
  const endOffer = () => {
    isOffered = false;
    setAddress(`live/${room.code}`);
  };

  const screenOf = (/** @type {LiveGame} */ live) =>
    gameScreen(new Session(new LiveGameStore(room, live)), { makeTurn: (session) => new LiveTurn(room, session) });

  function follow() {
    if (isOffered && room.view?.seats.some(({ me }) => me)) endOffer();
    const current = isOffered ? undefined : room.game;
    if (current?.view.id !== game?.id) {
      game?.screen.close?.();
      game = current && { id: current.view.id, screen: screenOf(current) };
      closeDialog();
      redraw(() => scrollTo(0, 0));
      redrawAndFocus("h1");
    }
    if (room.view?.phase === "lobby") lobby.follow(room.view);
    // A move is drawn by its session, a moment from now.
    if (!game || room.game === drawn) redraw();
    drawn = room.game;
  }
  room.watch((greetings) => {
    for (const said of greetings) bubbles.add(said);
    follow();
  });

  /** @param {TableView} table */
  function offerCard(table) {
    const seat = table.seats[table.offer ?? -1];
    const take = () => taking.pending || taking.run(() => room.takeSeat());
    const watch = () => {
      endOffer();
      follow();
    };
    return card(html`<p role="status" data-testid="offer">${seat ? t("live.takeSeat.about", seat) : t("refused.live_link_used")}</p>
      ${problem(taking.error)}
      <div class="buttons even">
        ${seat ? button(t("live.takeSeat"), take, { kind: "primary", testId: "take-seat", disabled: !table.online }) : nothing}
        ${button(t("live.justWatch"), watch, { testId: "just-watch" })}
      </div>`);
  }

  function draw() {
    const table = room.view;
    if (room.failure) return failure(room.failure);
    if (game) return game.screen.draw();
    if (!table) return card(waiting());
    if (table.phase === "searching") {
      return card(html`${waiting("live.searching")}<p class="note">${t("live.searching.about")}</p>`);
    }
    if (isOffered) return offerCard(table);
    if (table.phase === "lobby") return lobby.draw(table);
    return card(html`<p role="alert" data-testid="closed">${t("live.closed")}</p>
      <div class="buttons even">${room.may("host") ? button(t("live.hostInstead"), () => attempt(room, { op: "host" })) : linkButton(t("live.open"), "live/new")} ${homeLink()}</div>`);
  }

  return {
    title: () => game?.screen.title() ?? t(room.view?.isRematch ? "result.rematch" : "live"),
    heading: () => game?.screen.heading?.(),
    layout: () =>
      room.failure
        ? "reading"
        : (game?.screen.layout?.() ?? (room.view?.role === "seated" ? "reading split" : "reading")),
    draw,
    tool: () => game?.screen.tool?.(),
    notices: () => html`${tableNotices(room)} ${game?.screen.notices?.()} ${bubbles.draw()}`,
    drawn: () => game?.screen.drawn?.(),
    keydown: (event) => game?.screen.keydown?.(event),
    close() {
      game?.screen.close?.();
      room.close();
      stopUnlocking();
      withdraw("live");
    },
  };
}
