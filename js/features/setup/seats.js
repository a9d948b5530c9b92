// A set-up's list of players: naming them, ordering them, adding and removing.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, iconButton, select, textField } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { listed, t } from "../../ui/i18n.js";
import { playerName, seatMark } from "../../ui/players.js";
import { everyone, knownPeople, notAmong } from "../../widgets/known-people.js";

/** @param {Setup} setup which is changed in place */
export function seatList(setup) {
  const { players, realDice } = setup;
  const hasRoom = players.length < (realDice ? catalog.maxPadPlayers : catalog.maxPlayers);
  const emptySeat = () => players.find((seat) => !seat.computer && !seat.name.trim());
  const add = () => {
    players.push({ name: "", computer: null });
    redrawAndFocus(`[data-testid="name-${players.length}"]`);
  };
  const seatKnown = (/** @type {Profile} */ { id, name }) => {
    if (!emptySeat()) players.push({ name: "", computer: null });
    Object.assign(emptySeat() ?? {}, { name, person: id });
    announceOrder(players);
  };
  const shuffle = () => {
    const left = [...players];
    const drawOne = () => left.splice(Math.random() * left.length, 1);
    reseat(setup, players.flatMap(drawOne), "shuffle");
  };
  return html`<div class="setup-players" role="group" aria-labelledby="players-title">
    <div class="card-head">
      <h2 id="players-title">${t("setup.players")}</h2>
      ${players.length > 1 ? button(t("setup.shuffle"), shuffle, { kind: "plain", testId: "shuffle" }) : nothing}
      ${button(t("setup.add"), add, { kind: "small", testId: "add-player", disabled: !hasRoom })}
    </div>
    <ol class="seats">${players.map((seat, index) => keyed(seat, seatRow(setup, index)))}</ol>
    ${hasRoom || emptySeat() ? knownPeople(notAmong(players), seatKnown) : nothing}
    ${players.some(({ computer }) => computer) ? html`<p class="note">${t("level.about")}</p>` : nothing}
  </div>`;
}

/** @type {(setup: Setup, index: number) => unknown} */
function seatRow(setup, index) {
  const { players, realDice } = setup;
  const [seat, number] = [players[index], index + 1];
  const placeholder = t(seat.computer ? `computer.${seat.computer}` : "setup.unnamed");
  const name = { label: t("setup.name", { number }), placeholder, testId: `name-${number}` };
  const rename = (/** @type {string} */ text) => {
    const person = everyone().find(({ name }) => name === text.trim())?.id;
    // A head start was given to a person, and not to their seat.
    if (seat.person && person !== seat.person) Object.assign(seat, { headStart: 0, hints: false });
    Object.assign(seat, { name: text, person });
  };
  const options = [["", t("setup.person")], ...catalog.levels.map((level) => [level, t(`level.${level}`)])];
  const kind = { label: t("setup.kind", { number }), options, value: seat.computer ?? "", testId: `kind-${number}` };
  // Someone with a name is a person, which leaves the whole line to the name.
  const asksKind = !realDice && (seat.computer || !seat.name);
  const moveUp = () =>
    reseat(setup, players.toSpliced(index - 1, 2, seat, players[index - 1]), index > 1 ? `up-${index}` : "shuffle");
  const remove = () => {
    players.splice(index, 1);
    redrawAndFocus('[data-testid="add-player"]');
  };
  return html`<li>
    ${seatMark({ seat: index, computer: seat.computer, person: seat.computer ? null : seat.person })}
    ${textField({ ...name, value: seat.name, bare: true }, rename)}
    ${asksKind ? select({ ...kind, bare: true }, (level) => (seat.computer = /** @type {Level} */ (level) || null)) : nothing}
    ${iconButton("up", t("setup.up", { number }), moveUp, { testId: `up-${number}`, disabled: !index })}
    ${iconButton("close", t("setup.remove", { number }), remove, { disabled: players.length === 1 })}
  </li>`;
}

/** @type {(setup: Setup, players: Seat[], focus: string) => void} */
function reseat(setup, players, focus) {
  setup.players = players;
  announceOrder(players);
  redrawAndFocus(`[data-testid="${focus}"]`);
}

/** @param {Seat[]} players */
function announceOrder(players) {
  const names = players.map(({ name, computer }, seat) =>
    name || computer ? playerName({ name, computer, seat }) : t("setup.person"),
  );
  announce(t("setup.order", { names: listed(names) }));
}
