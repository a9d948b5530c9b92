// The link that carries the latest moves, and the button that puts it into the chat.

import { html, nothing } from "lit-html";
import { narrate } from "../../game/narration.js";
import { announce } from "../../ui/announcer.js";
import { redraw } from "../../ui/draw.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/players.js";
import { linkTo } from "../../ui/screen.js";
import { shareAtOnce } from "../../ui/share.js";
import { Task } from "../../ui/task.js";

export class TableLink {
  #room;
  /** @type {Task<string>} Made beforehand, since a share sheet must open within the tap. */
  #url = new Task();
  #copied = "";

  /** @param {import("./room.js").Room} room */
  constructor(room) {
    this.#room = room;
  }

  #make = async () => linkTo(`live/${await this.#room.linkCode()}`);

  /** For use while drawing. It is undefined while it would lack the player's last move. */
  get url() {
    const { value, pending } = this.#url.follow(this.#room.view?.holdings, this.#make);
    return pending || this.#room.acting ? undefined : value;
  }

  /** @param {{kind: string, asIcon?: boolean}} look */
  passOnButton({ kind, asIcon }) {
    const { passOn, seats = [] } = this.#room.view ?? {};
    if (!passOn) return nothing;
    const scores = passOn.scores.map((each) => `${playerName(each)} ${each.total}`).join(" · ");
    const text = `${narrate(passOn.says, { players: scores ? passOn.scores : seats })}\n${scores}`.trim();
    return this.button(this.#room.say([passOn.label]), text, { kind, asIcon, testId: "pass-on" });
  }

  /** @type {(label: string, text: string, look: {kind: string, asIcon?: boolean, testId: string}) => unknown} */
  button(label, text, { kind, asIcon, testId }) {
    const { url } = this;
    const isCopied = url === this.#copied;
    const words = isCopied ? t("passOn.copied") : label;
    return html`<button type="button" class=${asIcon ? `icon-button ${kind}` : `button pass-on ${kind}`} title=${asIcon ? words : nothing}
      data-testid=${url ? testId : nothing} data-link=${url ?? nothing} @click=${(/** @type {MouseEvent} */ tap) => this.#share(text, tap)}>
      ${icon(isCopied ? "done" : "send")}<span class=${asIcon ? "visually-hidden" : nothing}>${words}</span></button>`;
  }

  /** @type {(text: string, tap: MouseEvent) => Promise<void>} A double tap shares once. */
  async #share(text, { detail }) {
    if (detail > 1) return;
    const [holdings, url] = [this.#room.view?.holdings, this.url ?? (await this.#make())];
    const outcome = await shareAtOnce({ text, url });
    if (outcome === "copied") {
      this.#copied = url;
      announce(t("passOn.copied"));
    }
    if (outcome) await this.#room.noteShared(holdings);
    redraw();
  }
}
