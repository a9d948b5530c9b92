// Messages, numbers and dates in the reader's language.

import en from "../locales/en.js";
import zh from "../locales/zh-Hant.js";

/** @type {Record<string, Record<string, string>>} */
const MESSAGES = { en, "zh-Hant": zh };
const SCRIPTS_MEET = /\p{sc=Han}[\p{sc=Latin}\d]|[\p{sc=Latin}\d]\p{sc=Han}/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

let chosen = () => "auto";
/** @type {string | undefined} The language in force during `inEveryLanguage`. */
let forced;
/** @type {string | undefined} Cached, since asking the browser takes longer than making a message. */
let preferred;
addEventListener("languagechange", () => (preferred = undefined));

/** @param {() => string} setting gives the player's choice: a language's tag, or "auto" */
export function followLanguage(setting) {
  chosen = setting;
}

export function language() {
  if (forced) return forced;
  if (chosen() !== "auto") return chosen();
  preferred ??= browserLanguage();
  return preferred;
}

function browserLanguage() {
  const first = navigator.languages.find((tag) => /^(en|zh|yue)\b/i.test(tag));
  return first && !/^en/i.test(first) ? "zh-Hant" : "en";
}

/**
 * @template T
 * @param {() => T} say
 */
export function inEveryLanguage(say) {
  try {
    return Object.keys(MESSAGES).map((tag) => {
      forced = tag;
      return say();
    });
  } finally {
    forced = undefined;
  }
}

/** @param {string} key */
export function hasMessage(key) {
  return Object.hasOwn(MESSAGES[language()], key);
}

/**
 * A message with its `{blanks}` filled. With a `count` of 1, `key.one` is used if there is one.
 * @param {string} key
 * @param {Record<string, any>} params
 */
export function t(key, params = {}) {
  const form = params.count === 1 && hasMessage(`${key}.one`) ? `${key}.one` : key;
  if (!hasMessage(form)) {
    console.error(`No message for ${key}`);
    return key;
  }
  const parts = MESSAGES[language()][form].split(/\{(\w+)\}/);
  return parts.map((part, index) => (index % 2 ? isolated(String(params[part])) : part)).reduce(spaced);
}

/**
 * Chinese wants a space beside a Latin name or a number, and none beside a Chinese name.
 * @param {string} before
 * @param {string} after
 */
function spaced(before, after) {
  return SCRIPTS_MEET.test(before.slice(-1) + after.slice(0, 1)) ? `${before} ${after}` : before + after;
}

/**
 * Keeps a right-to-left name, or a link's stray override, from reordering the sentence around it.
 * @param {string} text
 */
function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text.replace(/[\u202a-\u202e]/g, "");
}

/** @param {(string | false | null | undefined | 0)[]} parts whole sentences; the empty ones are dropped */
export function sentences(...parts) {
  return parts.filter(Boolean).join(t("join.sentences"));
}

/** @param {unknown[]} items */
export function listed(items) {
  return items.map((item) => isolated(String(item))).join(t("join.list"));
}

/**
 * With a real minus sign, and never "−0.0".
 * @param {number} number
 */
export function decimal(number, places = 1) {
  const digits = Math.abs(number).toFixed(places);
  return number < 0 && Number(digits) ? `−${digits}` : digits;
}

/** @param {number} number */
export function signed(number, places = 0) {
  const text = decimal(number, places);
  return text.startsWith("−") ? text : `+${text}`;
}

/**
 * Only a certainty is shown as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance, places = 0) {
  const step = 10 ** -places;
  const value = 100 * chance;
  if (value > 1e-7 && value < step) return `<${step.toFixed(places)}%`;
  if (value < 100 - 1e-7 && value > 100 - step) return `>${(100 - step).toFixed(places)}%`;
  return `${value.toFixed(places)}%`;
}

/** @param {number} time such as "3 hours ago" */
export function ago(time) {
  const minutes = Math.floor(Math.max(0, Date.now() - time) / 60_000);
  const [unit, length] = minutes < 60 ? ["minute", 1] : minutes < 1440 ? ["hour", 60] : ["day", 1440];
  const format = new Intl.RelativeTimeFormat(language());
  return minutes ? format.format(-Math.floor(minutes / length), /** @type {"day"} */ (unit)) : t("live.justNow");
}

/** @type {Map<string, Intl.DateTimeFormat>} Cached, since making one takes far longer than using it. */
const dateFormats = new Map();

/** @param {number | string} when milliseconds, or a calendar date such as 2026-12-25 */
export function formatDate(when, withTime = false) {
  // A format keeps the time zone that it was made in.
  const key = `${language()} ${withTime} ${new Date().getTimezoneOffset()}`;
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: withTime ? "short" : undefined });
  dateFormats.set(key, format);
  return format.format(typeof when === "string" ? new Date(`${when}T12:00`) : when);
}

/** @type {(date: string, options: Intl.DateTimeFormatOptions) => string} For a calendar date. */
export const formatDay = (date, options) =>
  new Date(date).toLocaleDateString(language(), { ...options, timeZone: "UTC" });

/** @type {(first: string, last: string) => string} */
export const formatSpan = (first, last) =>
  [first, last].map((date) => formatDay(date, { month: "short", day: "numeric" })).join(" – ");
