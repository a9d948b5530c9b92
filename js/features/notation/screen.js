// `#/paste`: a game that was played elsewhere, typed or pasted as text (docs/notation.md).

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { pause } from "../../platform/clock.js";
import { specToQuery } from "../../platform/rule-sets.js";
import { askSolved } from "../../platform/solutions/solutions.js";
import { boxName } from "../../ui/box-words.js";
import { button, linkButton } from "../../ui/controls.js";
import { sentences, t } from "../../ui/i18n.js";
import { playerName } from "../../ui/players.js";
import { explain } from "../../ui/refusals.js";
import { go, stillHere } from "../../ui/screen.js";
import { Task } from "../../ui/task.js";
import { RulesPicker } from "../../widgets/rules-picker.js";
import { openCounting } from "./counting.js";
import { keepDraft, readDraft } from "./draft.js";
import { annotatedTurn, EXAMPLE, moreHelp } from "./help.js";
import { assumptions, lastTurn, totals } from "./reading.js";
import { requestFor } from "./request.js";

const BETWEEN_KEYS_MS = 250;

const field = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("game-text"));

/** @returns {AppScreen} */
export function pasteScreen() {
  const isHere = stillHere();
  const picker = new RulesPicker({ shortcut: false });
  /** @type {Task<GameText>} */
  const reading = new Task();
  let draft = readDraft();
  /** The number of the line that is being typed, whose fault may only be that it isn't whole yet. */
  let unfinishedLine = 0;
  /** @type {Promise<GameText | undefined>} */
  let latest;

  const read = (wait = 0) => {
    latest = reading.run(async (signal) => {
      await pause(wait);
      signal.throwIfAborted();
      return askSolved({ op: "read_game_text", ...requestFor(draft.text, draft.rules) }, { signal });
    });
  };
  const change = (/** @type {Partial<typeof draft>} */ changes, typedLine = 0) => {
    [draft, unfinishedLine] = [{ ...draft, replaced: "", ...changes }, typedLine];
    keepDraft(draft);
    read(typedLine && BETWEEN_KEYS_MS);
  };
  const rewrite = (/** @type {string} */ text) => change({ text, replaced: draft.text });
  const onInput = (/** @type {InputEvent} */ { inputType }) => {
    const { value, selectionEnd } = field();
    const isTyped = /^(insert(Composition)?Text|deleteContent)/.test(inputType);
    change({ text: value }, isTyped ? value.slice(0, selectionEnd).split("\n").length : 0);
  };
  const endTurn = (/** @type {string} */ word) => {
    const { value, selectionStart } = field();
    field().focus();
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, `${/\S/.test(value[selectionStart - 1] ?? "") ? " " : ""}${word}\n`);
    if (field().selectionEnd === field().value.length) field().scrollTop = field().scrollHeight;
    change({ text: field().value });
  };
  /** A tap just after a keystroke is for the text as it is now. */
  const withGame = (/** @type {(game: GameText) => unknown} */ use) => async () => {
    const game = await latest;
    if (game?.replay && isHere()) use(game);
  };

  const boxKeys = (/** @type {GameText} */ { boxWords, rules }) => {
    // Without the default of a press, the phone's keyboard stays open.
    const key = (/** @type {string[]} */ [box, word]) => html`<button type="button" data-testid="word-${box}"
      @mousedown=${(/** @type {Event} */ event) => event.preventDefault()} @click=${() => endTurn(word)}><code>${word}</code> ${boxName(rules, box)}</button>`;
    return html`<div class="box-keys" role="group" aria-label=${t("paste.boxKeys")}>${Object.entries(boxWords).map(key)}</div>`;
  };
  /** @type {(fault: TextFault, rules: RulesSpec) => unknown} */
  const faultOf = ({ number, text, reason, mayLackPlayers, takenFor }, rules) => {
    const why = sentences(
      t("paste.line", { number }),
      explain(reason, rules),
      mayLackPlayers && t("paste.namePlayers"),
      takenFor && t("paste.takenFor", { name: playerName(takenFor) }),
    );
    if (number === unfinishedLine) return html`<p class="note">${why}</p>`;
    return html`<div class="problem"><p role="alert" data-testid="problem">${why} <code>${text}</code></p>
      ${button(t("paste.toLine"), () => selectLine(number), { kind: "small", testId: "to-line" })}</div>`;
  };
  const ways = (/** @type {GameText} */ { replay, position, rules }) => {
    if (!replay) {
      const route = `analyse?${specToQuery(rules)}&${new URLSearchParams(position ?? {})}`;
      return html`<p class="note">${t("paste.unfinished")}</p>
        <div class="buttons">${linkButton(t("paste.analyse"), route, { testId: "analyse-position" })}</div>`;
    }
    const review = withGame((game) => go(`l/${game.replay}`));
    const count = withGame((game) => openCounting(requestFor(draft.text, draft.rules), game));
    return html`<div class="buttons even">
      ${button(t("paste.review"), review, { kind: "primary", testId: "review" })}
      ${draft.text === EXAMPLE ? nothing : button(t("paste.count"), count, { testId: "count-game" })}
    </div>`;
  };
  const outcome = (/** @type {GameText} */ game) =>
    game.fault
      ? faultOf(game.fault, game.rules)
      : html`${game.replay ? nothing : lastTurn(game)} ${game.seats.length ? totals(game) : nothing}
        ${assumptions(game, rewrite)} ${game.seats.length ? ways(game) : nothing}`;
  const textButton = () => {
    const { replaced } = draft;
    if (replaced)
      return button(t("paste.putBack"), () => change({ text: replaced }), { kind: "small", testId: "put-back" });
    return draft.text
      ? button(t("paste.clear"), () => rewrite(""), { kind: "small", testId: "clear-text" })
      : button(t("paste.example"), () => rewrite(EXAMPLE), { kind: "small", testId: "example" });
  };

  read();
  return {
    title: () => t("paste"),
    layout: () => "reading split",
    draw: () => html`<section class="card pasting">
        <p>${t("paste.about")}</p>
        ${annotatedTurn()}
        <div class="field">
          <div class="text-head"><label for="game-text">${t("paste.text")}</label>${textButton()}</div>
          <textarea id="game-text" data-testid="game-text" rows="6" autocomplete="off" autocapitalize="off" autocorrect="off"
            spellcheck="false" placeholder=${"Mei 13466 66 126 666 61 4k\nBob 23456 ls\n…"} .value=${live(draft.text)} @input=${onInput}
            @blur=${() => unfinishedLine && change({})}></textarea>
        </div>
        ${reading.value ? boxKeys(reading.value) : nothing}
        <div class="typed-game" aria-busy=${reading.pending}>${reading.draw(outcome, draft.rules)}</div>
      </section>
      <section class="card pasting">
        ${reading.value?.namesRules ? nothing : picker.draw(draft.rules, (rules) => change({ rules }))}
        ${moreHelp()}
      </section>`,
  };
}

/** @param {number} number from 1 */
function selectLine(number) {
  const { value } = field();
  const lines = value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  field().focus();
  field().setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  field().scrollTop = (field().scrollHeight * (number - 0.5)) / lines.length - field().clientHeight / 2;
}
