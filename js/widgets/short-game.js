// The short game: a built-in sheet that is played now and then, between full games.

import { base, isChanged } from "../platform/rule-sets.js";

const ID = "short";

export const shortRules = () => base(ID);

/** @param {RulesSpec} spec */
export const isShort = (spec) => spec.id === ID && !isChanged(spec);

/**
 * The rules to offer next time. A short game leaves the usual ones as they are.
 * @type {(played: RulesSpec, usual: RulesSpec) => RulesSpec}
 */
export const usualAfter = (played, usual) => (isShort(played) ? usual : played);
