// Choosing the rules and the players, for the page's dice or for the score pad.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { checkShownNames } from "../../game/opening.js";
import { startFromForm } from "../../game/screen.js";
import { isSpec, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { me } from "../../platform/storage/directory.js";
import { introduce } from "../../platform/storage/people.js";
import { changeSettings, settings } from "../../platform/storage/settings.js";
import { draftOf, saveDraft, usualSeats, wayOf } from "../../platform/storage/setups.js";
import { catalog } from "../../release.js";
import { announce } from "../../ui/announcer.js";
import { button, checkbox, iconButton, linkButton, problem, select, textField } from "../../ui/controls.js";
import { redrawAndFocus } from "../../ui/draw.js";
import { listed, t } from "../../ui/i18n.js";
import { aboutRules } from "../../ui/invited.js";
import { levelOptions, seatMark } from "../../ui/players.js";
import { setAddress, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { everyone, knownPeople, notAmong } from "../../widgets/known-people.js";
import { OwnerClaim } from "../../widgets/my-name.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { settingChoices } from "../../widgets/settings.js";
import { unsolvableNote } from "../../widgets/unsolvable-note.js";

/** @type {ScreenForRoute} */
export function setupScreen({ argument, query }) {
  const realDice = argument === "pad";
  const key = realDice ? "padSetup" : "setup";
  const setup = draftOf(key);
  const asked = specFromQuery(query, setup.rules);
  if (isSpec(asked)) setup.rules = asked;
  if (wayOf(setup) !== argument) setup.players = usualSeats(argument) ?? setup.players;
  // Alone or against the computer, the seat is that of whoever is playing at this device.
  const lone = () => (wayOf(setup) === "together" ? undefined : setup.players.find(({ computer }) => !computer));
  if (["alone", "computer"].includes(argument)) Object.assign(lone() ?? {}, { person: undefined }, me());
  const claim = new OwnerClaim({ ticked: true });
  const most = realDice ? catalog.maxPadPlayers : catalog.maxPlayers;
  let picker = new RulesPicker();
  const starting = new Task();

  const start = async () => {
    const isHere = stillHere();
    const introduced = await introduce(setup.players, { mayBeOwner: await claim.holds() });
    await checkShownNames(
      introduced.players.map((player, seat) => ({ ...player, seat })).filter(({ computer }) => !computer),
    );
    await introduced.save();
    if (!isHere()) return;
    const { players: seated, rules } = await startFromForm({ ...setup, players: introduced.players });
    // As Python has seated them, so that the home screen names them as the game does.
    const players = seated.map((player) => ({
      ...player,
      person: player.name && !player.computer ? player.key : undefined,
    }));
    changeSettings({ [key]: { ...setup, players, rules: rules.spec } });
    saveDraft(key, settings[key]);
  };
  let remembered = settings[key].rules;
  const storeDraft = () => {
    // Another tab may have replaced the house rules that this one still shows.
    if (specToQuery(remembered) !== specToQuery(settings[key].rules)) {
      if (remembered.name && setup.rules.name === remembered.name) setup.rules = settings[key].rules;
      [remembered, picker] = [settings[key].rules, new RulesPicker()];
    }
    saveDraft(key, setup);
    // The draft has the rules, so they leave the address: on a reload, those would replace a later choice.
    setAddress(realDice ? "setup/pad" : "setup");
  };
  /** @type {(players: Seat[], focus: string) => void} */
  const reseat = (players, focus) => {
    setup.players = players;
    announce(t("setup.order", { names: listed(players.map(label)) }));
    redrawAndFocus(`[data-testid="${focus}"]`);
  };
  const moveUp = (/** @type {number} */ index) => {
    const { players } = setup;
    reseat(players.toSpliced(index - 1, 2, players[index], players[index - 1]), index > 1 ? `up-${index}` : "shuffle");
  };
  const shuffle = () => {
    const left = [...setup.players];
    const drawOne = () => left.splice(Math.random() * left.length, 1);
    reseat(setup.players.flatMap(drawOne), "shuffle");
  };
  const add = () => {
    setup.players.push({ name: "", computer: null });
    redrawAndFocus(`[data-testid="name-${setup.players.length}"]`);
  };
  const emptySeat = () => setup.players.find((seat) => !seat.computer && !seat.name.trim());
  const seatKnown = (/** @type {Profile} */ { id, name }) => {
    if (!emptySeat()) setup.players.push({ name: "", computer: null });
    Object.assign(emptySeat() ?? {}, { name, person: id });
    announce(t("setup.order", { names: listed(setup.players.map(label)) }));
  };
  const remove = (/** @type {number} */ index) => {
    setup.players.splice(index, 1);
    redrawAndFocus('[data-testid="add-player"]');
  };
  const seatRow = (/** @type {Seat} */ seat, /** @type {number} */ index) => {
    const number = index + 1;
    const name = { label: t("setup.name", { number }), placeholder: t("setup.unnamed"), testId: `name-${number}` };
    const options = [["", t("setup.person")], ...levelOptions()];
    const kind = { label: t("setup.kind", { number }), options, testId: `kind-${number}` };
    return html`<li>
      ${seatMark({ seat: index, person: seat.computer ? null : seat.person })}
      ${textField({ ...name, value: seat.name, bare: true }, (text) => Object.assign(seat, { name: text, person: everyone().find(({ name }) => name === text.trim())?.id }))}
      ${realDice ? nothing : select({ ...kind, value: seat.computer ?? "", bare: true }, (level) => (seat.computer = /** @type {Level} */ (level) || null))}
      ${iconButton("up", t("setup.up", { number }), () => moveUp(index), { testId: `up-${number}`, disabled: !index })}
      ${iconButton("close", t("setup.remove", { number }), () => remove(index), { disabled: setup.players.length === 1 })}
    </li>`;
  };
  const offered = () => {
    const computers = setup.players.filter(({ computer }) => computer).length;
    return catalog.setupChoices[setup.players.length - 1][computers];
  };

  return {
    title: () => t(realDice ? "pad" : "setup.title"),
    draw: () => html`<form class="card" @submit=${starting.onSubmit(start)}>
      ${realDice ? html`<p>${t("pad.about")}</p>` : nothing}
      ${picker.draw(setup.rules, (rules) => (setup.rules = rules))}
      ${aboutRules(setup.rules)} ${realDice ? nothing : unsolvableNote(setup.rules)}
      <fieldset>
        <legend>${t("setup.players")}</legend>
        <ol class="seats">${setup.players.map((seat, index) => keyed(seat, seatRow(seat, index)))}</ol>
        ${setup.players.some(({ computer }) => computer) ? html`<p class="note about-levels">${t("level.about")}</p>` : nothing}
        ${setup.players.length < most || emptySeat() ? knownPeople(notAmong(setup.players), seatKnown) : nothing}
        ${claim.draw(lone()?.name ?? "")}
        <div class="buttons">
          ${button(t("setup.add"), add, { kind: "small", testId: "add-player", disabled: setup.players.length >= most })}
          ${setup.players.length > 1 ? button(t("setup.shuffle"), shuffle, { kind: "small", testId: "shuffle" }) : nothing}
        </div>
        ${offered().sharedDice ? checkbox({ label: t("setup.sameDice"), checked: Boolean(setup.sharedDice), testId: "shared-dice" }, (on) => (setup.sharedDice = on)) : nothing}
      </fieldset>
      ${realDice ? settingChoices("padEntry") : nothing} ${settingChoices("coach")}
      ${offered()[setup.sharedDice ? "meterOnSharedDice" : "meter"] ? meterSwitch() : nothing} ${problem(starting.error)}
      <div class="buttons even in-reach">
        <button class="button primary" data-testid="start">${t(starting.pending ? "waiting" : "setup.start")}</button>
        ${realDice ? linkButton(t("print"), `print?${specToQuery(setup.rules)}&players=${setup.players.length}`, { testId: "to-print" }) : nothing}
      </div>
    </form>`,
    drawn: storeDraft,
  };
}

/** During a game on a phone, the meter's button is an icon with no words, so a newcomer is offered it here. */
function meterSwitch() {
  const box = { label: t("setup.meter"), checked: settings.meter === "on", testId: "show-meter" };
  return checkbox(box, (on) => changeSettings({ meter: on ? "on" : "off" }));
}

/** @param {Seat} seat */
function label({ name, computer }) {
  return name || t(computer ? `computer.${computer}` : "setup.person");
}
