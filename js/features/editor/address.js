// The editor's state is in its address, so that Back and a reload find it as it was.

import { specToQuery } from "../../platform/rule-sets.js";

/**
 * @param {import("./draft.js").SheetDraft} draft
 * @param {RulesSpec | null} spec null while the draft makes no sense, which then goes in whole
 */
export function addressOf({ name, source, state }, spec) {
  const query = new URLSearchParams(specToQuery({ ...(spec ?? state.from), name }));
  if (source.editing) query.set("editing", source.editing);
  if (!spec) query.set("draft", JSON.stringify(state.sheet));
  return `house?${query}`;
}

/** @param {URLSearchParams} query */
export function draftIn(query) {
  try {
    return JSON.parse(query.get("draft") ?? "null");
  } catch {
    return null;
  }
}
