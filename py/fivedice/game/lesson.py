"""The lesson: three scripted turns, under the rules that the player is about to use."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from fivedice.errors import Refused
from fivedice.game.events import Rolled
from fivedice.game.moves import apply, score
from fivedice.game.setup import new_game
from fivedice.game.state import Game
from fivedice.rules import PACE_DICE, RuleSet
from fivedice.rules.boxes import Groups
from fivedice.rules.dice import parse_dice

TURNS = 3


@dataclass(frozen=True)
class Step:
    """The table, what the lesson says there, and the one move that leads on. The last step has none."""

    game: Game
    turn: int
    say: str
    hold: tuple[int, ...] | None = None
    """The dice to hold for a roll."""
    box: str | None = None


def lesson(rules: RuleSet) -> list[Step] | None:
    """None for a sheet on which the script would teach something false, such as one with no full house."""
    with suppress(Refused, LookupError):
        steps = list(_script(new_game(rules, [""])))
        game = steps[-1].game
        if all(game.sheet.filled.values()) and game.sheet.bonus == rules.upper_bonus and not game.over:
            return steps
    return None


def _script(game: Game) -> Iterator[Step]:
    rules = game.rules
    upper = {box.face: box.id for box in rules.boxes if box.face}
    groups = {(box.pattern.first, box.pattern.second): box.id for box in rules.boxes if isinstance(box.pattern, Groups)}

    def turn(number: int, rolls: list[tuple[str, tuple[int, ...], str]], say: str, box: str) -> Iterator[Step]:
        nonlocal game
        for prompt, held, faces in rolls:
            yield Step(game, number, prompt, hold=held)
            game = apply(game, Rolled(0, parse_dice(faces), held))
        yield Step(game, number, say, box=box)
        game = score(game, box)

    fours = [("welcome", (), "41462"), ("hold", (0, 2), "44452"), ("holdMore", (0, 1, 2), "44416")]
    yield from turn(1, fours, "write", upper[4])
    yield from turn(2, [("hands", (), "25521"), ("pairs", (0, 1, 2, 3), "25525")], "house", groups[3, 2])
    if rules.upper_bonus:
        # No three turns can earn the bonus, so the lesson plays the other upper boxes itself.
        for face in (1, 2, 3, 5):
            game = score(apply(game, Rolled(0, (face,) * PACE_DICE + (4, 6))), upper[face])
        yield from turn(3, [("later", (), "63612"), ("sixes", (0, 2), "66641")], "bonus", upper[6])
    else:
        last = [("noBonus", (), "66366"), ("fourAlike", (0, 1, 3, 4), "66666")]
        yield from turn(3, last, "fiveAlike", rules.five_alike_box)
    yield Step(game, TURNS, "done")
