// Messages, numbers and dates in the reader's language.

const SCRIPTS_MEET = /\p{sc=Han}[\p{sc=Latin}\d]|[\p{sc=Latin}\d]\p{sc=Han}/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {{tag: string, messages: Messages}} */
let current = { tag: "en", messages: {} };

/** @type {(tag: string, messages: Messages) => void} */
export function useLanguage(tag, messages) {
  current = { tag, messages };
}

export const language = () => current.tag;

/** @type {<T>(tag: string, messages: Messages, say: () => T) => T} */
export function inLanguage(tag, messages, say) {
  const own = current;
  useLanguage(tag, messages);
  try {
    return say();
  } finally {
    current = own;
  }
}

/** @type {Map<string, any>} */
const formats = new Map();

/**
 * One of Intl's formats in the reader's language. They are kept, since making one takes far longer than using it.
 * @template Format, Options
 * @param {new (tag: string, options?: Options) => Format} Kind
 * @param {NoInfer<Options>} [options]
 * @param {unknown} [condition] anything else that the format depends on
 * @returns {Format}
 */
function format(Kind, options, condition) {
  const key = JSON.stringify([current.tag, Kind.name, options, condition]);
  if (!formats.has(key)) formats.set(key, new Kind(current.tag, options));
  return formats.get(key);
}

/** @param {string} key */
export function hasMessage(key) {
  return Object.hasOwn(current.messages, key);
}

/**
 * A message with its blanks filled.
 * @param {string} key
 * @param {Record<string, any>} params
 */
export function t(key, params = {}) {
  if (hasMessage(key)) return filled(current.messages[key], params);
  console.error(`No message for ${key}`);
  return key;
}

/** @type {(parts: MessagePart[], params: Record<string, any>) => string} */
function filled(parts, params) {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const [name, forms] = part;
    return forms ? filled(formFor(params[name], forms), params) : shown(params[name]);
  });
  return texts.reduce(spaced, "");
}

/** @type {(count: unknown, forms: Record<string, MessagePart[]>) => MessagePart[]} A text, such as "1.0", is plural. */
const formFor = (count, forms) =>
  (typeof count === "number" && (forms[`=${count}`] ?? forms[format(Intl.PluralRules).select(count)])) || forms.other;

/** @param {unknown} value */
function shown(value) {
  // A year, and a count that is short enough to take in, stay in one piece.
  if (typeof value === "number") return formatNumber(value, { useGrouping: "min2" });
  return isolated(String(value));
}

/**
 * Chinese wants a space beside a Latin name or a number, and none beside a Chinese name. Japanese wants none.
 * @param {string} before
 * @param {string} after
 */
function spaced(before, after) {
  return before + (SCRIPTS_MEET.test(before.slice(-1) + after.slice(0, 1)) ? t("join.scripts") : "") + after;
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

/** @param {unknown[]} parts of one sentence, which are no list; the empty ones are dropped */
export function clauses(...parts) {
  return parts.filter(Boolean).join(t("join.clauses"));
}

/**
 * @param {unknown[]} items
 * @param {"conjunction" | "disjunction"} type whether all of them are meant, or any one
 */
export function listed(items, type = "conjunction") {
  const parts = format(Intl.ListFormat, { style: "narrow", type }).formatToParts(items.map(shown));
  return parts.map(({ value }) => value).reduce(spaced, "");
}

/** @type {(number: number, options: Intl.NumberFormatOptions) => string} With a real minus sign, and never "−0". */
const formatNumber = (number, options) =>
  format(Intl.NumberFormat, { signDisplay: "negative", useGrouping: false, ...options })
    .format(number)
    .replace("-", "−");

/** @type {(places: number) => Intl.NumberFormatOptions} */
const toPlaces = (places) => ({ minimumFractionDigits: places, maximumFractionDigits: places });

/** @type {(number: number, places?: number) => string} */
export const decimal = (number, places = 1) => formatNumber(number, toPlaces(places));

/** @param {number} number */
export function signed(number, places = 0) {
  const text = decimal(number, places);
  return text.startsWith("−") ? text : `+${text}`;
}

/** @type {(hundredths: number, places?: number) => string} */
export const inPercent = (hundredths, places = 1) =>
  formatNumber(hundredths, { style: "unit", unit: "percent", ...toPlaces(places) });

/**
 * Only a certainty is shown as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance, places = 0) {
  const write = (/** @type {number} */ share) => formatNumber(share, { style: "percent", ...toPlaces(places) });
  const step = 10 ** -(places + 2);
  if (chance > 1e-9 && chance < step) return `<${write(step)}`;
  if (chance < 1 - 1e-9 && chance > 1 - step) return `>${write(1 - step)}`;
  return write(chance);
}

/** @param {number} time such as "3 hours ago" */
export function ago(time) {
  const minutes = Math.floor(Math.max(0, Date.now() - time) / 60_000);
  const [unit, length] = minutes < 60 ? ["minute", 1] : minutes < 1440 ? ["hour", 60] : ["day", 1440];
  if (!minutes) return t("live.justNow");
  return format(Intl.RelativeTimeFormat).format(-Math.floor(minutes / length), /** @type {"day"} */ (unit));
}

/** @param {number | string} when milliseconds, or a calendar date such as 2026-12-25 */
export function formatDate(when, withTime = false) {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { dateStyle: "medium", timeStyle: withTime ? "short" : undefined };
  // A format keeps the time zone that it was made in.
  const dates = format(Intl.DateTimeFormat, style, new Date().getTimezoneOffset());
  return dates.format(typeof when === "string" ? new Date(`${when}T12:00`) : when);
}

/** @type {(date: string, options: Intl.DateTimeFormatOptions) => string} For a calendar date. */
export const formatDay = (date, options) =>
  format(Intl.DateTimeFormat, { ...options, timeZone: "UTC" }).format(new Date(date));

/** @returns {number | undefined} 1 for Monday; older browsers don't say */
export const firstWeekday = () => /** @type {any} */ (new Intl.Locale(current.tag)).getWeekInfo?.().firstDay;

/** @type {(first: string, last: string) => string} */
export const formatSpan = (first, last) =>
  [first, last].map((date) => formatDay(date, { month: "short", day: "numeric" })).join(" – ");
