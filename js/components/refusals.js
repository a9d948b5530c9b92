import { hasMessage, listed, t } from "../app/i18n.js";
import { boxName } from "./words.js";

/**
 * Why something was refused, in the reader's language.
 * @param {any} error a Refusal, or a reason sent as data
 * @param {string} [rulesId]
 * @returns {string}
 */
export function explain(error, rulesId = "") {
  if (typeof error.code !== "string" || !hasMessage(`refused.${error.code}`)) {
    console.error(error);
    return t("refused.engine_crashed");
  }
  const { box, boxes, possible, cause, ...plain } = error.params ?? {};
  return t(`refused.${error.code}`, {
    ...plain,
    box: box && boxName(rulesId, box),
    boxes: boxes && listed(boxes.map((/** @type {string} */ id) => boxName(rulesId, id))),
    possible: possible && listed(ranges(possible)),
    cause: cause && explain(cause, rulesId),
  });
}

/**
 * 0, 5, 6, 7 becomes "0", "5–7".
 * @param {number[]} numbers ascending
 */
function ranges(numbers) {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}–${ends[index]}`));
}
