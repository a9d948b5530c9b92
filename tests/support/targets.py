"""The chances against a finished rival, beside the exact ones.

`python -m support.targets` writes fixtures/targets-fresh.jsonl anew, which takes some minutes.
"""

import json
import random
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from fivedice import PRESETS
from fivedice.rules.sheet import Sheet, read_sheet
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.race import race
from solver.solved import table_of
from support.bots import played_by
from support.games import FIXTURES
from support.plain_chase import PlainChase


class Errors(NamedTuple):
    """In one position, in percentage points."""

    chance: float
    """Of the position's chance, which is its best move's."""
    moves: list[float]


def positions(name: str) -> list[dict]:
    """Each has the rival's sheet, or only its total."""
    found = [json.loads(line) for line in (FIXTURES / f"{name}.jsonl").read_text().splitlines()]
    return [each if "total" in each else each | {"total": sheet_in(each, "rival").total} for each in found]


def sheet_in(position: dict, whose: str = "filled") -> Sheet:
    return read_sheet(PRESETS[position["rules"]], position[whose])


def chances_in(position: dict) -> dict[str, float]:
    """Named as the fixtures name them."""
    sheet = sheet_in(position)
    rival = Sheet(sheet.rules, extra=position["total"], mask=sheet.rules.full_mask)
    values = race(table_of(sheet.rules), sheet, Contest((rival,))).plan.values(position["dice"], position["rerolls"])
    return {move if isinstance(move, str) else "keep " + "".join(map(str, move)): each for move, each in values.items()}


def errors_in(position: dict) -> Errors:
    exact, ours = position["chances"], chances_in(position)
    assert set(ours) == set(exact)
    moves = [100 * abs(ours[move] - exact[move]) for move in exact]
    return Errors(100 * abs(max(ours.values()) - max(exact.values())), moves)


def fresh_positions() -> Iterator[dict]:
    """A sheet for each preset and six to nine open boxes, with an easy target, an even one and a long shot."""
    luck = random.Random(26)
    for left, (name, rules) in product(range(6, 10), PRESETS.items()):
        game = played_by(table_of(rules), [luck.choice(["good", "perfect"])], luck.randrange(1000, 10**6))
        sheet = read_sheet(rules, game.turns[-left].before.filled)
        plain = PlainChase(rules, needs=int(table_of(rules).value(sheet.state)) + 100)
        for least, most in ((0.7, 0.95), (0.3, 0.7), (0.03, 0.3)):
            total = sheet.total - 2 + int((plain.curve(*sheet.state) > luck.uniform(least, most)).sum())
            dice, rerolls = sorted(luck.choices(range(1, 7), k=5)), luck.randrange(rules.rolls)
            chances = {move: round(each, 5) for move, each in plain.chances(sheet, dice, rerolls, total).items()}
            position = {"rules": name, "filled": dict(sheet.filled), "total": total, "dice": dice, "rerolls": rerolls}
            yield position | {"chances": chances}


if __name__ == "__main__":
    with (FIXTURES / "targets-fresh.jsonl").open("w") as file:
        for each in fresh_positions():
            print(json.dumps(each), file=file, flush=True)
