// The day's results as a chain: the list and the link that pass them on, and taking in those of a link.

import { ask } from "../../platform/python/engine.js";
import { storedPeople } from "../../platform/storage/directory.js";
import { mergeThings } from "../../platform/storage/things.js";
import { t } from "../../ui/i18n.js";
import { linkTo } from "../../ui/screen.js";
import { recordOf } from "./days.js";

/**
 * @param {Day & {seen: ResultsRequest}} day
 * @param {string} rules
 * @returns {Promise<ChainMessage>}
 */
export async function makeChain({ date, table, seen }, rules) {
  const records = (await Promise.all(table.map(({ game }) => game && recordOf(game)))).flatMap((each) => each ?? []);
  const request = { ...seen, ...(await storedPeople()), date, rules, records, addressLength: linkTo("l/").length };
  const { people, ...message } = await ask({ op: "chain", ...request, now: Date.now() });
  await mergeThings(people, { inPlay: true });
  return message;
}

/** @type {(chain: ChainMessage, rules: string) => string[]} The end of the text to share. */
export function chainInWords({ code, lines }, rules) {
  const line = (/** @type {ChainLine} */ { name, isSender, ...result }) =>
    t("daily.textLine", { ...result, name: name || t(isSender ? "daily.textMe" : "role.friend") });
  return ["", ...lines.map(line), t("daily.textInvite"), linkTo(code ? `l/${code}` : `daily?rules=${rules}`)];
}

/**
 * A result that was removed here stays removed, since every later link of the day carries it again.
 * @param {ChainLink} link
 */
export const takeChain = ({ results }) => mergeThings(results, { inPlay: true });
