// Rule sets to choose from with one tap, each with a line about it and any picture of what sets it apart.

import { html, nothing } from "lit-html";
import { isChanged, specToQuery } from "../platform/rule-sets.js";
import { catalog } from "../release.js";
import { redrawing } from "./controls.js";
import { icon } from "./icons.js";
import { exampleList } from "./wording.js";

/** @typedef {{spec: RulesSpec, title: string, line: string}} Tile */

/**
 * @param {Tile[]} tiles
 * @param {RulesSpec | undefined} current
 * @param {(spec: RulesSpec) => unknown} onChoose
 */
export function rulesTiles(tiles, current, onChoose) {
  const one = (/** @type {Tile} */ { spec, title, line }) => {
    const isCurrent = Boolean(current && specToQuery(current) === specToQuery(spec));
    const pictures = (!isChanged(spec) && catalog.wellKnown.pictures[spec.id]) || [];
    return html`<li><button type="button" data-testid="rules-tile" data-rules=${specToQuery(spec)}
      aria-current=${isCurrent} @click=${redrawing(() => onChoose(spec))}>
      <strong><bdi>${title}</bdi>${isCurrent ? icon("done") : nothing}</strong> <small>${line}</small> ${exampleList(pictures)}
    </button></li>`;
  };
  return html`<ul class="rules-tiles">${tiles.map(one)}</ul>`;
}
