import { languages } from "../release.js";
import { inLanguage } from "./i18n.js";

/**
 * Only for the names of boxes, rules and players, which are all that the page has of the other languages.
 * @template T
 * @param {() => T} say
 */
export function inEveryLanguage(say) {
  return Object.entries(languages).map(([tag, { names }]) => inLanguage(tag, /** @type {Messages} */ (names), say));
}
