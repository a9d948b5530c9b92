// Choosing the rules and the players, for the page's dice or for the score pad.

import { html, nothing } from "lit-html";
import { checkShownNames } from "../../game/opening.js";
import { startFromForm } from "../../game/screen.js";
import { isSpec, specFromQuery, specToQuery } from "../../platform/rule-sets.js";
import { me } from "../../platform/storage/directory.js";
import { introduce } from "../../platform/storage/people.js";
import { changeSettings, settings } from "../../platform/storage/settings.js";
import { draftOf, saveDraft, usualSeats, wayOf } from "../../platform/storage/setups.js";
import { checkbox, linkButton, problem } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { aboutRules } from "../../ui/invited.js";
import { setAddress, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { OwnerClaim } from "../../widgets/my-name.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { usualAfter } from "../../widgets/short-game.js";
import { unsolvableNote } from "../../widgets/unsolvable-note.js";
import { moreOptions, offered } from "./options.js";
import { seatList } from "./seats.js";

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
  let picker = new RulesPicker();
  const starting = new Task();

  const start = async () => {
    const isHere = stillHere();
    const handicaps = setup.players.map(({ headStart, hints }) => ({ headStart, hints }));
    const introduced = await introduce(setup.players, { mayBeOwner: await claim.holds() });
    await checkShownNames(
      introduced.players.map((player, seat) => ({ ...player, seat })).filter(({ computer }) => !computer),
    );
    await introduced.save();
    if (!isHere()) return;
    const named = introduced.players.map((player, seat) => ({ ...handicaps[seat], ...player }));
    const { players: seated, rules } = await startFromForm({ ...setup, players: named });
    // As Python has seated them, so that the home screen names them as the game does.
    const players = seated.map((player) => ({
      ...player,
      person: player.name && !player.computer ? player.key : undefined,
    }));
    changeSettings({ [key]: { ...setup, players, rules: usualAfter(rules.spec, settings[key].rules) } });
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
  const sharedDice = () => {
    const box = { label: t("setup.sameDice"), checked: Boolean(setup.sharedDice), testId: "shared-dice" };
    return checkbox(box, (on) => (setup.sharedDice = on));
  };

  return {
    title: () => t(realDice ? "pad" : "setup.title"),
    draw: () => html`<form class="card setup" @submit=${starting.onSubmit(start)}>
      ${realDice ? html`<p class="note">${t("pad.about")}</p>` : nothing}
      ${seatList(setup)} ${claim.draw(lone()?.name ?? "")} ${offered(setup).sharedDice ? sharedDice() : nothing}
      <div class="setup-rules">${picker.draw(setup.rules, (rules) => (setup.rules = rules))} ${aboutRules(setup.rules)}</div>
      ${realDice ? nothing : unsolvableNote(setup.rules)} ${moreOptions(setup)} ${problem(starting.error)}
      <div class="buttons even in-reach">
        <button class="button primary" data-testid="start">${t(starting.pending ? "waiting" : "setup.start")}</button>
        ${realDice ? linkButton(t("print"), `print?${specToQuery(setup.rules)}&players=${setup.players.length}`, { testId: "to-print" }) : nothing}
      </div>
    </form>`,
    drawn: storeDraft,
  };
}
