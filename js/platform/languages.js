// Which of the page's languages the browser asks for, and fetching one's messages.

import { languages } from "../release.js";
import { keepOffline } from "./offline/service-worker.js";

export const LANGUAGES = Object.keys(languages);

/** @param {string} tag such as zh-TW, which gives "zh-Hant" */
function writing(tag) {
  // Cantonese is read in the same characters as Mandarin.
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language === "yue" ? "zh" : language}-${script}`;
}

/** @param {readonly string[]} wanted best first */
export function bestLanguage(wanted = navigator.languages) {
  // Some browsers report a system's name for a locale, such as "en-US@posix" or "C", which Intl refuses.
  const tags = wanted.flatMap((tag) => /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-[a-z]{2}\b)?/i.exec(tag)?.[0] ?? []);
  const offered = LANGUAGES.map(writing);
  const found = tags.map(writing).find((each) => offered.includes(each));
  return LANGUAGES[found ? offered.indexOf(found) : 0];
}

/**
 * @param {string} tag
 * @returns {Promise<Messages>}
 */
export async function fetchMessages(tag) {
  const read = async (/** @type {RequestCache} */ cache) => (await fetch(languages[tag].path, { cache })).json();
  // A cache may hold a damaged copy or an old error.
  const messages = await read("default").catch(() => read("reload"));
  keepOffline(`language:${tag}`);
  return messages;
}
