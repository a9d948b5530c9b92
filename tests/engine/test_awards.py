"""Everyone gets an award of their own, and each is true. The checks here read the game apart from the awards' code."""

import random
from contextlib import suppress
from itertools import product
from typing import get_args

import pytest

from fivedice import PRESETS, Left, Player, Record, Refused, Written, apply, new_game, rules_from, score
from fivedice.game.events import Returned, Skipped
from fivedice.game.people import seat_key
from fivedice.links import Challenge, encode
from fivedice.protocol.awards import AwardKind
from fivedice.rules.starters import STARTERS
from support.games import ask, played, random_move, refused, rolled, with_turns
from support.sheets import OWN_SHEETS

NAMES = ["Mei", "阿明", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
SHORT = STARTERS["short"]


def awards_of(*games) -> list[dict]:
    return ask("awards", records=[Record(game).to_json() for game in games])["awards"]


def title(award) -> tuple:
    return award["title"], award["kind"] in ("master", "best_box") and award["box"]["id"]


def any_game(chance: random.Random, names: list[str], *, real_dice: bool):
    rules = chance.choice([*PRESETS.values(), *[SHORT] * 12, *OWN_SHEETS.values()])
    game = new_game(rules, chance.sample(names, len(names)), real_dice=real_dice)
    while not game.over:
        seat = chance.randrange(len(names))
        change = chance.choice([Left(seat), Left(seat, "good"), Skipped(game.seat), Returned(seat)])
        with suppress(Refused):
            game = apply(game, change) if chance.random() < 0.02 else random_move(game, chance)
    return game


def odds_by_every_throw(turn) -> int:
    roll, box = turn.rolls[-1], turn.after.rules.box(turn.ending.box)
    kept = [roll.faces[die] for die in roll.held]
    throws = [tuple(sorted([*kept, *faces])) for faces in product(range(1, 7), repeat=5 - len(kept))]
    pays = {dice: box.points(dice) for dice in set(throws)}
    return round(len(throws) / max(1, sum(pays[dice] >= turn.points for dice in throws)))


def totals_after(game, rounds: int) -> list[int]:
    sheets = [[turn.after for turn in game.turns if turn.seat == seat][:rounds] for seat in range(len(game.players))]
    return [each[-1].total if each else 0 for each in sheets]


def sheets_of(games, key: str) -> list[tuple]:
    """Each game, the player's seat in it, and the turns that they played themselves."""
    seats = [(game, seat) for game in games for seat in range(len(game.players)) if seat_key(game, seat) == key]
    return [
        (game, seat, [turn for index, turn in enumerate(game.turns) if turn.seat == seat and not game.stand_in(index)])
        for game, seat in seats
    ]


def is_true(award, games) -> bool:
    count, box = award["count"], award["box"]
    sheets = sheets_of(games, award["player"]["key"])
    own = [turn for _, _, turns in sheets for turn in turns]
    everyone = [
        [turn for _, _, turns in sheets_of(games, seat_key(games[-1], seat)) for turn in turns]
        for seat in range(len(games[-1].players))
    ]
    every_turn = [turn for game in games for turn in game.turns]
    named = [turn for turn in own if box and (turn.ending.box, turn.points) == (box["id"], box["points"])]
    whole = [(game, seat) for game, seat, turns in sheets if len(turns) == len(game.rules.boxes)]

    def rounds(game):
        return [totals_after(game, number) for number in range(1, len(game.rules.boxes))]

    def is_most(measure):
        return count == measure(own) == max(map(measure, everyone))

    def best_stretch(part):
        lines = [(game, [turn.points for turn in turns]) for game, _, turns in sheets]
        others = [(game, list(sheet.filled.values())) for game in games for sheet in game.sheets]
        ours, all_of = (
            [
                sum(part(game, points))
                for game, points in each
                if len(game.rules.boxes) >= 6 and len(part(game, points)) == 3
            ]
            for each in (lines, others)
        )
        return count == max(ours) == max(all_of)

    def is_five_alike(turn):
        if turn.dice:
            return len(set(turn.dice)) == 1
        return turn.ending.five_alike or turn.ending.box == turn.after.rules.five_alike_box

    checks = {
        "five_alike": lambda: count == sum(is_five_alike(turn) for turn in own if turn.points),
        "comeback": lambda: any(
            game.places[seat] == 1
            and not game.dropped
            and count == max(max(each) - each[seat] for each in rounds(game))
            for game, seat in whole
            if rounds(game)
        ),
        "luckiest": lambda: any(turn.rolls and odds_by_every_throw(turn) == count for turn in named),
        "best_throw": lambda: box["points"] == max(turn.points for turn in every_turn),
        "climber": lambda: any(
            1 + sum(total > each[seat] for total in each) - game.places[seat] == count
            for game, seat in whole
            for each in rounds(game)[len(game.rules.boxes) // 2 - 1 :]
        ),
        "one_throw": lambda: any(len(turn.rolls) == 1 for turn in named),
        "strong_finish": lambda: best_stretch(lambda game, points: points[len(game.rules.boxes) - 3 :]),
        "fast_start": lambda: best_stretch(lambda _, points: points[:3]),
        "bonus": lambda: any(turn.after.bonus and turn.after.upper == count for turn in own),
        "no_zeros": lambda: any(
            len(game.rules.boxes) == count and all(game.sheets[seat].filled.values()) for game, seat in whole
        ),
        "leader": lambda: any(
            count == sum(sum(total >= each[seat] for total in each) == 1 for each in rounds(game))
            for game, seat in whole
        ),
        "master": lambda: box["points"] == max(turn.points for turn in every_turn if turn.ending.box == box["id"]),
        "sixes": lambda: is_most(
            lambda turns: sum(
                roll.faces.count(6) - [roll.faces[die] for die in roll.held].count(6)
                for turn in turns
                for roll in turn.rolls
            )
        ),
        "daring": lambda: is_most(lambda turns: sum(not roll.held for turn in turns for roll in turn.rolls[1:])),
        "streak": lambda: any("1" * count in "".join(f"{turn.points > 0:d}" for turn in turns) for *_, turns in sheets),
        "best_box": lambda: count == box["points"],
        "company": lambda: count == len(sheets),
    }
    return count > 0 and bool(named or not box) and checks[award["kind"]]()


@pytest.mark.slow
def test_everyone_gets_a_different_award_and_each_is_true():
    kinds = set()
    for seed in range(120):
        chance = random.Random(seed)
        names = NAMES[: chance.randint(1, 8)]
        real_dice = len(names) > 6 or chance.random() < 0.4
        games = [any_game(chance, names, real_dice=real_dice) for _ in range(chance.choice([1, 1, 1, 3]))]
        given = awards_of(*games)
        assert [award["player"]["name"] for award in given] == [player.name for player in games[-1].players], seed
        assert len(set(map(title, given))) == len(names), seed
        assert [award for award in given if not is_true(award, games)] == [], seed
        kinds |= {award["kind"] for award in given}
    assert kinds == set(get_args(AwardKind))


@pytest.mark.parametrize("points", [0, 12])
def test_eight_equal_sheets_of_points_alone_get_eight_awards(points):
    game = new_game(
        rules_from({"boxes": [{"id": "sixes", "needs": {"face": 6}, "pays": "used"}]}), NAMES, real_dice=True
    )
    for seat in range(8):
        game = apply(game, Written(seat, "sixes", points))
    given = awards_of(game)
    assert len(set(map(title, given))) == 8
    assert all(is_true(award, [game]) for award in given)


def test_a_comeback_and_a_long_shot_have_their_figures():
    game = with_turns(new_game(SHORT, ["Mei", "Bo"]), "11223 chance", "66654 chance")
    game = score(rolled(rolled(with_turns(game, "55512 fives"), "55612"), "55555", held=(0, 1)), "three_of_a_kind")
    for box, dice in [("sixes", "66612"), ("full_house", "22333"), ("small_straight", "12346")]:
        game = with_turns(game, f"{dice} {box}", f"11224 {box}")
    game = with_turns(game, "11224 three_of_a_kind", "11224 fives")
    mei, bo = awards_of(game)
    assert (mei["kind"], mei["count"], bo["kind"], bo["count"]) == ("comeback", 28, "five_alike", 1)

    game = score(rolled(rolled(new_game(SHORT, ["Mei"]), "12366"), "12346", held=(0, 1, 2, 4)), "small_straight")
    assert [(award["kind"], award["count"]) for award in awards_of(game)] == [("luckiest", 6)]


def test_a_leaver_is_not_given_what_their_stand_in_did():
    game = apply(new_game(SHORT, ["Mei", "Bo"]), Left(1, "good"))
    game = with_turns(game, *[f"{dice} {box}" for box in SHORT.index for dice in ("11224", "66666")])
    assert awards_of(game)[1]["kind"] == "company"


def test_twin_computers_each_get_one():
    twins = played(SHORT, ["Mei", Player("", "good"), Player("", "good")])
    assert [award["player"]["seat"] for award in awards_of(twins, twins)] == [0, 1, 2]


def test_there_are_no_awards_for_no_games():
    with refused("bad_field"):
        awards_of()


def test_nobody_is_called_best_in_a_tie_or_below_a_challenger():
    alike = with_turns(new_game(SHORT, NAMES[:2]), *["23456 small_straight"] * 2)
    assert not {"best_throw", "luckiest"} & {award["kind"] for award in awards_of(alike)}
    own = played(SHORT, ["Mei"], seed="s")
    twin = Record(own, challenge=encode(Challenge(own))).to_json()
    [award] = ask("awards", records=[twin])["awards"]
    assert awards_of(own)[0]["kind"] in ("luckiest", "best_throw")
    assert award["kind"] not in ("luckiest", "best_throw")
