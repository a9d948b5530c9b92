// How much room the screen has.

import { redraw } from "./draw.js";

/** Whether there is room for two panels side by side. The shell then sets the class "roomy". */
export const roomy = matchMedia("(min-width: 900px) and (min-height: 600px)");
const tablet = matchMedia("(orientation: portrait) and (min-width: 600px) and (min-height: 820px)");
const wideTablet = matchMedia("(min-width: 740px)");
for (const query of [tablet, wideTablet]) query.addEventListener("change", () => redraw());

/** A phone shows one sheet. An upright tablet has all of them above the dice, and a desktop beside the dice. */
export const boardLayout = () => (tablet.matches ? "tablet" : roomy.matches ? "desktop" : "phone");

/** @param {number} players whether so many leave room for a scorecard's two halves side by side */
export const fitsHalves = (players) => tablet.matches && players <= (wideTablet.matches ? 3 : 2);
