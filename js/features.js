// Where the features meet: each one's routes, and what they add to the home screen and to a game.

import { analyser, analyserScreen } from "./features/analyser/screen.js";
import { Coach } from "./features/coach/coach.js";
import { dailyCard } from "./features/daily/card.js";
import { recount } from "./features/daily/recount.js";
import { dailyOnResult } from "./features/daily/result.js";
import { dailyScreen, openChain } from "./features/daily/screen.js";
import { disputeNotice } from "./features/data/dispute-notice.js";
import { dataScreen } from "./features/data/screen.js";
import { houseScreen } from "./features/editor/screen.js";
import { EveningOnResult } from "./features/evening/result.js";
import { challengeOnResult } from "./features/friends/challenge-dialog.js";
import { compareScreen } from "./features/friends/compare.js";
import { invitation, openReply } from "./features/friends/invitation.js";
import { friendsScreen } from "./features/friends/screen.js";
import { historyScreen } from "./features/history/screen.js";
import { homeScreen } from "./features/home/screen.js";
import { lessonOffer } from "./features/lesson/place.js";
import { lessonScreen } from "./features/lesson/screen.js";
import { linkScreen } from "./features/links/screen.js";
import { myTablesCard } from "./features/live/my-tables.js";
import { rematchAtTable } from "./features/live/rematch.js";
import { liveScreen } from "./features/live/screen.js";
import { Meter } from "./features/meter/meter.js";
import { recordsOnResult } from "./features/milestones/earned.js";
import { milestonesScreen } from "./features/milestones/screen.js";
import { pasteScreen } from "./features/notation/screen.js";
import { PadTurn } from "./features/pad/turn.js";
import { peopleScreen } from "./features/people/screen.js";
import { drillsCard } from "./features/practice/card.js";
import { practiceScreen } from "./features/practice/screen.js";
import { printScreen } from "./features/print/screen.js";
import { rankOnResult } from "./features/progress/result.js";
import { progressScreen } from "./features/progress/screen.js";
import { reviewAfterGame } from "./features/review/after-game.js";
import { comparePlay } from "./features/review/same-dice.js";
import { replayScreen, reviewScreen } from "./features/review/screen.js";
import { receivedRules } from "./features/rules/received.js";
import { rulesScreen } from "./features/rules/screen.js";
import { ZeroNote } from "./features/rules/zero-note.js";
import { linkedGameScreen } from "./features/setup/linked-game.js";
import { setupScreen } from "./features/setup/screen.js";
import { syncCard } from "./features/sync/card.js";
import { joinScreen } from "./features/sync/join-screen.js";
import { Commentary } from "./game/commentary.js";
import { FlyingPoints } from "./game/flying-points.js";
import { storedGameScreen } from "./game/screen.js";

/** @type {Record<string, ScreenForRoute>} */
export const ROUTES = {
  "": () => homeScreen({ tables: myTablesCard(), offers: [dailyCard(), drillsCard(), lessonOffer] }),
  new: linkedGameScreen,
  game: storedGameScreen,
  learn: lessonScreen,
  setup: setupScreen,
  rules: rulesScreen,
  house: houseScreen,
  review: reviewScreen,
  analyse: analyserScreen,
  paste: pasteScreen,
  print: printScreen,
  history: historyScreen,
  people: peopleScreen,
  stats: progressScreen,
  data: (route) => dataScreen([syncCard(route)]),
  sync: joinScreen,
  daily: dailyScreen,
  milestones: milestonesScreen,
  practice: practiceScreen,
  friends: friendsScreen,
  compare: (route) => compareScreen(route, comparePlay),
  live: liveScreen,
  l: (route) => linkScreen(route, screenOfLink),
};

/** @type {import("./game/screen.js").Features} */
export const IN_GAMES = {
  padTurn: (session) => new PadTurn(session),
  addons: [
    (turn) => new Coach(turn),
    (turn) => new Meter(turn),
    (turn) => new ZeroNote(turn),
    dailyOnResult,
    (turn) => new EveningOnResult(turn),
    rankOnResult,
    (turn) => new FlyingPoints(turn),
    (turn) => new Commentary(turn),
    disputeNotice,
    recordsOnResult,
    reviewAfterGame,
    rematchAtTable,
    challengeOnResult,
    recount,
  ],
};

/** @param {Link} link */
async function screenOfLink(link) {
  switch (link.kind) {
    case "house":
      return receivedRules(link);
    case "analysis":
      return () => analyser(link.form);
    case "replay":
      return () => replayScreen(link.game);
    case "reply":
      return openReply(link, comparePlay);
    case "challenge":
      return () => invitation(link);
    case "chain":
      return openChain(link);
  }
}
