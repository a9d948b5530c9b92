"""Whose dice are whose, who moves first, and which seats a device plays."""

import pytest

from fivedice import Player, Record, new_game, roll, ruleset, score
from fivedice.game.seating import shares_dice
from fivedice.links import Replay, decode, encode
from support.games import ask, played, refused

BGA = ruleset("bga")
BOT = {"name": "", "computer": "good"}


def begin(*players, **options) -> dict:
    seats = [{"name": player} if isinstance(player, str) else player for player in players]
    return ask("new", rules={"id": "bga"}, players=seats, **options)


def game_of(saved: dict):
    return Record.from_json(saved["record"]).game


def keys(saved: dict) -> list[str]:
    return [player["key"] for player in saved["summary"]["players"]]


def first_rolls(game) -> list[list[tuple]]:
    """Each seat's, in every round."""
    while not game.over:
        game = roll(game)
        game = score(game, next(iter(game.offers)))
    return [[turn.dice for turn in game.turns if turn.seat == seat] for seat in range(len(game.players))]


def test_computers_roll_their_own_dice_and_the_person_keeps_the_seeds():
    game = game_of(begin(BOT, "Mei", BOT))
    one, mine, other = first_rolls(game)
    assert [mine] == first_rolls(new_game(BGA, ["Mei"], seed=game.seed))
    assert one != mine != other != one
    assert game.seed != game_of(begin(BOT, "Mei", BOT)).seed


@pytest.mark.parametrize("options", [{"sharedDice": True}, {"seed": "s"}])
def test_on_shared_dice_the_person_goes_first(options):
    saved = begin(BOT, "Mei", **options)
    mine, theirs = first_rolls(game_of(saved))
    assert (keys(saved), mine, shares_dice(game_of(saved))) == (["name:mei", "computer:good"], theirs, True)


@pytest.mark.parametrize(
    ("players", "options", "source"),
    [(["A"], {}, "seed"), (["A", "B"], {}, "entropy"), ([BOT], {}, "entropy"), (["A"], {"realDice": True}, "real")],
)
def test_a_game_says_where_its_dice_come_from(players, options, source):
    assert game_of(begin(*players, **options)).source.kind == source


def test_a_computers_own_dice_are_checked_like_the_persons():
    record = Record(played(players=[Player(computer="good"), "Mei"], seed="s", own_dice=True, moves=1)).to_json()
    assert '"1 roll 32331"' in record
    with refused("not_the_seeds_dice"):
        Record.from_json(record.replace("1 roll 32331", "1 roll 66666"))


def test_a_game_against_a_computer_that_went_first_becomes_a_challenge_and_a_replay():
    game = played(players=[Player(computer="good"), Player(number=1)], seed="s", own_dice=True)
    record = Record(game, helped=frozenset({1})).to_json()
    challenge = decode(ask("challenge_link", record=record, name="Mei"))
    assert (challenge.game.totals, challenge.game.seed, challenge.helped) == (game.totals[1:], "s", True)
    assert decode(encode(Replay(game))).game == game
    assert ask("open", record=record)["view"]["seededSeat"] == 1


@pytest.mark.parametrize(
    ("players", "options", "order"),
    [
        (["A", "B", "C"], {}, ["name:a", "name:b", "name:c"]),
        (["", "", ""], {"realDice": True}, ["seat:1", "seat:2", "seat:3"]),
        (["", BOT], {}, ["seat:1", "computer:good"]),
        ([BOT, ""], {}, ["computer:good", "seat:1"]),
    ],
)
def test_a_rematch_passes_the_first_turn_on_and_everyone_stays_who_they_are(players, options, order):
    saved = first = begin(*players, **options)
    for passed in range(len(players)):
        assert keys(saved) == order[passed:] + order[:passed]
        saved = ask("rematch", record=saved["record"])
    assert game_of(saved).players == game_of(first).players
    assert (game_of(saved).source.kind, shares_dice(game_of(saved))) == (game_of(first).source.kind, False)
    assert saved["view"]["id"] != first["view"]["id"]


def test_a_rematch_on_shared_dice_has_new_dice_and_the_person_first():
    first = begin("Mei", BOT, sharedDice=True)
    again = ask("rematch", record=first["record"])
    assert (keys(again), shares_dice(game_of(again))) == (keys(first), True)
    assert game_of(again).seed != game_of(first).seed


def test_a_device_moves_only_for_its_own_seats():
    game = score(roll(new_game(BGA, ["A", "B"], elsewhere=[1])), "chance")
    record = Record(game).to_json()
    view = ask("open", record=record)["view"]
    assert (Record.from_json(record).game, view["localSeats"], view["actions"]) == (game, [0], ["leave"])
    with refused("other_device"):
        ask("roll", record=record)
    with refused("bad_field"):
        new_game(BGA, ["A", "B"], elsewhere=[2])


def test_the_view_lists_what_is_open_through_a_turn():
    saved, seen = begin("Mei", BOT), []
    for op in ("roll", "roll", "roll", "score", None):
        seen.append(saved["view"]["actions"])
        saved = op and ask(op, record=saved["record"], box="chance")
    rerolling = ["roll", "hold", "score", "coach"]
    assert seen == [["roll"], rerolling, rerolling, ["score", "coach"], ["computer", "drop_computer"]]
    daily = ask("roll", record=begin("Mei", daily="2026-12-25")["record"])
    assert daily["view"]["actions"] == ["roll", "hold", "score"]
