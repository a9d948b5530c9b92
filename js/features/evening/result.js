// The evening on a game's result: the standings so far, the champion once the people stop, and the awards.

import { html, nothing } from "lit-html";
import { eveningsOf, markEvening, storedRecords } from "../../platform/storage/evenings.js";
import { onGamesChanged } from "../../platform/storage/events.js";
import { announce } from "../../ui/announcer.js";
import { button, problem } from "../../ui/controls.js";
import { focusOn, redraw } from "../../ui/draw.js";
import { eveningStandings, gamesPlayed } from "../../ui/evening.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { seatMark } from "../../ui/players.js";
import { Task } from "../../ui/task.js";
import { Ceremony } from "./ceremony.js";
import { eveningOccasion, gameOccasion, said } from "./occasions.js";

/** @implements {Addon} */
export class EveningOnResult {
  /** @type {Task<Evening[]>} */
  #stored = new Task();
  #marking = new Task();
  /** @type {Task<string[]>} Those of the evening's earlier games. */
  #records = new Task();
  #ceremonies = { game: new Ceremony(), evening: new Ceremony() };
  #stopListening;
  /** Whether the game or the evening has been seen unfinished here, so that a champion is news. */
  #wasUndecided = false;
  #turn;

  /** @param {Turn} turn */
  constructor(turn) {
    this.#turn = turn;
    const load = () => {
      const { id, over, players } = turn.view;
      if (over && players.length > 1 && !turn.parts.evening) this.#stored.run(() => eveningsOf([id]));
      else if (this.#stored.value || this.#stored.pending) this.#stored.clear();
    };
    turn.session.watch(load);
    this.#stopListening = onGamesChanged(load);
  }

  close() {
    this.#stopListening();
    for (const ceremony of Object.values(this.#ceremonies)) ceremony.close();
  }

  /** A live table keeps its own. */
  get #evening() {
    const { evening } = this.#turn.parts;
    return evening ? evening.view : this.#stored.value?.[0];
  }

  /** The champion leads only the result of the last game. */
  get #isFinale() {
    const evening = this.#evening;
    return Boolean(evening?.hasChampion) && evening?.games.at(-1) === this.#turn.view.id;
  }

  aboveResult() {
    const evening = this.#evening;
    if (!evening || !this.#isFinale) return nothing;
    const champions = evening.standings.filter(({ place }) => place === 1);
    const resume = () => this.#mark(evening, "resumes").then(() => redraw(() => focusOn(".result h2")));
    return html`<section class="evening finale" data-testid="evening">
      <div class="champion" data-testid="champion">
        <div class="crowned" aria-hidden="true">${champions.map((who) => html`<span>${icon("crown")}${seatMark(who)}</span>`)}</div>
        <h2 tabindex="-1">${said(evening, 0)}</h2>
        <p>${[gamesPlayed(evening), said(evening, 1)].filter(Boolean).join(" · ")}</p>
      </div>
      ${eveningStandings(evening)} ${this.#eveningAwards(evening)} ${problem(this.#marking.error)}
      ${evening.mayResume ? button(t("evening.resume"), resume, { kind: "plain", testId: "resume-evening" }) : nothing}
    </section>`;
  }

  /** @param {Evening} evening */
  #eveningAwards(evening) {
    const earlier = evening.games.slice(0, -1);
    const records = this.#records.follow(evening, () => storedRecords(earlier)).value;
    // A watcher's device stores no games, and a claim such as "best throw" must hold for them all.
    if (records?.length !== earlier.length) return nothing;
    return this.#ceremonies.evening.draw(eveningOccasion(evening, [...records, this.#turn.session.record]));
  }

  inResult() {
    // A daily game has a way of its own to be shared, which gives none of its dice away.
    const hasAwards = !this.#isFinale && !this.#turn.view.daily;
    return [this.#soFar(), hasAwards ? this.#ceremonies.game.draw(gameOccasion(this.#turn)) : nothing];
  }

  #soFar() {
    const evening = this.#evening;
    if (!evening || this.#isFinale) return problem(this.#stored.error, { retry: () => this.#stored.run() });
    const end = this.#turn.parts.evening?.end ?? (() => this.#mark(evening, "ends"));
    const mayEnd = evening.mayEnd && evening.games.at(-1) === this.#turn.view.id;
    return html`<section class="evening" data-testid="evening" aria-labelledby="evening-title">
      <div class="card-head">
        <h3 id="evening-title">${t("evening")} <small>${gamesPlayed(evening)}</small></h3>
        ${mayEnd ? button(t("evening.end"), end, { kind: "small", testId: "end-evening" }) : nothing}
      </div>
      ${eveningStandings(evening)}
      ${evening.played > 1 ? html`<p class="note">${said(evening, 0)}<br>${said(evening, 1)}</p>` : nothing}
      ${problem(this.#marking.error)}
    </section>`;
  }

  drawn() {
    const [{ view, celebration }, evening] = [this.#turn, this.#evening];
    if (!view.over || (evening && !evening.hasChampion)) this.#wasUndecided = true;
    if (!evening || !view.over || !this.#isFinale || !this.#wasUndecided) return;
    this.#wasUndecided = false;
    scrollTo(0, 0);
    focusOn(".champion h2");
    announce(said(evening, 0));
    celebration.cheer("best", "evening");
  }

  /** @type {(evening: Evening, mark: "ends" | "resumes") => Promise<unknown>} */
  async #mark({ games }, mark) {
    await this.#marking.run(() => markEvening(games[games.length - 1], mark));
    return this.#stored.run();
  }
}
