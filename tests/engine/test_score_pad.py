import pytest

from fivedice import Entered, Record, Written, apply, new_game, parse_dice, replay, roll, ruleset
from fivedice.game.corrections import correct, undo
from support.games import ask, played, refused, rolled, with_turns


def pad(name, *events, players=("A",), **switches):
    return replay(new_game(ruleset(name, **switches), players, real_dice=True), events)


def entered(dice, box, seat=0):
    return Entered(seat, box, parse_dice(dice))


FIFTY = Written(0, "five_of_a_kind", 50)


@pytest.mark.parametrize(
    ("box", "points", "possible"),
    [("threes", 10, "0 3 6 9 12 15"), ("full_house", 20, "0 25"), ("chance", 0, "5–30")],
)
def test_impossible_points_are_refused_with_those_that_are_possible(box, points, possible):
    with refused("impossible_points") as caught:
        pad("bga", Written(0, box, points))
    assert caught.value.params["ranges"] == possible.split()
    runs = [run.split("\N{EN DASH}") for run in possible.split()]
    assert caught.value.params["possible"] == [n for run in runs for n in range(int(run[0]), int(run[-1]) + 1)]


def test_written_points_marked_as_five_alike_earn_the_extra_bonus():
    before = (FIFTY, Written(0, "fours", 12))
    assert pad("yahtzee", *before, Written(0, "large_straight", 40)).totals == (102,)
    assert pad("yahtzee", *before, Written(0, "large_straight", 40, five_alike=True)).totals == (202,)


def test_points_that_only_five_alike_can_make_need_no_mark():
    assert pad("yahtzee", FIFTY, Written(0, "sixes", 30)).totals == (180,)


def test_five_alike_obeys_the_forced_joker():
    with refused("not_by_five_alike"):
        pad("yahtzee", FIFTY, Written(0, "large_straight", 40, five_alike=True))


@pytest.mark.parametrize("points", [[5], {}, "5", None])
def test_points_that_are_no_number_are_refused_when_marked_as_five_alike(points):
    with refused("not_by_five_alike"):
        pad("bga", Written(0, "ones", points, five_alike=True))


def test_undo_and_redo_walk_the_whole_game():
    game = played("yahtzee", ("A", "B"), real_dice=True)
    saved = ask("open", record=Record(game, updated=5).to_json())
    for left in reversed(range(len(game.events))):
        saved = ask("undo", record=saved["record"], trail=saved["trail"])
        assert Record.from_json(saved["record"]).game.events == game.events[:left]
    with refused("nothing_to_undo"):
        ask("undo", record=saved["record"], trail=saved["trail"])
    for _ in game.events:
        saved = ask("redo", record=saved["record"], trail=saved["trail"])
    restored = Record.from_json(saved["record"])
    assert (restored.game, restored.updated, restored.reopened) == (game, 5, False)


def test_a_correction_carries_through_to_jokers_and_bonuses():
    game = pad("yahtzee", FIFTY, entered("44444", "fours"), entered("44444", "large_straight"))
    assert game.totals == (310,)
    assert correct(game, 0, Written(0, "five_of_a_kind", 0)).totals == (60,)
    assert correct(game, 1, entered("44412", "fours")).totals == (202,)


def test_a_correction_that_breaks_a_later_entry_says_which():
    turns = [entered("11123", "ones"), entered("12345", "chance", 1), entered("22213", "twos")]
    with refused("breaks_later_entry", "twos, round 2") as caught:
        correct(pad("bga", *turns, players=("A", "B")), 0, entered("11123", "twos"))
    assert caught.value.params["cause"]["code"] == "box_filled"


def test_correcting_only_the_box_keeps_the_rolls_and_the_turn_under_way():
    game = rolled(with_turns(rolled(pad("bga"), "12456"), "33321 threes"), "66666")
    mended = correct(game, 0, entered("12333", "chance"))
    assert (len(mended.turns[0].rolls), mended.totals, mended.dice) == (2, (12,), (6,) * 5)


def test_the_pages_dice_are_final_and_real_ones_are_never_rolled():
    game = played(moves=9)
    record = Record(game).to_json()
    for attempt in (lambda: undo(game), lambda: correct(game, 0, FIFTY)):
        with refused("entries_are_final"):
            attempt()
    with refused("only_with_real_dice"):
        ask("enter_roll", record=record, dice=[6] * 5)
    with refused("needs_real_dice"):
        roll(pad("bga"))
    with refused("turn_has_rolls"):
        apply(rolled(pad("bga"), "12345"), FIFTY)


@pytest.mark.parametrize("dice", [[5, 6, 1], [5, 3, 6, 3, 1]])
def test_a_reroll_is_entered_as_the_new_dice_or_as_all_five(dice):
    record = Record(rolled(pad("bga"), "13234")).to_json()
    assert ask("enter_roll", record=record, held=[1, 3], dice=dice)["view"]["dice"] == [5, 3, 6, 3, 1]


@pytest.mark.parametrize("text", ["12", " １２ ", "\u200e12\n", "012"])
def test_points_are_the_same_however_they_are_typed(text):
    assert ask("enter", record=Record(pad("bga")).to_json(), box="sixes", points=text)["view"]["last"]["points"] == 12


@pytest.mark.parametrize("text", ["-6", "1.2", "1 2", "six", "", "9" * 5000])
def test_other_text_is_not_points(text):
    with refused("not_points"):
        ask("enter", record=Record(pad("bga")).to_json(), box="sixes", points=text)


def test_undo_takes_back_a_correction_and_then_entries_and_a_move_ends_redo():
    def after(saved, op, **request):
        return ask(op, record=saved["record"], trail=saved["trail"], **request)

    saved = ask("open", record=Record(pad("bga", Written(0, "sixes", 24), Written(0, "fives", 20))).to_json())
    saved = after(after(saved, "enter", box="sixes", points="6", turn=0), "mark_helped", seat=0)
    seen = []
    for op in ("undo", "undo", "redo", "redo", "undo"):
        saved = after(saved, op)
        seen.append((saved["view"]["players"][0]["total"], "redo" in saved["view"]["actions"]))
    assert seen == [(44, True), (24, True), (44, True), (26, False), (44, True)]
    with refused("nothing_to_redo"):
        after(after(saved, "enter", box="ones", points="1"), "redo")


def test_a_trail_cannot_take_back_a_move_with_the_pages_dice():
    with refused("entries_are_final"):
        ask("undo", record=Record(played(moves=9)).to_json(), trail={"past": [{"kept": 0, "events": []}]})


def test_a_finished_game_keeps_its_date_through_a_correction_and_through_undo_and_a_new_entry():
    saved = ask("open", record=Record(played("chaser", real_dice=True, luck=2), updated=5).to_json())
    first, last = saved["view"]["turns"][0], saved["view"]["turns"][-1]
    saved = ask("enter", record=saved["record"], turn=0, box=first["box"], points="0", now=2000)
    while saved["view"]["over"] or saved["view"]["dice"]:
        saved = ask("undo", record=saved["record"], now=3000)
    record = Record.from_json(ask("enter", record=saved["record"], box=last["box"], points="0", now=4000)["record"])
    assert (record.game.over, record.updated, record.last_change) == (True, 5, 4000)


def test_a_change_counts_as_later_even_if_the_clock_has_been_set_back():
    record = Record(pad("bga", FIFTY), updated=9000).to_json()
    for request in ({"op": "undo"}, {"op": "enter", "box": "ones", "points": "1"}):
        assert Record.from_json(ask(record=record, now=10, **request)["record"]).last_change > 9000


def test_a_correction_is_offered_only_the_boxes_that_no_other_entry_has():
    game = pad("yahtzee", FIFTY, Written(0, "sixes", 30), Written(0, "chance", 30, five_alike=True))
    preview = ask("preview", record=Record(game).to_json(), turn=1, dice=[1, 2, 3, 4, 6])
    assert preview["sheet"]["filled"] == {"five_of_a_kind": 50, "chance": 30}
    assert set(preview["offers"]) == set(preview["writable"]) == set(game.rules.index) - {"five_of_a_kind", "chance"}
    assert [turn["fiveAlike"] for turn in ask("open", record=Record(game).to_json())["view"]["turns"]][1:] == [
        False,
        True,
    ]


def test_the_trail_holds_only_what_undo_could_not_work_out_and_a_damaged_one_is_passed_over():
    saved = ask("enter", record=Record(pad("bga")).to_json(), box="sixes", points="6")
    assert (saved["trail"]["past"], saved["view"]["undoesCorrection"]) == ([], False)
    saved = ask("enter", record=saved["record"], box="sixes", points="12", turn=0)
    assert ask("open", record=saved["record"], trail=saved["trail"])["view"]["undoesCorrection"]
    assert ask("open", record=saved["record"], trail={"past": 7})["view"]["players"][0]["total"] == 12
