// From the address's fragment to a screen. Only the two that lead to a first roll are loaded up front.

import { html } from "lit-html";
import { t } from "../app/i18n.js";
import { show } from "../app/screen.js";
import { homeLink } from "../components/controls.js";
import { storedGameScreen } from "../game/screen.js";
import { withoutTrailingPunctuation } from "../runtime/rulesets.js";
import { homeScreen } from "./home.js";
import { linkedGameScreen } from "./new-game.js";

/** @import { Route, Screen } from "../app/screen.js" */

/** @type {Record<string, (route: Route) => Screen>} */
const AT_HAND = { "": homeScreen, new: linkedGameScreen, game: storedGameScreen };

/** @type {Record<string, () => Promise<(route: Route) => Screen>>} */
const ON_DEMAND = {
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
  practice: async () => (await import("./practice.js")).practiceScreen,
  friends: async () => (await import("./friends.js")).friendsScreen,
  compare: async () => (await import("./compare.js")).compareScreen,
  l: async () => (await import("./link.js")).linkScreen,
};

export function startRouter() {
  addEventListener("hashchange", follow);
  follow();
}

async function follow() {
  const hash = location.hash;
  const { name, route } = parse(hash);
  if (Object.hasOwn(AT_HAND, name)) return show(AT_HAND[name](route));
  if (!Object.hasOwn(ON_DEMAND, name)) return show(apology("route.unknown", homeLink));
  const open = await ON_DEMAND[name]().catch(() => null);
  // A module that failed to load stays failed until the page is loaded again.
  const reload = () => html`<button class="button primary" @click=${() => location.reload()}>${t("retry")}</button>`;
  if (location.hash === hash) show(open ? open(route) : apology("route.unreachable", reload));
}

/** @param {string} hash */
function parse(hash) {
  const [, path, search = ""] = /^#?\/?([^?&#]*)[?&]?([^#]*)/s.exec(unescaped(hash)) ?? ["", ""];
  const [name, ...rest] = path.split("/");
  // Apps add their tracking parameters with a second "?", and some turn "&" into "&amp;".
  const query = new URLSearchParams(search.replace(/\?(?=\w+=)|&amp;/g, "&"));
  return { name: withoutTrailingPunctuation(name), route: { argument: rest.join("/"), query } };
}

/**
 * Some chat apps percent-encode the separators too, and a redirector may do so again.
 * @param {string} hash
 * @returns {string}
 */
function unescaped(hash, times = 2) {
  if (!times || !/^#(%(25)?2F|\/\w+%(25)?(2F|3F))/i.test(hash)) return hash;
  const separators = hash.replace(/%(2F|3F|3D|26|25)/gi, decodeURIComponent);
  return unescaped(separators, times - 1);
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
