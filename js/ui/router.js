// From the address's fragment to a screen.

import { html } from "lit-html";
import { fragmentIn, parseAddress } from "./addresses.js";
import { homeLink } from "./controls.js";
import { t } from "./i18n.js";
import { show } from "./screen.js";

/** @param {Record<string, ScreenForRoute>} routes by the first word of the address */
export function startRouter(routes) {
  // An app that encodes the "#" after our "?openExternalBrowser=1" leaves the route in the query.
  const strayed = location.hash.length < 2 && fragmentIn(location.search);
  if (strayed) history.replaceState(null, "", location.pathname + strayed);
  const follow = () => {
    const { name, route } = parseAddress(location.hash);
    show(() => (Object.hasOwn(routes, name) ? routes[name](route) : unknownRoute()));
  };
  addEventListener("hashchange", follow);
  follow();
}

/** @returns {AppScreen} */
function unknownRoute() {
  return {
    title: () => t("app.name"),
    draw: () =>
      html`<section class="card"><p role="alert">${t("route.unknown")}</p><div class="buttons">${homeLink()}</div></section>`,
  };
}
