// Everyone whom this device knows. `#/people/KEY` is one of them, or a guest whose games may be someone's.

import { html, nothing } from "lit-html";
import { ask } from "../../platform/python/engine.js";
import { ownerKey, storedPeople } from "../../platform/storage/directory.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { withHistory } from "../../platform/storage/history.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { playerName, seatMark } from "../../ui/players.js";
import { Task } from "../../ui/task.js";
import { whoPlays } from "../../widgets/who-plays.js";
import { OwnGames } from "./own-games.js";
import { PersonForm } from "./person.js";

/** @type {ScreenForRoute} */
export function peopleScreen({ argument }) {
  const key = new URLSearchParams(`key=${argument}`).get("key") ?? "";
  const load = () =>
    withHistory(async (history, rows) => ask({ op: "roster", ...(await storedPeople()), history }, rows));
  const roster = new Task(load).rerunOn(onGamesChanged);
  const [form, games] = [new PersonForm(), new OwnGames(key)];
  const page = (/** @type {Roster} */ found) => {
    const person = found.people.find(({ id }) => id === key);
    const guest = found.guests.find((each) => each.key === key);
    if (person) return html`${form.draw(person, found.people)} ${person.games ? games.draw(person.name) : nothing}`;
    return guest ? games.draw(playerName(guest), { isGuest: true }) : list(found);
  };
  return { title: () => t("people"), tool: whoPlays, draw: () => roster.drawCards(page) };
}

/** @param {Roster} roster */
function list({ people, guests }) {
  /** @type {(who: Person, games: number, note?: string | false) => unknown} */
  const row = (who, games, note) => html`<li class="game-row" data-testid="person">
    <a class="person-row" href="#/people/${encodeURIComponent(who.key)}">${seatMark(who)}
      <span class="game-line"><bdi>${playerName(who)}</bdi><small>${[note, t("people.games", { count: games })].filter(Boolean).join(" · ")}</small></span>
      ${icon("next")}</a></li>`;
  const personRow = (/** @type {KnownPerson} */ { id, name, games }) =>
    row({ key: id, name, computer: null, seat: 0 }, games, id === ownerKey() && t("people.owner"));
  /** @type {(title: string, rows: unknown[]) => unknown} */
  const group = (title, rows) => (rows.length ? html`<h2>${t(title)}</h2><ul class="rows">${rows}</ul>` : nothing);
  return html`<section class="card">
    <p>${t(people.length ? "people.hint" : "people.about")}</p>
    ${people.length ? nothing : html`<div class="buttons">${whoPlays({ named: true, testId: "give-name" })}</div>`}
    ${group("people.here", people.filter(({ isFriend }) => !isFriend).map(personRow))}
    ${group("people.friends", people.filter(({ isFriend }) => isFriend).map(personRow))}
    ${group(
      "people.guests",
      guests.map((guest) => row({ ...guest, seat: (guest.number ?? guest.seat + 1) - 1 }, guest.games)),
    )}
  </section>`;
}
