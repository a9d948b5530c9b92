// Text that came in a link, without what a chat has added to it.

import { catalog } from "../release.js";

// Beyond ASCII, punctuation and symbols end a link: Chinese puts no space before the words that follow.
const NEXT_WORDS = /(?![\0-\x7f])(?:(?<=.)[\p{P}\p{Z}]|(?<=[\p{L}\p{N}])\p{S}).*/su;
const END_OF_SENTENCE = /(?<=[\p{L}\p{N}]\p{M}*)(?:[\p{P}\p{S}\p{Z}\p{C}]\p{M}*)+$/u;
const UNSEEN = new RegExp(`[\\p{Cc}${catalog.droppedFromNames}]`, "gu");

/** @param {string} text the end of a link, which the sentence around it may have run into */
export function withoutSentence(text) {
  return text.trim().replace(NEXT_WORDS, "").replace(END_OF_SENTENCE, "");
}

/** @param {string} text a route's name, an id or a number */
export function linkWord(text) {
  return withoutSentence(text.slice(0, 200))
    .normalize("NFKC")
    .replace(/^[\p{P}\p{S}]+$/u, "");
}

/**
 * A name that is drawn before Python has cleaned it.
 * @param {string} text
 */
export function plainName(text) {
  return text.replace(/\s+/g, " ").replace(UNSEEN, "").trim();
}
