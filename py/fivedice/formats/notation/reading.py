"""A text as a game: who sits where, and every line played in its turn."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import ceil

from fivedice.errors import Refused, shown
from fivedice.formats.notation.chat import Line, lines_of
from fivedice.formats.notation.heading import Heading, is_seats_turn
from fivedice.formats.notation.rolls import placed
from fivedice.formats.notation.steps import SEAT, Step, TypedChange, TypedTurn, read_step
from fivedice.formats.notation.words import BoxWords, Names
from fivedice.game import Game, apply, blank_game
from fivedice.game.events import Entered, Joined, Left, Rolled, Scored, Written
from fivedice.game.moves import turn_to
from fivedice.game.players import MAX_PAD_PLAYERS, Player
from fivedice.game.setup import with_handicaps
from fivedice.names import name_key
from fivedice.rules import RuleSet
from fivedice.rules.dice import DICE_COUNT, Dice

Guess = Callable[[Game, Dice], Dice]
"""Chooses the faces that the player to move held, from among those that show again after the reroll."""
Steps = list[tuple[Line, Step]]


class BadLine(Refused):
    def __init__(self, line: Line, cause: Refused, heading: Heading) -> None:
        super().__init__(cause.code, f"line {line.number}: {cause}", **cause.params)
        self.line, self.heading = line, heading
        self.taken_for: Game | None = None
        """If the line names none of several players: the game, whose due seat it was played for."""


@dataclass
class Reading:
    game: Game
    heading: Heading
    guessed: dict[int, int] = field(default_factory=dict)
    """For each turn with a hold that the text leaves open, the number of its line."""
    final_only: frozenset[int] = frozenset()
    """The seats that never reroll, whose dice are therefore taken for each turn's last."""
    passed_over: list[Line] = field(default_factory=list)


def read_game(text: str, rules: RuleSet, rules_name: str, guess: Guess, *, boxes: Names, rule_sets: Names) -> Reading:
    """`rules` count unless the text names others. The game may be unfinished."""
    heading = Heading(rules, rules_name)
    steps, passed_over = _read_lines(lines_of(text), heading, boxes, rule_sets)
    steps = _with_senders(steps, heading)
    with _naming(steps[0][0] if steps else Line(1, ""), heading):
        table = _table(heading, steps)
    reading = _Replay(table, heading, guess, _never_rerolling(table, steps)).of(steps)
    return replace(reading, passed_over=passed_over)


@contextmanager
def _naming(line: Line, heading: Heading) -> Iterator[None]:
    try:
        yield
    except Refused as fault:
        # A table that is still to be loaded is no fault of the text's.
        if fault.code.startswith("table_") and fault.code != "table_full":
            raise
        raise BadLine(line, fault, heading) from fault


def _read_lines(lines: list[Line], heading: Heading, boxes: Names, rule_sets: Names) -> tuple[Steps, list[Line]]:
    """Talk before and after the game is passed over. Between two turns, it may be a turn gone wrong."""
    steps: Steps = []
    talk: list[Line] = []
    doubt: BadLine | None = None
    words, names = BoxWords(heading.rules, boxes), set[str]()
    for line in lines:
        with _naming(line, heading):
            if not steps and not is_seats_turn(line.text, words) and heading.read(line.text, rule_sets):
                words = words if words.rules is heading.rules else BoxWords(heading.rules, boxes)
                names = {player.name for player in heading.players if player.name}
                continue
            try:
                step = read_step(line.text, words, names)
            except Refused:
                if not _is_talk(line.text, words):
                    raise
                talk.append(line)
                doubt = doubt or (BadLine(line, Refused("not_a_turn", "this is no turn"), heading) if steps else None)
                continue
        if doubt:
            raise doubt
        steps.append((line, step))
        names |= {step.who} - {""}
    return steps, talk


def _is_talk(text: str, words: BoxWords) -> bool:
    numerals = re.findall(r"[\d一二三四五六⚀-⚅]", text)
    begins_a_turn = text[0] in numerals and len(numerals) > 1
    is_a_box = any(len(before.split()) < 2 for before, _ in words.endings(text.rstrip("0123456789")))
    lengths = list(map(len, re.findall(r"\d+", text)))
    lists_totals = not any(words.endings(text)) and bool(lengths) and min(lengths) > 1 and max(lengths) < DICE_COUNT - 1
    return (len(numerals) < DICE_COUNT or lists_totals) and not begins_a_turn and not is_a_box


def _with_senders(steps: Steps, heading: Heading) -> Steps:
    """If several people sent a turn at a time and named nobody, each sent their own."""
    senders = {line.sender for line, _ in steps}
    if len(senders) < 2 or "" in senders or heading.players or any(step.who for _, step in steps):
        return steps
    return [(line, step._replace(who=line.sender)) for line, step in steps]


def _table(heading: Heading, steps: Steps) -> Game:
    players = heading.players or _players_of(steps, len(heading.rules.boxes))
    changes = [step for _, step in steps if isinstance(step, TypedChange)]
    has_computer = any(player.computer for player in players) or any(change.stand_in for change in changes)
    game = blank_game(heading.rules, players, real_dice=not has_computer)
    game = with_handicaps(game, map(heading.handicap_at, range(len(players))))
    return game.begun_by(max(1, len(players) - sum(change.kind is Joined for change in changes)))


def _players_of(steps: Steps, rounds: int) -> list[Player]:
    """Those of the first round, and any who are named more than once: a name that comes later and once is a slip."""
    labels = [step.who for _, step in steps]
    counts = Counter(map(name_key, labels))
    names: dict[str, str] = {}
    for index, (label, (_, step)) in enumerate(zip(labels, steps, strict=True)):
        joins = isinstance(step, TypedChange) and step.kind is Joined
        if label and (index == len(names) or counts[name_key(label)] > 1 or joins):
            names.setdefault(name_key(label), label)
    players = [Player("" if SEAT.fullmatch(name) else name) for name in names.values()]
    turns = sum(isinstance(step, TypedTurn) for _, step in steps)
    least = 1 if sum(map(bool, labels)) > 1 else min(ceil(turns / rounds), MAX_PAD_PLAYERS)
    return players + [Player()] * (max(least, 1) - len(players))


def _never_rerolling(table: Game, steps: Steps) -> frozenset[int]:
    """Nobody stands on the first roll all game. Whoever typed that has typed the final dice alone."""
    if not table.real_dice or table.rules.rolls == 1:
        return frozenset()
    seats: dict[int, list[TypedTurn]] = {}
    trial = _Replay(table, Heading(table.rules, ""), lambda _game, _common: (), frozenset())
    for line, step in steps:
        try:
            seat = trial.seat_of(step)
            trial.play(line, step._replace(points=None) if isinstance(step, TypedTurn) and step.rolls else step)
        except Refused:
            break
        if isinstance(step, TypedTurn) and step.rolls and not step.final_only:
            seats.setdefault(seat, []).append(step)
    return frozenset(
        seat
        for seat, turns in seats.items()
        if all(len(each.rolls) == 1 and each.rolls[0].keep is None for each in turns)
    )


class _Replay:
    def __init__(self, table: Game, heading: Heading, guess: Guess, final_only: frozenset[int]) -> None:
        self._game, self._heading, self._guess, self._final_only = table, heading, guess, final_only
        self._guessed: dict[int, int] = {}
        everyone = enumerate((*table.players, *table.expected))
        self._seats: Mapping[str, int] = {name_key(player.name): seat for seat, player in everyone if player.name}

    def of(self, steps: Steps) -> Reading:
        for index, (line, step) in enumerate(steps, 1):
            try:
                with _naming(line, self._heading):
                    if isinstance(step, TypedTurn) and not step.box and index < len(steps):
                        raise Refused("no_box", "the turn needs a box at its end")
                    self.play(line, step)
            except BadLine as fault:
                fault.taken_for = self._game if not step.who and len(self._game.players) > 1 else None
                raise
        return Reading(self._game, self._heading, self._guessed, self._final_only)

    def seat_of(self, step: Step) -> int:
        if not step.who:
            return self._game.due.seat
        numbered = SEAT.fullmatch(step.who)
        seat = int(numbered[1]) - 1 if numbered else self._seats.get(name_key(step.who))
        if seat is None or seat >= len(self._game.players) + len(self._game.expected):
            raise Refused("not_a_player", f"nobody in this game is called {step.who!r}", name=shown(step.who))
        return seat

    def play(self, line: Line, step: Step) -> None:
        seat = self.seat_of(step)
        if self._game.over:
            raise Refused("turn_too_many", "every sheet is full before this line")
        if isinstance(step, TypedChange):
            self._game = apply(self._game, Left(seat, step.stand_in) if step.kind is Left else step.kind(seat))
            return
        game = turn_to(self._game, seat)
        if step.box and not step.rolls:
            game = apply(game, Written(seat, step.box, step.points or 0, step.five_alike))
        elif step.box and len(step.rolls) == 1 and (step.final_only or seat in self._final_only):
            game = apply(game, Entered(seat, step.box, step.rolls[0].faces))
        else:
            game = self._rolled(game, line, step)
            game = apply(game, Scored(seat, step.box)) if step.box else game
        if step.box and step.points not in (None, paid := game.turns[-1].points):
            message = f"these dice pay {paid} in {step.box}, not {step.points}"
            raise Refused("other_points", message, box=step.box, paid=paid, points=step.points)
        self._game = game

    def _rolled(self, game: Game, line: Line, turn: TypedTurn) -> Game:
        if len(turn.rolls) > game.rules.rolls:
            raise Refused("too_many_rolls", f"a turn has at most {game.rules.rolls} rolls", most=game.rules.rolls)
        game = apply(game, Rolled(game.seat, turn.rolls[0].faces))
        for roll in turn.rolls[1:]:
            lying, keep = game.rolls[-1].faces, roll.keep
            if keep is None and (keep := tuple(sorted((Counter(lying) & Counter(roll.faces)).elements()))):
                keep = self._guess(game, keep)
                self._guessed[len(game.turns)] = line.number
            game = apply(game, placed(game.seat, lying, roll, keep))
        return game
