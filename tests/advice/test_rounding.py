"""Figures add up as the page writes them."""

import json
import random
from decimal import Decimal

import pytest

from fivedice import Record, new_game, ruleset
from fivedice.rules.spec import rules_data
from fivedice.strategy.advisor import Position
from fivedice.strategy.bots import play_out
from fivedice.strategy.coach import Advice
from fivedice.views.advice import advice_view
from fivedice.views.rounding import chance_gap, read_alike, shown_shares
from sitebuild.paths import ROOT
from sitebuild.shell import run
from solver.solved import table_of
from support.games import ask, played
from support.short_games import SHORT


def written(chances: list[float], places: int) -> list[str]:
    """By the page's own code."""
    module = (ROOT / "js/ui/i18n.js").as_uri()
    write = f"({{ percent }}) => console.log(...{json.dumps(chances)}.map((chance) => percent(chance, {places})))"
    script = f"import('{module}').then({write})"
    return run("node", "-e", script).split()


def counted(text: str) -> Decimal:
    return Decimal({"<": 0, ">": 100}.get(text[0], text[:-1]))


def test_a_meter_adds_up_to_100_and_calls_only_a_certainty_one():
    luck = random.Random(1)
    weights = [[luck.random() ** luck.choice([1, 9]) for _ in range(luck.randint(2, 8))] for _ in range(300)]
    weights += [[1, 1, 1], [1] * 8, [0, 1], [0, 1, 2], [986, 7, 7], [996, 4], [993, 7], [1, 1e-6, 0]]
    meters = [[weight / sum(row) for weight in row] for row in weights]
    texts = iter(written([shown for meter in meters for shown in shown_shares(meter)], 0))
    for meter in meters:
        figures = [next(texts) for _ in meter]
        assert sum(map(counted, figures)) == 100
        for chance, figure in zip(meter, figures, strict=True):
            assert abs(float(counted(figure)) - 100 * chance) < 1
            assert (figure in ("0%", "100%")) == (min(chance, 1 - chance) <= 1e-9)


def test_the_meter_of_a_game_is_rounded_so():
    ask("load_table", table_of(SHORT).to_bytes(), rules=rules_data(SHORT))
    meter = ask("chances", record=Record(played(SHORT, [*"ABC"], moves=0)).to_json())
    assert meter["shown"] == shown_shares(meter["chances"])


def test_a_gap_in_chance_is_the_difference_of_the_two_as_they_are_written():
    luck = random.Random(2)
    awkward = [0, 0.0004, 0.0007, 0.001, 0.0625, 0.1225, 0.3125, 0.999, 0.9993, 0.9996, 1]
    pairs = [sorted(luck.sample([*awkward, *(luck.random() for _ in range(9))], 2)) for _ in range(400)]
    texts = iter(written([each for pair in pairs for each in (*pair, chance_gap(*pair))], 1))
    for pair in pairs:
        worse, better, gap = next(texts), next(texts), next(texts)
        assert counted(gap) == counted(better) - counted(worse)
        assert gap != "0.0%"
        assert read_alike(*pair, exact=True) == (worse == better)


@pytest.mark.parametrize("in_full", [False, True])
def test_a_cost_in_points_is_the_difference_of_the_two_totals_shown(in_full):
    table = table_of(ruleset("bga"))
    for turn in play_out(table, new_game(table.rules, ["A"], seed="s"), "good").turns:
        advice = Advice(table, Position(turn.before, turn.rolls[0].faces, 2))
        view = advice_view(advice, advice.moves[1], in_full=in_full)
        best, step = Decimal(str(view["moves"][0]["expected"])), 10 ** -view["places"]
        for shown, move in zip(view["moves"], advice.moves, strict=False):
            assert best - Decimal(str(shown["expected"])) == Decimal(str(shown["cost"]))
            assert shown["expected"] == pytest.approx(move.expected, abs=1.5 * step)
            assert bool(shown["cost"]) == bool(advice.cost(move))
        assert in_full or view["own"]["shownCost"] == view["moves"][1]["cost"]
