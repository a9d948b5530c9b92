// From the address's fragment to a screen. Only the two that lead to a first roll are loaded up front.

import { html } from "lit-html";
import { fragmentIn, parseAddress } from "../app/addresses.js";
import { t } from "../app/i18n.js";
import { show } from "../app/screen.js";
import { homeLink } from "../components/controls.js";
import { storedGameScreen } from "../game/screen.js";
import { homeScreen } from "./home.js";
import { linkedGameScreen } from "./new-game.js";

/** @import { Route, Screen } from "../app/screen.js" */

/** @type {Record<string, (route: Route) => Screen>} */
const AT_HAND = { "": homeScreen, new: linkedGameScreen, game: storedGameScreen };

/** @type {Record<string, () => Promise<(route: Route) => Screen>>} */
const ON_DEMAND = {
  learn: async () => (await import("./lesson.js")).lessonScreen,
  setup: async () => (await import("./setup.js")).setupScreen,
  rules: async () => (await import("./rules.js")).rulesScreen,
  house: async () => (await import("./house.js")).houseScreen,
  review: async () => (await import("./review.js")).reviewScreen,
  analyse: async () => (await import("./analyser.js")).analyserScreen,
  print: async () => (await import("./print.js")).printScreen,
  history: async () => (await import("./history.js")).historyScreen,
  stats: async () => (await import("./statistics.js")).statisticsScreen,
  data: async () => (await import("./data.js")).dataScreen,
  daily: async () => (await import("./daily.js")).dailyScreen,
  milestones: async () => (await import("./milestones.js")).milestonesScreen,
  practice: async () => (await import("./practice.js")).practiceScreen,
  friends: async () => (await import("./friends.js")).friendsScreen,
  compare: async () => (await import("./compare.js")).compareScreen,
  live: async () => (await import("./live.js")).liveScreen,
  l: async () => (await import("./link.js")).linkScreen,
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
