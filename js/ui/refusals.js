import { preset } from "../platform/rule-sets.js";
import { boxName } from "./box-words.js";
import { hasMessage, listed, t } from "./i18n.js";

/**
 * Why something was refused, in the reader's language.
 * @param {any} error a Refusal, or a reason sent as data
 * @param {RulesSpec} spec for the names of boxes
 * @returns {string}
 */
export function explain(error, spec = preset()) {
  if (typeof error.code !== "string" || !hasMessage(`refused.${error.code}`)) {
    console.error(error);
    return t("refused.engine_crashed");
  }
  if (error.code === "bad_sheet") return invalidSheet(error.params, spec);
  const { box, boxes, ranges, cause, ...plain } = error.params ?? {};
  return t(`refused.${error.code}`, {
    ...plain,
    box: box && boxName(spec, box),
    boxes:
      boxes &&
      listed(
        boxes.map((/** @type {string} */ id) => boxName(spec, id)),
        "disjunction",
      ),
    ranges: ranges && listed(ranges, "disjunction"),
    cause: cause && explain(cause, spec),
  });
}

/** @type {(params: Record<string, any>, spec: RulesSpec) => string} */
const invalidSheet = ({ why = "shape", box, name = "", ...limits }, spec) => {
  const key = `editor.${name.split(".").at(-1)}`;
  const reason = t(`invalidSheet.${why}`, { ...limits, name, field: hasMessage(key) ? t(key) : name });
  const place = box ? boxName(spec, box) : name.startsWith("upper_bonus") && t("box.bonus");
  return t("refused.bad_sheet", { reason: place ? t("labelled", { label: place, text: reason }) : reason });
};

/** @param {any} error whatever was thrown; one with no code counts as the engine's fault */
export function mayPassNextTime(error) {
  return /^(table_|solve_|numpy_|engine_|storage_|changed_elsewhere)/.test(error.code ?? "engine_");
}
