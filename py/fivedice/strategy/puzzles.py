"""Practice positions: where they come from, and when each one comes back."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import get_args

from fivedice import protocol
from fivedice.fields import Fields, bad_field, dump_json
from fivedice.game import Game
from fivedice.game.players import UNNAMED
from fivedice.protocol.habits import Theme
from fivedice.rules.dice import as_text, parse_dice
from fivedice.rules.sheet import read_sheet
from fivedice.rules.spec import read_rules, rules_data
from fivedice.strategy.advisor import Move, Position, checked_position
from fivedice.strategy.coach import Advice
from fivedice.strategy.drills import CLOSE_ENOUGH
from fivedice.strategy.habits import THEME_OF, habit_of
from fivedice.strategy.review import Decision, Review, review
from fivedice.strategy.turn_analysis import PlayedMove, played_turns
from fivedice.table import Table

THEMES: tuple[Theme, ...] = get_args(Theme)
_OLDER: dict[protocol.OlderKind, Theme] = {"keep": "sets", "box": "boxes", "sacrifice": "zeros", "bonus": "upper_bonus"}
_KINDS: tuple[Theme | protocol.OlderKind, ...] = (*THEMES, *_OLDER)
CLEARLY_WRONG = 2.0
WAITS = (1, 3, 7)
"""Days until a puzzle returns after 0, 1 and 2 right answers in a row. A third solves it."""
_FROM_ONE_GAME = 3


@dataclass(frozen=True)
class Puzzle:
    position: Position
    kind: Theme | protocol.OlderKind
    own: bool
    """From the player's own game, not generated."""
    due: str | None
    """None once solved."""
    tries: int = 0
    right: int = 0
    run: int = 0
    """Right answers in a row."""
    rules_name: str = ""
    game: str | None = None
    """The id of the game that it is from. Puzzles that release 1.0.0 stored have none."""
    dismissed: bool = False
    person: str = UNNAMED
    """The key of the one whose puzzle it is."""
    answered_at: int = 0
    drilled_on: str | None = None
    """The local date of the last answer, if that was one of the day's drills."""

    @property
    def key(self) -> str:
        """What it is stored under. Two people may have made the same mistake."""
        return f"{self.person}/{self.id}"

    @property
    def progress(self) -> tuple[bool, int, int, str]:
        """Of two copies, the one with more stands."""
        return self.dismissed, self.tries, self.right, dump_json(self.to_data())

    @property
    def id(self) -> str:
        return puzzle_id(self.position)

    def answered(self, today: str, *, right: bool, now: int, is_drill: bool = False) -> Puzzle:
        run = self.run + 1 if right else 0
        # A generated puzzle that never fooled the player has nothing to teach.
        solved = run >= len(WAITS) or (right and not self.own and not self.tries)
        due = None if solved else (date.fromisoformat(today) + timedelta(days=WAITS[run])).isoformat()
        counted = replace(self, tries=self.tries + 1, right=self.right + right, run=run)
        return replace(counted, due=due, answered_at=now, drilled_on=today if is_drill else None)

    def to_data(self) -> protocol.Puzzle:
        sheet = self.position.sheet
        data: protocol.Puzzle = {
            "id": self.id,
            "rules": rules_data(sheet.rules, self.rules_name),
            "filled": sheet.filled,
            "dice": as_text(self.position.dice),
            "rerolls": self.position.rerolls,
            "kind": self.kind,
            "own": self.own,
            "due": self.due,
            "tries": self.tries,
            "right": self.right,
            "run": self.run,
            "person": self.person,
        }
        if self.game:
            data["game"] = self.game
        if self.dismissed:
            data["dismissed"] = True
        if self.answered_at:
            data["answeredAt"] = self.answered_at
        if self.drilled_on:
            data["drilledOn"] = self.drilled_on
        return data


def read_puzzle(fields: Fields) -> Puzzle:
    rules, rules_name = read_rules(fields.child("rules"))
    sheet = read_sheet(rules, fields.need("filled", dict))
    position = checked_position(sheet, parse_dice(fields.need("dice", str)), fields.need("rerolls", int))
    tries, right, run = (fields.need(name, int) for name in ("tries", "right", "run"))
    kind = fields.need("kind", str)
    if kind not in _KINDS or not 0 <= run <= right <= tries:
        raise bad_field("puzzle")
    due = fields.day("due") if fields.get("due", str) else None
    origin = rules_name, fields.get("game", str), fields.flag("dismissed"), fields.get("person", str) or UNNAMED
    answered_at = fields.time("answeredAt") if "answeredAt" in fields.data else 0
    drilled_on = fields.day("drilledOn") if fields.get("drilledOn", str) else None
    return Puzzle(position, kind, fields.flag("own"), due, tries, right, run, *origin, answered_at, drilled_on)


def theme_of_kind(kind: object) -> Theme | None:
    """Of a stored puzzle."""
    return _OLDER[kind] if kind in tuple(_OLDER) else kind if kind in THEMES else None


def is_right(advice: Advice, answer: Move) -> bool:
    return advice.cost(answer) <= CLOSE_ENOUGH


def learners(game: Game) -> list[int]:
    """The seats that can give puzzles: those of the people who played a whole sheet on this device."""
    return [seat for seat in game.people if seat not in game.elsewhere and seat not in game.cut_short]


def blunders(reviewed: Review, seat: int) -> list[Decision]:
    """The seat's moves that gave up enough points for a puzzle, most first, whatever they did for the win."""
    costly = (d for d in reviewed.decisions if d.seat == seat and d.cost >= 100 * CLEARLY_WRONG and not d.by_stand_in)
    return sorted(costly, key=lambda decision: -decision.cost)


def from_mistakes(table: Table, reviewed: Review, seat: int, today: str, rules_name: str = "") -> list[Puzzle]:
    """A puzzle has no rivals and is judged by points, so its answer must have been right for the win too."""
    fit = [decision for decision in blunders(reviewed, seat) if decision.mistake and decision.points_suit_win]
    habits = {each.position: habit_of(table, each.position, each.made.choice) for each in fit[:_FROM_ONE_GAME]}
    return [Puzzle(at, THEME_OF[habit], own=True, due=today, rules_name=rules_name) for at, habit in habits.items()]


def erring_seats(game: Game, reviewed: Review) -> dict[str, int]:
    """By the id of its puzzle, whose each move was that gave up points."""
    seats = learners(game)
    costly = (each for each in reversed(reviewed.decisions) if each.cost and each.seat in seats)
    return {puzzle_id(each.position): each.seat for each in costly}


def seat_that_erred(table: Table, game: Game, puzzle: Puzzle) -> int | None:
    """Whose mistake the puzzle is in the finished game that it came from; None if it has been corrected since."""
    # Its turn was analysed for the win when the puzzle was made, and that is too slow to do again.
    return erring_seats(game, review(table, game, analyses={})).get(puzzle.id)


def puzzle_id(position: Position) -> str:
    sheet = position.sheet
    situation = (sheet.rules.fingerprint, sorted(sheet.entries), sorted(position.dice), position.rerolls)
    return hashlib.sha256(repr(situation).encode()).hexdigest()[:16]


def move_at(game: Game, turn: int, rerolls: int) -> PlayedMove | None:
    moves = played_turns(game)[turn].moves if turn in range(len(game.turns)) else ()
    return next((move for move in moves if move.position.rerolls == rerolls), None)
