// The game screen, and the ways into it.

import { html, nothing } from "lit-html";
import { specToQuery } from "../platform/rule-sets.js";
import { button, homeLink, problem } from "../ui/controls.js";
import { focusOn, redraw, rescueFocus } from "../ui/draw.js";
import { t } from "../ui/i18n.js";
import { handleTurnKey } from "../ui/keyboard.js";
import { rulesName } from "../ui/rules-names.js";
import { setAddress, show, stillHere } from "../ui/screen.js";
import { barTools, board } from "./board.js";
import { shakeToRoll } from "./gestures.js";
import { narrate } from "./narration.js";
import { result } from "./result.js";
import { Session } from "./session.js";
import { solutionPrefetch } from "./solution-prefetch.js";
import { unlockSound } from "./sound.js";
import { StoredGame } from "./stored-game.js";
import { Turn } from "./turn.js";
import { WakeLock } from "./wake-lock.js";

/**
 * @typedef {object} Options
 * @property {boolean} [roll] makes the first roll at once
 * @property {boolean} [replace] takes the place of the current page in the browser's history
 * @property {(session: Session) => Turn} [makeTurn] for a game that the database doesn't keep
 */

/** @typedef {{padTurn: (session: Session) => Turn, addons: AddonForGame[]}} Features */

/** @type {Features} */
let features;

/** @param {Features} plugged */
export function plugIntoGames(plugged) {
  features = plugged;
}

/** @param {Beginning | string} source what begins a game, or a stored game's id */
const stored = (source) => new Session(new StoredGame(source));

/** @type {(setup: Setup, options?: Options) => void} */
export const startGame = (setup, options) => enter(stored({ op: "new", ...setup }), options);

/**
 * For a form, which stays on screen until the game has begun, and shows a refusal itself.
 * @param {Setup} setup
 */
export async function startFromForm(setup) {
  const [isHere, session] = [stillHere(), stored({ op: "new", ...setup })];
  await session.ready;
  if (session.view && isHere()) enter(session, { replace: true });
  else session.close();
  if (!session.view) throw session.failure;
  return session.view;
}

/** @type {ScreenForRoute} */
export function storedGameScreen({ argument }) {
  return gameScreen(stored(argument));
}

/** @type {(session: Session, options?: Options) => void} */
const enter = (session, options = {}) => {
  // Until the game has an id, a reload leads home. The address differs from home's, or no link to it would fire.
  if (!options.replace) history.pushState(null, "", "#/?starting");
  show(() => gameScreen(session, options));
};

export function waitingCard(text = t("waiting"), note = "") {
  return html`<section class="card"><p class="waiting" role="status">${text}</p>${note ? html`<p class="note">${note}</p>` : nothing}</section>`;
}

/** @param {unknown} error */
export function failure(error) {
  const again = { retry: () => location.reload() };
  return html`<section class="card">${problem(error, again)}<div class="buttons">${homeLink()}</div></section>`;
}

/**
 * @param {Session} session
 * @param {Options} options
 * @returns {AppScreen}
 */
export function gameScreen(session, { roll = false, makeTurn } = {}) {
  /** @type {Turn | undefined} The first view says what kind of game it is. */
  let game;
  // Not the rematch itself, or whatever held on to one game would keep every later one in memory.
  let isRematching = false;
  const stopUnlocking = unlockSound();
  const wakeLock = new WakeLock();
  const playing = () => (session.view && !session.deleted ? game : undefined);

  const startRematch = async (/** @type {RulesSpec | undefined} */ rules) => {
    if (isRematching) return;
    isRematching = true;
    const isHere = stillHere();
    const rematch = stored({ op: "rematch", record: session.record, rules });
    await rematch.ready;
    if (isHere()) enter(rematch);
    else rematch.close();
  };
  session.ready.then(() => {
    if (session.view && !session.closed && !makeTurn) setAddress(`game/${session.view.id}`);
  });
  session.watch(() => {
    game ??= assemble(session, makeTurn);
    const turn = game;
    redraw(() => {
      if (turn.isOver) focusOn(".result h2");
      else if (!turn.selection.isRollPaused) rescueFocus();
    });
    // Asked at the end, when there is something to lose, since some browsers put the question to the player.
    if (turn.isOver) navigator.storage?.persist?.().catch(() => false);
    if (roll) turn.roll();
    roll = false;
  });

  return {
    title: () => playing()?.parts.title || (session.view ? rulesName(session.view.rules.spec) : t("app.name")),
    heading: () => heading(session),
    layout: () => (!playing() ? "reading" : playing()?.isOver ? "finished" : "playing"),
    draw() {
      const turn = playing();
      if (session.failure) return failure(session.failure);
      if (session.deleted) return deletedCard(session);
      if (!turn) return waitingCard();
      return turn.isOver ? result(turn, startRematch) : board(turn);
    },
    tool: () => barTools(playing()),
    notices: () => playing() && [game?.addons.map((addon) => addon.notice?.()), game?.celebration.draw()],
    drawn() {
      const turn = playing();
      wakeLock.hold(Boolean(turn?.parts.staysAwake));
      for (const addon of turn?.addons ?? []) addon.drawn?.();
    },
    keydown(event) {
      const turn = playing();
      if (turn && !turn.isOver) handleTurnKey(event, turn.keys);
    },
    close() {
      session.close();
      for (const addon of game?.addons ?? []) addon.close?.();
      stopUnlocking();
      wakeLock.hold(false);
    },
  };
}

/**
 * @param {Session} session
 * @param {Options["makeTurn"]} makeTurn
 */
function assemble(session, makeTurn) {
  const turn = makeTurn?.(session) ?? (session.view?.realDice ? features.padTurn(session) : new Turn(session));
  turn.addons.push(...[solutionPrefetch, shakeToRoll, ...features.addons].map((make) => make(turn)));
  return turn;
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
  const { rules, caption } = view;
  return html`<a class="rules-link" data-testid="rules-name" href="#/rules?${specToQuery(rules.spec)}"><bdi>${rulesName(rules.spec)}</bdi></a>
    <small>${caption.map((phrase) => narrate([phrase], view)).join(" · ")}</small>`;
}
