// The customary greetings and a few reactions. There is no free chat.

import { html } from "lit-html";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";

/** @type {Record<string, string>} */
const FACES = { nice: "😎", wow: "😮", oops: "😅", haha: "😂", nudge: "🔔" };
const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

const sign = (/** @type {string} */ greeting) => FACES[greeting] ?? greeting;
const meaning = (/** @type {string} */ greeting) => t(`greeting.${greeting}`);

/**
 * @param {import("./room.js").Room} room
 * @param {{explained?: boolean}} options whether there is room to show what the faces mean too
 */
export function greetingButtons(room, { explained = false } = {}) {
  const one = (/** @type {string} */ greeting) =>
    html`<button type="button" data-testid="greet-${greeting}" title=${meaning(greeting)} ?disabled=${!room.may("greet")}
      @click=${() => room.act({ op: "greet", greeting }).catch(() => {})}>
      <b aria-hidden=${greeting in FACES}>${sign(greeting)}</b>
      <span class=${explained || !(greeting in FACES) ? "" : "visually-hidden"}>${meaning(greeting)}</span></button>`;
  const all = catalog.live.greetings;
  // A short row shows its first few, and the faces are the narrowest.
  const inOrder = explained ? all : all.toSorted((a, b) => Number(b in FACES) - Number(a in FACES));
  return html`<div class="greetings ${explained ? "explained" : ""}" role="group" aria-label=${t("live.greetings")}>
    ${inOrder.map(one)}</div>`;
}

/** What has just been said, over the top of the sheet, where it hides no die and takes no tap. */
export class Bubbles {
  /** @type {Greeting[]} */
  #shown = [];

  /** @param {Greeting} said */
  add(said) {
    this.#shown = [...this.#shown, said].slice(-MOST_SHOWN);
    redraw();
    announce(t("labelled", { label: said.name, text: meaning(said.greeting) }));
    setTimeout(() => {
      this.#shown = this.#shown.filter((each) => each !== said);
      redraw();
    }, SHOWN_MS);
  }

  draw() {
    return html`<div class="bubbles" aria-hidden="true">${this.#shown.map(
      ({ name, greeting }) =>
        html`<p data-testid="said"><bdi>${name}</bdi> <b>${sign(greeting)}</b> <span>${meaning(greeting)}</span></p>`,
    )}</div>`;
  }
}
