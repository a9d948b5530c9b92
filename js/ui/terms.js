// All that a sheet says beside its boxes, in words.

import { listed, sentences, t } from "./i18n.js";
import { boxName } from "./words.js";

/** @type {Record<Differences["terms"][0], {label: string, text: (rules: Rules) => string}>} `label` is a message's key. */
export const TERMS = {
  bonus: {
    label: "box.bonus",
    text: ({ bonus, target }) => (bonus ? t("reminder.bonus", { points: bonus, target }) : t("rules.none")),
  },
  rolls: { label: "editor.rolls", text: ({ rolls }) => `${rolls}` },
  order: { label: "editor.order", text: ({ order }) => t(`editor.order.${order}`) },
  joker: { label: "switch.joker", text: jokerRule },
  extra: {
    label: "box.extra",
    text: ({ extraBonus }) => (extraBonus ? t("reminder.extra", { points: extraBonus }) : t("rules.none")),
  },
};

/** @param {Rules} rules */
export function turnRule(rules) {
  return sentences(t("print.turn", rules), rules.order === "down" && t("rules.fromTheTop"));
}

/** @param {Rules} rules */
function jokerRule({ spec, boxes, joker, jokerAfterZero }) {
  if (joker === "none") return t("rules.none");
  const earned = boxes.flatMap(({ id, jokerPay }) =>
    jokerPay ? t("rules.jokerIn", { box: boxName(spec, id), pay: t(`pay.short.${jokerPay.kind}`, jokerPay) }) : [],
  );
  return sentences(
    t(jokerAfterZero ? "rules.jokerWhen" : "rules.jokerWhenPaid"),
    earned.length && t("rules.jokerEarns", { boxes: listed(earned) }),
    joker === "forced" && t("switch.joker.forced"),
  );
}
