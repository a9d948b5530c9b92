// From the address's fragment to a screen. Only the two that lead to a first roll are loaded up front.

import { html } from "lit-html";
import { homeScreen } from "./features/home/screen.js";
import { linkedGameScreen } from "./features/setup/linked-game.js";
import { storedGameScreen } from "./game/screen.js";
import { fragmentIn, parseAddress } from "./ui/addresses.js";
import { homeLink } from "./ui/controls.js";
import { t } from "./ui/i18n.js";
import { show } from "./ui/screen.js";

/** @import { Route, Screen } from "./ui/screen.js" */

/** @type {Record<string, (route: Route) => Screen>} */
const AT_HAND = { "": homeScreen, new: linkedGameScreen, game: storedGameScreen };

/** @type {Record<string, () => Promise<(route: Route) => Screen>>} */
const ON_DEMAND = {
  learn: async () => (await import("./features/lesson/screen.js")).lessonScreen,
  setup: async () => (await import("./features/setup/screen.js")).setupScreen,
  rules: async () => (await import("./features/rules/screen.js")).rulesScreen,
  house: async () => (await import("./features/editor/screen.js")).houseScreen,
  review: async () => (await import("./features/review/screen.js")).reviewScreen,
  analyse: async () => (await import("./features/analyser/screen.js")).analyserScreen,
  print: async () => (await import("./features/print/screen.js")).printScreen,
  history: async () => (await import("./features/history/screen.js")).historyScreen,
  stats: async () => (await import("./features/statistics/screen.js")).statisticsScreen,
  data: async () => (await import("./features/data/screen.js")).dataScreen,
  daily: async () => (await import("./features/daily/screen.js")).dailyScreen,
  milestones: async () => (await import("./features/milestones/screen.js")).milestonesScreen,
  practice: async () => (await import("./features/practice/screen.js")).practiceScreen,
  friends: async () => (await import("./features/friends/screen.js")).friendsScreen,
  compare: async () => (await import("./features/friends/compare.js")).compareScreen,
  live: async () => (await import("./features/live/screen.js")).liveScreen,
  l: async () => (await import("./features/links/screen.js")).linkScreen,
};

const PATIENCE_MS = 15_000;

export function startRouter() {
  // An app that encodes the "#" after our "?openExternalBrowser=1" makes the route a part of that query.
  const strayed = location.hash.length < 2 && fragmentIn(location.search);
  if (strayed) history.replaceState(null, "", location.pathname + strayed);
  addEventListener("hashchange", follow);
  follow();
}

async function follow() {
  const hash = location.hash;
  const { name, route } = parseAddress(hash);
  if (Object.hasOwn(AT_HAND, name)) return show(AT_HAND[name](route));
  if (!Object.hasOwn(ON_DEMAND, name)) return show(apology("route.unknown", homeLink));
  // A module that failed to load stays failed until the page is loaded again.
  const reload = () => html`<button class="button primary" @click=${() => location.reload()}>${t("retry")}</button>`;
  const giveUp = () => location.hash === hash && show(apology("route.unreachable", reload));
  const timer = setTimeout(giveUp, PATIENCE_MS);
  const open = await ON_DEMAND[name]().catch(() => null);
  clearTimeout(timer);
  if (!open) giveUp();
  else if (location.hash === hash) show(open(route));
}

/**
 * @param {string} key
 * @param {() => unknown} wayOut
 * @returns {Screen}
 */
function apology(key, wayOut) {
  return {
    title: () => t("app.name"),
    draw: () =>
      html`<section class="card"><p role="alert">${t(key)}</p><div class="buttons">${wayOut()}</div></section>`,
  };
}
