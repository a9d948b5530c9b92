"""Practice positions: where they come from, and when each one comes back."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import get_args

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field, dump_json
from fivedice.game import Game, new_game, roll, score
from fivedice.game.players import UNNAMED
from fivedice.rules import RuleSet
from fivedice.rules.dice import as_text, parse_dice
from fivedice.rules.sheet import read_sheet
from fivedice.rules.spec import read_rules, rules_data
from fivedice.strategy.advisor import Choice, Move, Position, checked_position, expected_plan, leftmost, rank
from fivedice.strategy.bots import sensible
from fivedice.strategy.coach import Advice
from fivedice.strategy.hands import keeps_pace
from fivedice.strategy.review import Decision, Review, review
from fivedice.table import Table

KINDS: tuple[protocol.PuzzleKind, ...] = get_args(protocol.PuzzleKind)
CLOSE_ENOUGH = 0.1
"""An answer that costs no more than this many points is right."""
CLEARLY_WRONG = 2.0
WAITS = (1, 3, 7)
"""Days until a puzzle returns after 0, 1 and 2 right answers in a row. A third solves it."""
_FROM_ONE_GAME = 3
_GAMES_SEARCHED = 4
_GAMES_AT_MOST = 40


@dataclass(frozen=True)
class Puzzle:
    position: Position
    kind: protocol.PuzzleKind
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
        sheet = self.position.sheet
        situation = (sheet.rules.fingerprint, sorted(sheet.entries), sorted(self.position.dice), self.position.rerolls)
        return hashlib.sha256(repr(situation).encode()).hexdigest()[:16]

    def answered(self, today: str, *, right: bool) -> Puzzle:
        run = self.run + 1 if right else 0
        # A generated puzzle that never fooled the player has nothing to teach.
        solved = run >= len(WAITS) or (right and not self.own and not self.tries)
        due = None if solved else (date.fromisoformat(today) + timedelta(days=WAITS[run])).isoformat()
        return replace(self, due=due, tries=self.tries + 1, right=self.right + right, run=run)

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
        return data


def read_puzzle(fields: Fields) -> Puzzle:
    rules, rules_name = read_rules(fields.child("rules"))
    sheet = read_sheet(rules, fields.need("filled", dict))
    position = checked_position(sheet, parse_dice(fields.need("dice", str)), fields.need("rerolls", int))
    tries, right, run = (fields.need(name, int) for name in ("tries", "right", "run"))
    kind = fields.need("kind", str)
    if kind not in KINDS or not 0 <= run <= right <= tries:
        raise bad_field("puzzle")
    due = fields.day("due") if fields.get("due", str) else None
    origin = rules_name, fields.get("game", str), fields.flag("dismissed"), fields.get("person", str) or UNNAMED
    return Puzzle(position, kind, fields.flag("own"), due, tries, right, run, *origin)


def is_right(advice: Advice, answer: Move) -> bool:
    return advice.cost(answer) <= CLOSE_ENOUGH


def learners(game: Game) -> list[int]:
    """The seats that can give puzzles: those of the people who played a whole sheet on this device."""
    return [seat for seat in game.people if seat not in game.elsewhere and seat not in game.cut_short]


def blunders(reviewed: Review, seat: int) -> list[Decision]:
    """The seat's moves that gave up enough points for a puzzle, most first, whatever they did for the win."""
    costly = (d for d in reviewed.decisions if d.seat == seat and d.cost >= 100 * CLEARLY_WRONG and not d.by_stand_in)
    return sorted(costly, key=lambda decision: -decision.cost)


def from_mistakes(reviewed: Review, seat: int, today: str, rules_name: str = "") -> list[Puzzle]:
    """A puzzle has no rivals and is judged by points, so its answer must have been right for the win too."""
    fit = [decision for decision in blunders(reviewed, seat) if decision.mistake and decision.points_suit_win]
    return [puzzle_of(decision, today, rules_name) for decision in fit[:_FROM_ONE_GAME]]


def seat_that_erred(table: Table, game: Game, puzzle: Puzzle) -> int | None:
    """Whose mistake the puzzle is in the finished game that it came from; None if it has been corrected since."""
    # Its turn was analysed for the win when the puzzle was made, and that is too slow to do again.
    reviewed = review(table, game, analyses={})
    erred = (
        seat for seat in learners(game) for each in blunders(reviewed, seat) if puzzle_of(each, "").id == puzzle.id
    )
    return next(erred, None)


def puzzle_of(decision: Decision, today: str, rules_name: str = "") -> Puzzle:
    kind = kind_of(decision.position, decision.best_for_points or decision.best, decision.made)
    return Puzzle(decision.position, kind, own=True, due=today, rules_name=rules_name)


def kinds_under(rules: RuleSet) -> list[protocol.PuzzleKind]:
    """The kinds of decision that these rules ever ask for."""
    holds, boxes = rules.rolls > 1, rules.order == "free" and len(rules.boxes) > 1
    asked = {"keep": holds, "box": boxes, "sacrifice": boxes, "bonus": rules.upper_bonus and (holds or boxes)}
    return [kind for kind in KINDS if asked[kind]]


def generate(table: Table, seed: str, wanted: str, today: str, rules_name: str = "") -> Puzzle:
    """A position in which the tempting move is clearly wrong: of the `wanted` kind, if a short search finds one."""
    found: list[Puzzle] = []
    attempt = 0
    while not found or (attempt < _GAMES_SEARCHED and all(puzzle.kind != wanted for puzzle in found)):
        if attempt == _GAMES_AT_MOST:
            raise Refused("no_puzzles", "under these rules the tempting move is hardly ever wrong")
        traps = _traps(table, f"{seed}/{attempt}")
        found += (Puzzle(at, kind, own=False, due=today, rules_name=rules_name) for at, kind in traps)
        attempt += 1
    # The id is a hash, so the least one is as good as a draw.
    return min(found, key=lambda puzzle: (puzzle.kind != wanted, puzzle.id))


def tempting(table: Table, position: Position, moves: list[Move]) -> Move:
    """The natural move that does most for this turn's points alone."""
    appeal = expected_plan(table, position.sheet, foresight=0).values(position.dice, position.rerolls)
    return max(sensible(position, moves), key=lambda move: appeal[move.choice])


def _traps(table: Table, seed: str) -> Iterator[tuple[Position, protocol.PuzzleKind]]:
    """Play a game well, and note where temptation would have cost most."""
    game = roll(new_game(table.rules, [""], seed=seed))
    while game.dice:
        position = Position(game.sheet, game.dice, game.rolls_left)
        moves = rank(table, position)
        best, lure = moves[0], tempting(table, position, moves)
        if best.expected - lure.expected >= CLEARLY_WRONG:
            yield position, kind_of(position, best, lure)
        game = score(game, best.box) if best.box else roll(game, leftmost(game.dice, best.keep or ()))
        if not game.over and not game.dice:
            game = roll(game)


def kind_of(position: Position, best: Move, instead: Move) -> protocol.PuzzleKind:
    undecided = position.sheet.bonus_undecided
    if undecided and _builds_bonus(position, best.choice) and not _builds_bonus(position, instead.choice):
        return "bonus"
    if position.rerolls:
        return "keep"
    return "box" if position.offers[best.box or ""] else "sacrifice"


def _builds_bonus(position: Position, choice: Choice) -> bool:
    if isinstance(choice, str):
        return keeps_pace(position, choice)
    rules = position.sheet.rules
    return len(set(choice)) == 1 and rules.upper_index.get(choice[0]) in rules.available(position.sheet.mask)


def progress(puzzles: Iterable[Puzzle]) -> dict[protocol.PuzzleKind, protocol.KindProgress]:
    counts: dict[protocol.PuzzleKind, protocol.KindProgress] = {
        kind: {"puzzles": 0, "solved": 0, "tries": 0, "right": 0} for kind in KINDS
    }
    for puzzle in (puzzle for puzzle in puzzles if not puzzle.dismissed):
        count = counts[puzzle.kind]
        count["puzzles"] += 1
        count["solved"] += puzzle.due is None
        count["tries"] += puzzle.tries
        count["right"] += puzzle.right
    return counts
