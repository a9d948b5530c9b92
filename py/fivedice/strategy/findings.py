"""What a review found of one player's habits, in the short form that a game's summary keeps."""

from contextlib import suppress
from math import isfinite
from typing import NamedTuple

from fivedice.errors import Refused
from fivedice.fields import Fields, dump_json, parse_json
from fivedice.protocol.habits import Habit
from fivedice.strategy.habits import THEME_OF, habit_of
from fivedice.strategy.review import Decision, Review
from fivedice.table import Table


class Lost(NamedTuple):
    """To one habit in one game. Points are in hundredths."""

    points: int
    worst: int
    """The cost of the mistake that shows it best, which is at this `turn` and `rerolls`; 0 if it is no fit drill."""
    turn: int
    rerolls: int


class Findings(NamedTuple):
    par: float
    lost: dict[Habit, Lost]

    def to_text(self) -> str:
        """Text, since the page reads thousands of summaries at a time, and looks at these in only a few."""
        return dump_json({"par": round(self.par, 2), "lost": self.lost})


def findings_of(table: Table, reviewed: Review, seat: int) -> Findings:
    """Its turns that gave up points must have been analysed."""
    mistakes: dict[Habit, list[Decision]] = {}
    for decision in reviewed.decisions:
        if decision.seat == seat and decision.cost and not decision.for_the_win:
            mistakes.setdefault(habit_of(table, decision.position, decision.made.choice), []).append(decision)
    return Findings(table.par, {habit: _lost(decisions) for habit, decisions in mistakes.items()})


def _lost(decisions: list[Decision]) -> Lost:
    # An example is shown without its rivals, so its answer should have been right for the win too.
    worst = max(decisions, key=lambda decision: (decision.points_suit_win, decision.cost))
    cost = worst.cost if worst.points_suit_win else 0
    return Lost(sum(decision.cost for decision in decisions), cost, worst.turn, worst.position.rerolls)


def excused_share(reviewed: Review, seat: int) -> int:
    """Of the seat's decisions, how many in a hundred gave up points rightly, for the win."""
    excused = [decision.for_the_win for decision in reviewed.decisions if decision.seat == seat]
    return round(100 * sum(excused) / len(excused))


def read_findings(text: object) -> Findings | None:
    """None if there are none or they are damaged; another review then makes them."""
    with suppress(Refused):
        fields = Fields(parse_json(text) if isinstance(text, str) else None)
        par, lost = fields.data.get("par"), fields.child("lost")
        numbers = {habit: lost.each(habit, int) for habit in THEME_OF if habit in lost.data}
        is_sound = all(len(each) == len(Lost._fields) and min(each) >= 0 for each in numbers.values())
        if is_sound and isinstance(par, int | float) and isfinite(par) and par > 0:
            return Findings(par, {habit: Lost(*each) for habit, each in numbers.items()})
    return None
