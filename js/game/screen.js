// The game screen, and the ways into it.

import { html } from "lit-html";
import { redraw, redrawAndFocus } from "../app/draw.js";
import { rescueFocus } from "../app/focus.js";
import { formatDate, t } from "../app/i18n.js";
import { isStillOn, screen, setAddress, show } from "../app/screen.js";
import { homeLink, problem } from "../components/controls.js";
import { handleTurnKey } from "../components/keyboard.js";
import { rulesName } from "../components/words.js";
import { preset, specToQuery } from "../runtime/rulesets.js";
import { stayAwake } from "./awake.js";
import { board } from "./board.js";
import { Result } from "./result.js";
import { Session } from "./session.js";
import { getTableAhead } from "./table-ahead.js";
import { Turn } from "./turn.js";

/** @import { Setup } from "../runtime/protocol" */

/** @typedef {{roll?: boolean, guided?: boolean, replace?: boolean}} Options */

/** @type {(setup: Setup, options?: Options) => void} */
export const startGame = (setup, options) => enter(new Session({ op: "new", ...setup }), options);

export function startLesson() {
  startGame({ rules: preset(), players: [{ name: "", computer: null }] }, { guided: true });
}

/**
 * For a form, which stays on screen until the game has begun, and shows a refusal itself.
 * @param {Setup} setup
 */
export async function startFromForm(setup) {
  const [form, session] = [screen, new Session({ op: "new", ...setup })];
  await session.ready;
  if (session.view && isStillOn(form)) enter(session, { replace: true });
  else session.close();
  if (!session.view) throw session.failure;
  return session.view;
}

/** @param {import("../app/screen.js").Route} route */
export function storedGameScreen({ argument }) {
  return gameScreen(new Session(argument));
}

/** @type {(session: Session, options?: Options) => void} */
const enter = (session, options = {}) => {
  // Until the game has an id, a reload leads home. The address differs from home's, or no link to it would fire.
  if (!options.replace) history.pushState(null, "", "#/?starting");
  show(gameScreen(session, options));
};

/** @param {unknown} error */
export function failure(error) {
  return html`<section class="card">${problem(error)}<div class="buttons">${homeLink()}</div></section>`;
}

/**
 * @param {Session} session
 * @param {Options} options
 * @returns {import("../app/screen.js").Screen}
 */
function gameScreen(session, { roll = false, guided = false } = {}) {
  const turn = new Turn(session, guided);
  /** @type {Session | undefined} */
  let rematch;
  const result = new Result(turn, async () => {
    if (rematch) return;
    const from = screen;
    rematch = new Session({ op: "rematch", record: session.record });
    await rematch.ready;
    if (isStillOn(from)) enter(rematch);
    else rematch.close();
  });
  getTableAhead(session, turn.coach);
  const showsResult = () => Boolean(session.view?.over) && turn.pad.correcting === null;
  /** @type {(() => void) | undefined} */
  let letSleep;

  session.ready.then(() => {
    if (!session.view || session.closed) return;
    setAddress(`game/${session.view.id}`);
    if (session.view.realDice) letSleep = stayAwake();
  });
  session.watch(() => {
    if (showsResult()) redrawAndFocus(".result h2");
    else redraw(rescueFocus);
    if (roll) turn.roll();
    roll = false;
  });

  return {
    title: () => (session.view ? rulesName(session.view.rules.spec) : t("app.name")),
    heading: () => heading(session),
    layout: () => (!session.view ? "reading" : showsResult() ? "finished" : "playing"),
    draw() {
      if (session.failure) return failure(session.failure);
      if (!session.view)
        return html`<section class="card"><p class="waiting" role="status">${t("waiting")}</p></section>`;
      return showsResult() ? result.draw(session.view) : board(turn);
    },
    keydown: (event) => session.view && !showsResult() && handleTurnKey(event, turn.keys),
    close() {
      session.close();
      turn.coach.hint.clear();
      letSleep?.();
    },
  };
}

/** @param {Session} session */
function heading({ view }) {
  if (!view) return t("app.name");
  const { rules, round, over, daily } = view;
  const stage = over ? t("game.over") : t("game.round", { round, rounds: rules.boxes.length });
  const kind = daily ? t("game.daily", { date: formatDate(daily) }) : view.rival ? t("game.challenge") : "";
  return html`<a class="rules-link" data-testid="rules-name" href="#/rules?${specToQuery(rules.spec)}"><bdi>${rulesName(rules.spec)}</bdi></a>
    <small>${stage}${kind ? ` · ${kind}` : ""}</small>`;
}
