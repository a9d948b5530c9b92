// The story that a review opens on: what went well, luck against skill, and the three moves that mattered.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { moveInWords, moveLabel } from "../../ui/advice.js";
import { withValue } from "../../ui/controls.js";
import { smallDice } from "../../ui/dice.js";
import { decimal, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { playerName, seatTag } from "../../ui/players.js";
import { costBadges } from "./move-card.js";
import { accuracyInWords, cutShortNote, scoreSteps } from "./verdict.js";

/** @import { Walkthrough } from "./walkthrough.js" */

/** @param {string} kind of link */
const isInUse = (kind) => Boolean(document.querySelector(`.${kind}:is(:hover, :active, :focus)`));

/**
 * @param {Walkthrough} walkthrough which knows whose story it is, and shows the moves that it leads to
 * @param {GameView} view
 */
export function storyCard(walkthrough, { rules, players }) {
  /** @type {{seat: number, story: Story} | undefined} */
  let shown;

  /** What is under a finger or has the focus stays the same move, though its verdict may arrive. */
  const steadyStory = () => {
    const { player, review } = walkthrough;
    const story = /** @type {Story} */ (player.story);
    if (shown?.seat !== player.seat) return story;
    const { highlight, moves } = shown.story;
    const praised = highlight && review.moves[highlight.move];
    const isDisproved = praised?.kind === "decision" && praised.verdict === "mistake";
    const stays = isInUse("highlight") && highlight?.move !== story.highlight?.move && !isDisproved;
    return {
      ...story,
      highlight: stays ? highlight : story.highlight,
      moves: isInUse("story-move") ? moves : story.moves,
    };
  };
  /** @type {(kind: string, move: number, content: unknown) => unknown} */
  const link = (kind, move, content) =>
    html`<button type="button" class="story-link ${kind}" data-testid=${kind} data-move=${move}
      @click=${() => walkthrough.showFromStory(move)}><span class="story-words">${content}</span>${icon("next")}</button>`;

  return () => {
    const { player, review } = walkthrough;
    shown = { seat: player.seat, story: steadyStory() };
    const { highlight, moves } = shown.story;
    return html`<section class="card story" data-testid="story" aria-label=${t("story")}>
      <div class="story-head">${whose(walkthrough, players[player.seat].helped)}${accuracyInWords(player)}</div>
      ${highlight ? link("highlight", highlight.move, praise(highlight, review.moves[highlight.move], rules)) : nothing}
      ${
        player.cutShort
          ? cutShortNote(player)
          : html`<div><h2>${t("story.luckAndSkill")}</h2>${scoreSteps(player)}
        ${player.notes.length ? html`<p class="note">${t("story.unknown")}</p>` : nothing}</div>`
      }
      ${
        moves.length
          ? html`<div><h2>${t("story.moves")}</h2>
        <ol class="rows">${moves.map((move) => html`<li>${link("story-move", move, brief(review.moves[move], rules))}</li>`)}</ol></div>`
          : nothing
      }
    </section>`;
  };
}

/**
 * The list of players lies unseen over the name, which has its face and marks.
 * @param {Walkthrough} walkthrough
 * @param {boolean | undefined} helped
 */
function whose(walkthrough, helped) {
  const { player, review } = walkthrough;
  const name = seatTag({ ...player, helped });
  if (review.players.length < 2) return html`<div class="story-whose">${name}</div>`;
  return html`<div class="story-whose several">${name}${icon("next")}
    <select data-testid="review-player" aria-label=${t("review.whose")} @change=${withValue((seat) => walkthrough.showPlayer(Number(seat)))}>
      ${review.players.map((each) => html`<option value=${each.seat} .selected=${live(each === player)}>${playerName(each)}</option>`)}
    </select></div>`;
}

/**
 * @param {StoryHighlight} highlight
 * @param {ReviewedMove} move
 * @param {Rules} rules
 */
function praise({ praise, figures, showsDice }, move, rules) {
  const decision = move.kind === "decision" ? move : undefined;
  const other = decision?.choices[1]?.move;
  const blanks = {
    ...figures,
    move: moveInWords(move.made, rules),
    other: other && moveInWords(other, rules),
    gain: decimal(decision?.shownGain ?? 0),
    cost: decimal(decision?.shownCost ?? 0),
  };
  return html`<b>${icon("medal")}${t(`story.${praise}`, blanks)}</b>
    ${decision && showsDice ? smallDice(decision.position.dice) : nothing}
    <span>${t(`story.${praise}.how`, blanks)}</span>`;
}

/**
 * @param {ReviewedMove} move
 * @param {Rules} rules
 */
function brief(move, rules) {
  const round = html`<b>${t("review.where", move)}</b>`;
  if (move.kind === "written") return html`<span>${round}</span><small>${moveInWords(move.made, rules)}</small>`;
  const [, other] = move.choices;
  return html`<span>${round}${smallDice(move.position.dice)}${costBadges(move, { brief: true })}</span>
    <small><span>${moveLabel(move.made, rules)}</span>${other ? otherMove(other, move.verdict, rules) : nothing}</small>`;
}

/**
 * @param {ShownChoice} choice
 * @param {MoveVerdict} verdict on the move that was made instead
 * @param {Rules} rules
 */
function otherMove({ move }, verdict, rules) {
  if (verdict !== "mistake") return html`<span>${t("story.not")} ${moveLabel(move, rules)}</span>`;
  return html`<span class="better"><span role="img" aria-label=${t("review.better")}>★</span> ${moveLabel(move, rules)}</span>`;
}
