// The three places that the home screen leads to besides a game. Each is a few screens, joined by tabs.

import { html, nothing } from "lit-html";
import { parseAddress } from "../ui/addresses.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";

/** @type {{name: string, picture: IconName, routes: string[]}[]} A route is also the key of its screen's title. */
const PLACES = [
  { name: "progress", picture: "chart", routes: ["stats", "practice", "milestones"] },
  { name: "history", picture: "clock", routes: ["history", "data"] },
  { name: "friends", picture: "crown", routes: ["friends", "people"] },
];

export function placeLinks() {
  return html`<nav class="places" aria-label=${t("places")}>${PLACES.map(
    ({ name, picture, routes }) =>
      html`<a href="#/${routes[0]}" data-testid="to-${name}">${icon(picture)}${t(`place.${name}`)}</a>`,
  )}</nav>`;
}

/** Those of the place that the address is in, if it is in one. */
export function placeTabs() {
  const current = parseAddress(location.hash).name;
  const place = PLACES.find(({ routes }) => routes.includes(current));
  if (!place) return nothing;
  return html`<nav class="place-tabs" aria-label=${t(`place.${place.name}`)}>${place.routes.map(
    (route) =>
      html`<a href="#/${route}" data-testid="tab-${route}" aria-current=${route === current ? "page" : nothing}>${t(route)}</a>`,
  )}</nav>`;
}
