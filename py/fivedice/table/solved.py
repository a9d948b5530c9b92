"""A solved rule set: the points still to come from the start of any turn, under perfect play."""

from collections.abc import Callable, Sequence

from fivedice.rules import RuleSet
from fivedice.rules.sheet import State, check_order
from fivedice.table import file
from fivedice.table.layout import layout_of

_STATES_REMEMBERED = 16_384


class Table:
    def __init__(self, rules: RuleSet, par: float, cells: Sequence[float], unit: float = 1.0) -> None:
        """`cells` is the grid of `layout`, row by row, counted in `unit` points."""
        self.rules = rules
        self.par = par
        self._layout = layout_of(rules)
        self._cells = cells
        self._unit = unit
        self._looked_up: dict[tuple[int, int, bool], tuple[State, float]] = {}

    def row(self, mask: int, five_alike_paid: bool) -> Sequence[float]:
        """The points to come for each upper total up to the target, with the bonus only where it is not yet earned.

        What it gives for a total that the filled boxes can't add up to means nothing.
        """
        start = self._row_start(mask, five_alike_paid)
        cells, unit = self._cells, self._unit
        return [cells[start + column] * unit for column in self._layout.columns_of(mask)]

    def value(self, state: State) -> float:
        mask, upper, paid = state
        return self._cells[self._row_start(mask, paid) + self._layout.columns_of(mask)[upper]] * self._unit

    def plainest(self, state: State) -> State:
        """The one that stands for all the states that play as this one does."""
        mask, upper, paid = state
        upper = self._layout.uppers[self._layout.columns_of(mask)[upper]].total
        return State(mask, upper, paid and self.rules.remembers_five_alike)

    def look_up(self, mask: int, upper: int, five_alike_paid: bool) -> tuple[State, float]:
        """A state's `plainest` and its `value`, remembered for those who ask about many that are close together."""
        key = mask, upper, five_alike_paid
        if not (found := self._looked_up.get(key)):
            if len(self._looked_up) >= _STATES_REMEMBERED:
                self._looked_up.clear()
            state = State(*key)
            found = self._looked_up[key] = self.plainest(state), self.value(state)
        return found

    def under(self, rules: RuleSet) -> "Table":
        """The same values, for `rules` that score alike but have other names."""
        return self if rules == self.rules else Table(rules, self.par, self._cells, self._unit)

    def to_bytes(self, progress: Callable[[float], None] = lambda _share: None) -> bytes:
        """The table compressed, with every value but par rounded to 1/128 point or finer."""
        return file.pack(self.rules, self.par, self._cells, self._unit, progress)

    @classmethod
    def from_bytes(cls, rules: RuleSet, data: bytes) -> "Table":
        """Read what `to_bytes` wrote, or refuse it as `table_wrong` or `table_damaged`."""
        return cls(rules, *file.unpack(rules, data))

    def _row_start(self, mask: int, five_alike_paid: bool) -> int:
        check_order(self.rules, mask)
        return self._layout.row_of(mask, five_alike_paid) * self._layout.width
