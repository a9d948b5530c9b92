"""Games for tests: played at random from a seed, or set up move by move. Runs inside Pyodide too."""

import json
import random
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pytest

import fivedice
from fivedice import Entered, Rolled, Written, api, apply, new_game, parse_dice, protocol, roll, score
from fivedice.rules.presets import switch_values
from sitebuild.pyodide.rehearsal import packed_history

FIXTURES = Path(__file__).parent.parent / "fixtures"
EVERY_RULE_SET = [
    fivedice.ruleset(preset.id, **dict(zip(dict(preset.switches), values, strict=True)))
    for preset in fivedice.PRESETS.values()
    for values in product(*(switch_values(preset.id, switch) for switch, _ in preset.switches))
]


def lucky_dice(chance: random.Random) -> tuple:
    """Five alike comes up often, so that jokers and extra bonuses get their share of testing."""
    return (chance.randint(1, 6),) * 5 if chance.random() < 0.3 else tuple(chance.randint(1, 6) for _ in range(5))


def random_move(game, chance: random.Random):
    if game.dice and (not game.rolls_left or chance.random() < 0.4):
        return score(game, chance.choice(sorted(game.offers)))
    if game.real_dice and not game.dice and chance.random() < 0.7:
        dice = lucky_dice(chance)
        box, points = chance.choice(sorted(game.sheet.offers(dice, first_roll=game.first_roll).items()))
        if chance.random() < 0.5:
            return apply(game, Entered(game.seat, box, dice))
        return apply(game, Written(game.seat, box, points, five_alike=len(set(dice)) == 1))
    held = tuple(sorted(chance.sample(range(5), chance.randint(0, 4)))) if game.dice else ()
    if game.seed:
        return roll(game, held)
    faces = tuple(game.dice[die] if die in held else face for die, face in enumerate(lucky_dice(chance)))
    return apply(game, Rolled(game.seat, faces, held))


def played(rules="bga", players=("Mei",), luck=0, moves=10_000, **options):
    """A game after so many random `moves`; by default, finished."""
    game = new_game(fivedice.ruleset(rules) if isinstance(rules, str) else rules, players, **options)
    chance = random.Random(luck)
    for _ in range(moves):
        if game.over:
            break
        game = random_move(game, chance)
    return game


def rolled(game, dice: str, held=()):
    return apply(game, Rolled(game.seat, parse_dice(dice), tuple(held)))


def with_turns(game, *turns: str):
    """Each turn is one roll and its box, as "12333 threes"."""
    for turn in turns:
        dice, box = turn.split()
        game = score(rolled(game, dice), box)
    return game


def ask_history(op: str, summaries, noted=(), people=None, **request):
    """As the page asks, with the summaries packed."""
    history, rows = packed_history(sorted(summaries, key=lambda game: game["updated"]), noted, people)
    return ask(op, rows, history=history, **request)


def statistics(summaries, **request):
    return ask_history("statistics", summaries, **{"meetings": {}, **request})


def read_filled(text: str) -> dict[str, int]:
    return {box: int(points) for box, points in (entry.split("=") for entry in text.split())}


@contextmanager
def refused(code: str, says: str = ""):
    with pytest.raises(fivedice.Refused) as caught:
        yield caught
    assert caught.value.code == code
    assert says in str(caught.value)


def answer(request: str, attachment: bytes | None = None) -> dict:
    """The engine's reply, read as strictly as a browser would. A fault of the engine's own fails the test."""
    reply = json.loads(api.handle(request, attachment), parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))
    assert "failed" not in reply, reply["failed"]
    return reply


def ask(op: str, attachment: bytes | None = None, **request):
    """What the page would get; a refusal is raised again."""
    reply = answer(json.dumps({"op": op, "now": 1000, "people": {}, "person": "seat:1", **request}), attachment)
    if "refused" in reply:
        raise fivedice.Refused(reply["refused"]["code"], reply["refused"]["message"], **reply["refused"]["params"])
    return reply["ok"]


def analysed_turns(record: str) -> dict:
    """Every turn that a review of the game waits for."""
    if ask("analyses_key", record=record) is None:
        return {}
    turns = range(len(fivedice.Record.from_json(record).game.turns))
    return {turn: ask("analyse_turn", record=record, turn=turn) for turn in turns}


def ask_review(record: str, **request):
    """With all the turns analysed, unless some are given as `analyses`."""
    analyses = request.pop("analyses") if "analyses" in request else analysed_turns(record)
    return ask("review", record=record, analyses=analyses, **request)


def csv_request(summaries, **request) -> dict:
    """As the page makes it, of a whole file."""
    rule_sets = list({json.dumps(each["rules"]): each["rules"] for each in summaries}.values())
    games = [{"offset": 0, **each, "ruleSet": rule_sets.index(each["rules"])} for each in summaries]
    games = [{key: each[key] for key in each.keys() & protocol.CsvGame.__annotations__} for each in games]
    return {"games": games, "ruleSets": rule_sets, "isFirst": True, **request}


def ask_csv(summaries, **request) -> str:
    return ask("export_csv", **csv_request(summaries, **request))


def load_distinct_chaser() -> None:
    """Hands the engine a stored table, so that a test needn't solve one."""
    table = (FIXTURES.parent / "solver/fixtures/chaser-distinct.table").read_bytes()
    ask("load_table", table, rules={"id": "chaser", "switches": {"groups": "distinct"}})
