import pytest

from fivedice import (
    PRESETS,
    Entered,
    Left,
    Written,
    apply,
    diagnose,
    new_game,
    parse_dice,
    replay,
    rules_from,
    sheet_data,
)
from fivedice.rules.sheet import read_sheet
from fivedice.strategy.advisor import PRECISION, Position, rank
from fivedice.strategy.bots import play_out
from fivedice.strategy.habits import THEME_OF, habit_of
from fivedice.strategy.hands import is_chance, is_straight
from fivedice.strategy.review import review
from solver.solved import table_of
from support.bots import played_by
from support.games import played, read_filled, refused
from support.habits import PLAYERS, game_of, perfect
from support.sheets import OWN_SHEETS

CHASER, YACHT = PRESETS["chaser"], PRESETS["yacht"]
MISTAKES = [
    ("straight_passed", "23455", 1, "", (5, 5)),
    ("straight_passed", "23455", 1, "", "small_straight"),
    ("straight_chased", "34666", 2, "", (3, 4, 6)),
    ("bonus_neglected", "26666", 0, "", "four_of_a_kind"),
    ("bonus_chased", "44466", 0, "", "fours"),
    ("chance_spent", "11246", 0, "", "chance"),
    ("chance_hoarded", "45566", 0, "", "ones"),
    ("wrong_zero", "22346", 0, "chance=20 twos=6 threes=9 fours=12 sixes=18", "fives"),
    ("wrong_hold", "12666", 2, "", (1, 6, 6, 6)),
    ("stopped_early", "12666", 2, "", "sixes"),
    ("wrong_box", "66666", 0, "sixes=18", "full_house"),
]


def casual_games(rules, count=2):
    return [play_out(table_of(rules), new_game(rules, [""], seed=str(seed)), "casual") for seed in range(count)]


@pytest.mark.parametrize(("habit", "dice", "rerolls", "filled", "made"), MISTAKES)
def test_a_plain_mistake_is_named_whatever_the_boxes_are_called(habit, dice, rerolls, filled, made):
    sheet = sheet_data(YACHT)
    ids = [box["id"] for box in sheet["boxes"]]
    swapped = dict(zip(ids, reversed(ids), strict=True))
    renamed = rules_from(sheet | {"boxes": [box | {"id": swapped[box["id"]]} for box in sheet["boxes"]]})
    for rules, name in (YACHT, {}), (renamed, swapped):
        written = read_sheet(rules, {name.get(box, box): points for box, points in read_filled(filled).items()})
        position = Position(written, parse_dice(dice), rerolls)
        assert habit_of(table_of(rules), position, name.get(made, made)) == habit


@pytest.mark.slow
@pytest.mark.parametrize("rules", [CHASER, YACHT, *OWN_SHEETS.values()], ids=["chaser", "yacht", *OWN_SHEETS])
def test_no_habit_is_named_that_the_position_cannot_have(rules):
    table = table_of(rules)
    for decision in review(table, played(rules)).decisions:
        position, moves = decision.position, rank(table, decision.position)
        boxes = [rules.boxes[place] for place in rules.available(position.sheet.mask)]
        for move in moves[1::2]:
            possible = {
                "straight_passed": any(map(is_straight, boxes)),
                "straight_chased": any(map(is_straight, boxes)) and len(boxes) > 1 and not move.box,
                "bonus_neglected": position.sheet.bonus_undecided,
                "bonus_chased": position.sheet.bonus_undecided,
                "chance_spent": any(map(is_chance, boxes)) and len(boxes) > 1,
                "chance_hoarded": any(map(is_chance, boxes)) and len(boxes) > 1,
                "wrong_zero": position.offers.get(move.box) == 0 and len(boxes) > 1,
                "wrong_hold": not move.box,
                "stopped_early": move.box and position.rerolls,
                "wrong_box": move.box and len(boxes) > 1,
            }
            if moves[0].expected - move.expected > PRECISION:
                assert possible[habit_of(table, position, move.choice)], (position, move)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("player", "rules"),
    [
        ("never holds a straight draw", "chaser"),
        ("chases any three of a run", "bga"),
        ("solves for no bonus", "yacht"),
        ("solves for four times the bonus", "yacht"),
        ("takes Chance when it pays most", "bga"),
        ("never uses Chance until forced", "yacht"),
        ("zeroes a random box", "bga"),
    ],
)
def test_one_bad_habit_is_named_first_after_ten_games(player, rules):
    table, (habit, plays) = table_of(PRESETS[rules]), PLAYERS[player]
    first = diagnose(table, (game_of(table, plays, str(seed), noise=0.5) for seed in range(10))).leaks[0]
    assert (first.theme, first.habit) == (THEME_OF[habit], habit)


def test_a_perfect_player_is_told_of_no_habit():
    table = table_of(YACHT)
    found = diagnose(table, [game_of(table, perfect, "a")])
    assert (found.loss, found.leaks) == (0, ())


def test_the_leaks_add_up_to_what_the_reviews_find():
    table, games = table_of(CHASER), casual_games(CHASER)
    found = diagnose(table, iter(games))
    points = [leak.points for leak in found.leaks]
    assert points == sorted(points, reverse=True)
    assert sum(points) == pytest.approx(found.loss)
    assert found.loss == pytest.approx(sum(review(table, game).verdicts[0].mistakes for game in games) / 200, abs=0.1)


def test_only_the_seat_that_is_asked_for_is_judged():
    table = table_of(CHASER)
    game = played_by(table, ["perfect", "casual"], luck=0)
    assert diagnose(table, [game]).loss == 0 < diagnose(table, [game], seat=1).loss


def test_the_mistakes_of_a_stand_in_are_not_the_players():
    table = table_of(CHASER)
    game = played_by(table, ["perfect", "casual"], luck=0)
    first_half = [event for turn in game.turns[:12] for event in turn.events]
    left = replay(new_game(CHASER, ["Mei", "Bo"]), [*first_half, Left(1, "casual"), *game.events[len(first_half) :]])
    own = [each.cost for each in review(table, game, analyses={}).decisions if each.seat == 1 and each.turn < 12]
    assert diagnose(table, [left], seat=1).loss == pytest.approx(2 * sum(own) / 100, abs=0.2)
    assert diagnose(table, [left], seat=1) != diagnose(table, [game], seat=1)


def test_on_the_pad_only_turns_with_dice_count():
    table, (game,) = table_of(CHASER), casual_games(CHASER, 1)
    points_only = with_dice = new_game(CHASER, [""], real_dice=True)
    for turn in game.turns:
        points_only = apply(points_only, Written(0, turn.ending.box, turn.points))
        with_dice = apply(with_dice, Entered(0, turn.ending.box, turn.dice))
    assert diagnose(table, [game, points_only]) == diagnose(table, [game])
    assert {leak.theme for leak in diagnose(table, [with_dice]).leaks} & {"sets", "boxes"} == {"boxes"}
    with refused("bad_argument", "no dice"):
        diagnose(table, [points_only])


def test_bad_input_is_refused_with_its_cause():
    table, (game,) = table_of(CHASER), casual_games(CHASER, 1)
    for code, says, arguments in [
        ("bad_argument", "no games", (table, [])),
        ("bad_argument", "must be a list", (table, game)),
        ("bad_argument", "game 2 must be a Game", (table, [game, "game"])),
        ("not_finished", "game 2", (table, [game, new_game(CHASER, [""])])),
        ("table_wrong", "other rules", (table, [played("yacht")])),
        ("table_wrong", "solve()", (CHASER, [game])),
        *(("bad_argument", "seat must be", (table, [game], seat)) for seat in (1, -1, "0", None, False)),
    ]:
        with refused(code, says):
            diagnose(*arguments)
