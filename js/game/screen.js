// The game screen, and the ways into it.

import { html, nothing } from "lit-html";
import { LiveSeat } from "../features/live/game-store.js";
import { meterButton } from "../features/meter/display.js";
import { specToQuery } from "../platform/rule-sets.js";
import { button, homeLink, problem } from "../ui/controls.js";
import { redraw, redrawAndFocus } from "../ui/draw.js";
import { rescueFocus } from "../ui/focus.js";
import { formatDate, t } from "../ui/i18n.js";
import { handleTurnKey } from "../ui/keyboard.js";
import { rulesName } from "../ui/rules-names.js";
import { isStillOn, screen, setAddress, show } from "../ui/screen.js";
import { roomy } from "../widgets/shell.js";
import { stayAwake } from "./awake.js";
import { board } from "./board.js";
import { Celebration } from "./celebration.js";
import { Result } from "./result.js";
import { Session } from "./session.js";
import { unlockSound } from "./sound.js";
import { StoredGame } from "./stored-game.js";
import { TableAhead } from "./table-ahead.js";
import { Turn } from "./turn.js";

/** @import { Room } from "../features/live/room.js" */
/** @import { Setup } from "../protocol" */

/** @typedef {{roll?: boolean,  replace?: boolean, room?: Room}} Options */

/** @param {import("../protocol").Beginning | string} source what begins a game, or a stored game's id */
const stored = (source) => new Session(new StoredGame(source));

/** @type {(setup: Setup, options?: Options) => void} */
export const startGame = (setup, options) => enter(stored({ op: "new", ...setup }), options);

/**
 * For a form, which stays on screen until the game has begun, and shows a refusal itself.
 * @param {Setup} setup
 */
export async function startFromForm(setup) {
  const [form, session] = [screen, stored({ op: "new", ...setup })];
  await session.ready;
  if (session.view && isStillOn(form)) enter(session, { replace: true });
  else session.close();
  if (!session.view) throw session.failure;
  return session.view;
}

/** @param {import("../ui/screen.js").Route} route */
export function storedGameScreen({ argument }) {
  return gameScreen(stored(argument));
}

/** @type {(room: Room, game: import("../protocol").LiveGame) => import("../ui/screen.js").Screen} */
export const liveGameScreen = (room, game) => gameScreen(new Session(new LiveSeat(room, game)), { room });

/** @type {(session: Session, options?: Options) => void} */
const enter = (session, options = {}) => {
  // Until the game has an id, a reload leads home. The address differs from home's, or no link to it would fire.
  if (!options.replace) history.pushState(null, "", "#/?starting");
  show(gameScreen(session, options));
};

/** @param {unknown} error */
export function failure(error) {
  const again = { retry: () => location.reload() };
  return html`<section class="card">${problem(error, again)}<div class="buttons">${homeLink()}</div></section>`;
}

/**
 * @param {Session} session
 * @param {Options} options
 * @returns {import("../ui/screen.js").Screen}
 */
export function gameScreen(session, { roll = false, room } = {}) {
  const turn = new Turn(session, room);
  const celebration = new Celebration(session);
  const stopUnlocking = unlockSound();
  /** @type {Session | undefined} */
  let rematch;
  const result = new Result(turn, celebration, async () => {
    if (rematch) return;
    const from = screen;
    rematch = stored({ op: "rematch", record: session.record });
    await rematch.ready;
    if (isStillOn(from)) enter(rematch);
    else rematch.close();
  });
  const table = new TableAhead(turn);
  const onOnline = () => {
    table.tryAgain();
    turn.meter.reconnect();
  };
  addEventListener("online", onOnline);
  const showsResult = () => Boolean(session.view?.over) && !session.deleted && turn.pad.correcting === null;
  /** @type {(() => void) | undefined} */
  let letSleep;

  session.ready.then(() => {
    if (!session.view || session.closed) return;
    if (!room && !session.view.lesson) setAddress(`game/${session.view.id}`);
    // A phone that locked itself while the others played would miss its turn.
    if (session.view.realDice || (room && !session.view.over)) letSleep = stayAwake();
  });
  session.watch(() => {
    if (room && session.view?.over) letSleep?.();
    if (showsResult()) redrawAndFocus(".result h2");
    else redraw(turn.hand.isResting ? undefined : rescueFocus);
    if (roll) turn.roll();
    roll = false;
  });

  return {
    title() {
      if (turn.company?.isMyTurn) return `🎲 ${t("live.yourTurn")}`;
      return session.view ? rulesName(session.view.rules.spec) : t("app.name");
    },
    heading: () => heading(session),
    layout: () => (!session.view || session.deleted ? "reading" : showsResult() ? "finished" : "playing"),
    draw() {
      if (session.failure) return failure(session.failure);
      if (session.deleted) return deletedCard(session);
      if (!session.view)
        return html`<section class="card"><p class="waiting" role="status">${t("waiting")}</p></section>`;
      return showsResult() ? result.draw(session.view) : board(turn);
    },
    // A wide table has room for a button with words.
    tool: () => (session.view && !session.deleted && !roomy.matches ? meterButton(turn) : nothing),
    notices: () => html`${table.notice()}${celebration.draw()}`,
    drawn() {
      table.followSettings();
      turn.meter.follow();
      turn.coach.followSettings();
      turn.company?.shareHold();
    },
    keydown: (event) => session.view && !session.deleted && !showsResult() && handleTurnKey(event, turn.keys),
    close() {
      session.close();
      turn.company?.stop();
      turn.coach.hint.clear();
      turn.meter.stop();
      removeEventListener("online", onOnline);
      stopUnlocking();
      letSleep?.();
    },
  };
}

/** @param {Session} session */
function deletedCard(session) {
  return html`<section class="card" data-testid="deleted">
    <p role="alert">${t("game.deleted")}</p>
    <div class="buttons even">
      ${homeLink()} ${button(t("game.bringBack"), () => session.bringBack(), { testId: "bring-back" })}
    </div>
  </section>`;
}

/** @param {Session} session */
function heading({ view }) {
  if (!view) return t("app.name");
  const { rules, round, over, daily, again, lesson } = view;
  const stage = lesson
    ? t("lesson.turn", lesson)
    : over
      ? t("game.over")
      : t("game.round", { round, rounds: rules.boxes.length });
  const usual = daily ? t("game.daily", { date: formatDate(daily) }) : view.rival ? t("game.challenge") : "";
  const kind = again ? t(daily ? "game.repeat" : "game.secondTry") : usual;
  return html`<a class="rules-link" data-testid="rules-name" href="#/rules?${specToQuery(rules.spec)}"><bdi>${rulesName(rules.spec)}</bdi></a>
    <small>${stage}${kind ? ` · ${kind}` : ""}</small>`;
}
