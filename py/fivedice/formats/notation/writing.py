"""A game as text. Only letters, digits and spaces carry meaning in a turn, so no chat changes one."""

from collections.abc import Collection, Iterator

from fivedice.formats.notation.heading import player_line
from fivedice.formats.notation.rolls import spell_rolls
from fivedice.formats.notation.steps import CHANGES
from fivedice.formats.notation.words import BoxWords, rules_word
from fivedice.game import Game, apply
from fivedice.game.events import Change, Ending, Entered, Left, Written
from fivedice.game.turns import Turn
from fivedice.rules.dice import as_text


def write_game(game: Game, rules_name: str = "", helped: Collection[int] = ()) -> str:
    words = BoxWords(game.rules, {})
    players = [player_line(game, seat, words, helped=seat in helped) for seat in range(len(game.players))]
    return "\n".join([f"Rules: {rules_word(game.rules, rules_name)}", *players, *_play(game, words)])


def _play(game: Game, words: BoxWords) -> Iterator[str]:
    """A turn is one line, even if others played in the middle of it. Rolls that were never scored are left out."""
    now, last_round = game.restarted(), 0
    rerolling = {turn.seat for turn in game.turns if len(turn.rolls) > 1}
    for event in game.events:
        after = apply(now, event)
        if isinstance(event, Change):
            stand_in = f" {event.computer}" if isinstance(event, Left) and event.computer else ""
            yield f"P{event.seat + 1} {CHANGES[type(event)][0]}{stand_in}"
        elif isinstance(event, Ending):
            if now.round > last_round and (len(game.players) > 1 or not last_round):
                yield ""
            last_round = now.round
            # Without the 0, a player who never rerolls would be read as one of whom only the final dice are known.
            stands = after.turns[-1].rolls and event.seat not in rerolling and game.rules.rolls > 1
            yield _label(now, event.seat) + ("0 " if stands else "") + spell_turn(after.turns[-1], words)
        now = after
    if game.rolls:
        yield _label(game, game.seat) + spell_rolls(game.rolls)


def _label(game: Game, seat: int) -> str:
    return "" if seat == game.due.seat else f"P{seat + 1} "


def spell_turn(turn: Turn, words: BoxWords) -> str:
    ending, word = turn.ending, words.short(turn.ending.box)
    if isinstance(ending, Written):
        plain = turn.before.after_points(ending.box, ending.points, five_alike=False)
        return f"{word} {ending.points}" + ("" if plain == turn.after else " joker")
    dice = f"? {as_text(ending.faces)}" if isinstance(ending, Entered) else spell_rolls(turn.rolls)
    return f"{dice} {turn.before.rules.box(ending.box).face or word}"
