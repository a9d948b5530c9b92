// An entry's points fly from the dice to their box and on to the total, which counts up. All of it is a picture laid
// over a board that is already up to date, so it holds nothing up.

import { PAUSES } from "../platform/clock.js";
import { settings } from "../platform/storage/settings.js";
import { redraw } from "../ui/draw.js";
import { Flight } from "./flight.js";

/** @implements {Addon} */
export class FlyingPoints {
  /** @type {Flight | undefined} */
  #flight;
  /** @type {number | undefined} Whose sheet was last drawn. */
  #shownSeat;

  /** @param {Turn} turn */
  constructor(turn) {
    this.turn = turn;
    turn.session.watch((moved) => moved && this.#afterMove());
  }

  drawn() {
    this.#shownSeat = this.turn.shownSeat;
    if (this.turn.selection.tumbling.length) this.#flight?.uncoverSheet();
  }

  close() {
    this.#flight?.end();
  }

  /** The board still shows the state before the move. */
  #afterMove() {
    const { session, view } = this.turn;
    const entry = view.last;
    if (view.dice && !session.happened("written")) return this.#flight?.uncoverSheet();
    this.close();
    if (!entry || !session.happened("written") || view.over || view.dice || document.hidden || !PAUSES.flight) return;
    const dice = (
      document.querySelector(".board .dice") ?? document.querySelector(".board .controls")
    )?.getBoundingClientRect();
    const former = this.#shownSeat === entry.seat ? copySheet(entry) : undefined;
    const isHurried = session.may("computer") && ["fast", "instant"].includes(settings.pace);
    redraw(() => {
      if (!dice || session.closed) return;
      this.close();
      this.#flight = new Flight(PAUSES.flight / (isHurried ? 2 : 1));
      this.#flight.play(entry, view.players[entry.seat].total, dice, former);
    });
  }
}

/**
 * A phone's sheet turns to the next player's at once, so the entry lands on a copy of the one that it was made on.
 * @param {Entry} entry
 */
function copySheet({ box, points }) {
  const original = document.querySelector(".board-sheet:not(:has(table))");
  if (!original) return;
  const sheet = /** @type {HTMLElement} */ (original.cloneNode(true));
  const row = sheet.querySelector(`[data-testid="box-${box}"]`);
  const cell = row?.querySelector(".points");
  if (!row || !cell) return;
  for (const offer of sheet.querySelectorAll(".box:not(.filled) .points, .badge")) offer.replaceChildren();
  for (const each of sheet.querySelectorAll("*")) {
    each.removeAttribute("data-testid");
    each.classList.remove("offered", "pays", "called", "chosen", "latest", "pointed", "badge");
  }
  row.classList.add("landing");
  cell.textContent = String(points);
  sheet.className = "former-sheet";
  sheet.removeAttribute("data-takes-keys");
  const style = getComputedStyle(original);
  for (const name of ["--seat", "--row", "--rows"]) sheet.style.setProperty(name, style.getPropertyValue(name));
  const place = original.getBoundingClientRect();
  // With large text, the dice and their buttons lie over the foot of the sheet.
  const side = document.querySelector(".board-side")?.getBoundingClientRect();
  if (side?.height && side.left < place.right && side.top < place.bottom)
    sheet.style.clipPath = `inset(-4px -4px ${place.bottom - side.top}px)`;
  return { sheet, cell, place };
}
