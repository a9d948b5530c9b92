// Which of the well-known rule sets this browser's owner is likely to have met. Python has the table.

import { catalog } from "../release.js";

/** @returns {string[]} the ids of them all, likeliest first */
export function likelyRules(tags = navigator.languages) {
  const likely = new Map(Object.entries(catalog.wellKnown.likely));
  const forTag = (/** @type {string} */ tag) => {
    const [language, ...variants] = tag.toLowerCase().split(/[^a-z]+/);
    const keys = [...variants.map((variant) => `${language}-${variant}`), language];
    return keys.map((key) => likely.get(key)).find(Boolean) ?? [];
  };
  return [...new Set([...tags.flatMap(forTag), ...Object.keys(catalog.wellKnown.pictures)])];
}
