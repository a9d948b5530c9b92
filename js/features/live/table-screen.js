// A live table on screen, through all its phases: the search for it, an offered seat, the lobby, and each game.

import { html, nothing } from "lit-html";
import { failure, gameScreen, waitingCard } from "../../game/screen.js";
import { Session } from "../../game/session.js";
import { unlockSound } from "../../game/sound.js";
import { introduce } from "../../platform/storage/people.js";
import { hasGames } from "../../platform/storage/summaries.js";
import { announce } from "../../ui/announcer.js";
import { button, homeLink, linkButton, problem } from "../../ui/controls.js";
import { closeDialog } from "../../ui/dialog.js";
import { redraw, redrawAndFocus } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { notice, withdraw } from "../../ui/notices.js";
import { setAddress } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { attempt, tableButton } from "./actions.js";
import { liveGameStore } from "./game-store.js";
import { Bubbles } from "./greetings.js";
import { Lobby } from "./lobby.js";
import { TableLink } from "./pass-on.js";
import { unreachableText } from "./status-line.js";
import { LiveTurn } from "./turn.js";

const card = (/** @type {unknown} */ content) => html`<section class="card">${content}</section>`;

/**
 * @param {import("./room.js").Room} room
 * @param {{isOffered?: boolean, wantsRematch?: boolean}} arrival by a private link, or from a game in the history
 * @returns {AppScreen}
 */
export function tableScreen(room, { isOffered = false, wantsRematch = false }) {
  const [link, bubbles, taking] = [new TableLink(room), new Bubbles(), new Task()];
  let lobby = new Lobby(room, link);
  /** @type {{id: string, screen: AppScreen} | undefined} */
  let game;
  const stopUnlocking = unlockSound();
  const endOffer = () => {
    isOffered = false;
    setAddress(`live/${room.code}`);
  };

  const screenOf = (/** @type {LiveGame} */ live) =>
    gameScreen(new Session(liveGameStore(room, live)), { makeTurn: (session) => new LiveTurn(room, link, session) });

  function showCurrentGame() {
    if (isOffered && room.view?.seats.some(({ me }) => me)) endOffer();
    const current = isOffered ? undefined : room.game;
    if (current?.view.id !== game?.id) {
      game?.screen.close?.();
      game = current && { id: current.view.id, screen: screenOf(current) };
      // What went wrong before this game is not to be shown after it.
      lobby = new Lobby(room, link);
      withdraw("live");
      closeDialog();
      redraw(() => scrollTo(0, 0));
      redrawAndFocus("h1");
    }
  }
  room.watch((change) => {
    for (const said of change.greetings) bubbles.add(said);
    for (const { says } of change.events) if (says.length) announce(room.say(says));
    // Not before a broker has had its chance to bring a lobby that is open already.
    if (wantsRematch && (room.view?.online || room.view?.unreachable)) {
      wantsRematch = false;
      if (room.may("rematch")) attempt(room, { op: "rematch" });
    }
    showCurrentGame();
    // A move is drawn by its session, a moment from now.
    if (!game || !change.game) redraw();
  });

  /** @param {TableView} table */
  function offerCard(table) {
    const seat = table.seats[table.offer ?? -1];
    const takeSeat = async () => {
      const { save } = await introduce([{ name: seat.name, computer: null }], {
        mayBeOwner: !(await hasGames()),
        alsoSentAs: seat.sent,
      });
      await room.takeSeat();
      await save();
    };
    const take = () => taking.pending || taking.run(takeSeat);
    const watch = () => {
      endOffer();
      showCurrentGame();
    };
    return card(html`<p role="status" data-testid="offer">${seat ? t("live.takeSeat.about", seat) : t(table.isOfferSpent ? "refused.live_link_used" : "live.offerNotHere")}</p>
      ${problem(taking.error)}
      <div class="buttons even">
        ${seat ? button(t("live.takeSeat"), take, { kind: "primary", testId: "take-seat" }) : nothing}
        ${button(t("live.justWatch"), watch, { testId: "just-watch" })}
      </div>`);
  }

  function draw() {
    const table = room.view;
    if (room.failure) return failure(room.failure);
    if (game) return game.screen.draw();
    if (!table) return waitingCard();
    if (table.phase === "searching") return waitingCard(t("live.searching"), t("live.searching.about"));
    if (isOffered) return offerCard(table);
    if (table.phase === "lobby") return lobby.draw(table);
    return card(html`<p role="alert" data-testid="closed">${t("live.closed")}</p>
      <div class="buttons even">${link.passOnButton({ kind: "" })} ${linkButton(t("live.open"), "live/new")} ${homeLink()}</div>`);
  }

  return {
    title: () => game?.screen.title() ?? t((room.view?.game ?? 1) > 1 ? "result.rematch" : "live"),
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

/** @param {import("./room.js").Room} room */
function tableNotices(room) {
  if (!room.view) return nothing;
  const { unreachable, phase, gap, notices } = room.view;
  const retry = button(t("retry"), () => room.tryAgain(), { kind: "small" });
  const one = (/** @type {TableNotice} */ { id, says, button }) =>
    notice(`notice-${id}`, room.say([says]), tableButton(room, button, { kind: "small" }));
  return [
    // A board has no room for it, and says it in its table bar.
    unreachable && phase !== "playing" ? notice("notice-unreachable", unreachableText(), retry) : nothing,
    room.hasAlteredLink ? notice("notice-altered", t("refused.link_altered"), nothing) : nothing,
    gap === null ? nothing : notice("notice-gap", t("live.gap", { name: gap || t("live.gap.sender") }), nothing),
    notices.map(one),
  ];
}
