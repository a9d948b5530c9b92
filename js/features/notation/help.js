// How a turn is written, and a whole game to try.

import { html } from "lit-html";
import { t } from "../../ui/i18n.js";

export const EXAMPLE = `Rules: bga
Mei 35652 2356 2 356 33 c
Bob 12524 1245 6 256 34 ls
53441 5 4213 ss
66452 66 645 5666 6 4k
44154 444 64 4444 2 4k
31443 1 2146 6 3513 c
64511 5 2341 2345 4 4
53214 ss
45415 4455 6 456 55 3k
44522 2244 2 fh
42564 456 23 ls
65146 66 614 666 43 6
53124 235 32 22 362 2
63164 66 362 666 42 3k
13346 1 3563 6 3133 3
44633 44 435 444 24 4
51341 5 5144 55 224 5
66565 55 331 55 253 5
32353 333 13 3333 5 1
32323 333 42 333 24 3
51515 fh
43615 3 6624 246 53 y
15232 1 1412 111 65 y
32326 22 251 222 52 2
22364 236 64 66 642 6
41324 1 6663 3 2554 1`;

const PARTS = [
  ["13466", "first"],
  ["66", "held"],
  ["126", "new"],
  ["666", "held"],
  ["61", "new"],
  ["4k", "box"],
];
const MORE = [
  ["13466 66 126 6", "upper"],
  ["13466 0 22455 c", "noneHeld"],
  ["Mei 23456 ls", "names"],
  ["? 22555 fh", "finalOnly"],
  ["fh 25", "pointsOnly"],
];

export function annotatedTurn() {
  const part = (/** @type {string[]} */ [text, kind]) =>
    html`<li class="part-${kind}"><code>${text}</code> <small>${t(`paste.part.${kind}`)}</small></li>`;
  return html`<ol class="annotated" aria-label=${t("paste.aTurn")}>${PARTS.map(part)}</ol>`;
}

export function moreHelp() {
  const entry = (/** @type {string[]} */ [text, key]) =>
    html`<div><dt><code>${text}</code></dt><dd>${t(`paste.help.${key}`)}</dd></div>`;
  return html`<h2>${t("paste.help")}</h2><dl class="notation-help">${MORE.map(entry)}</dl>`;
}
