from decimal import Decimal

import pytest

from fivedice import PRESETS, Entered, Record, Written, new_game, replay, ruleset, score
from fivedice.links import Challenge, Reply, encode
from fivedice.strategy.bots import play_out
from fivedice.strategy.coach import shown_cost
from fivedice.strategy.review import partings, review
from fivedice.table import Table
from fivedice.views.review import review_view
from solver.solved import table_of
from support.games import ask, played, rolled, with_turns

BGA = ruleset("bga")


def stored_table(rules):
    return Table.from_bytes(rules, table_of(rules).to_bytes())


@pytest.mark.parametrize("name", PRESETS)
def test_the_score_is_par_plus_luck_minus_mistakes(name):
    game = played(name, luck=2)
    reviewed = review(stored_table(game.rules), game)
    for seat, verdict in enumerate(reviewed.verdicts):
        decisions = [decision for decision in reviewed.decisions if decision.seat == seat]
        assert verdict.par + verdict.luck - verdict.mistakes == 100 * game.totals[seat]
        # Luck is taken as the remainder, so check it against the rolls themselves.
        assert verdict.luck / 100 == pytest.approx(sum(decision.luck for decision in decisions), abs=0.1)
        assert verdict.mistakes == sum(decision.cost for decision in decisions)
        assert (verdict.outlook[0], verdict.outlook[-1]) == (table_of(game.rules).par, game.totals[seat])
        costs = [decision.cost for decision in reviewed.costliest(seat)[:3]]
        assert costs == sorted((decision.cost for decision in decisions), reverse=True)[:3]


def test_the_sum_as_shown_is_exact_and_holds_every_mistake():
    for seed in range(6):
        game = play_out(table_of(BGA), new_game(BGA, ["A"], seed=str(seed)), "good")
        view = review_view(game, review(table_of(BGA), game))
        [player] = view["players"]
        par, luck, mistakes = (Decimal(str(term["points"])) for term in player["terms"])
        assert (par, par + luck + mistakes) == (Decimal("212.3"), player["total"])
        listed = [view["moves"][index] for index in player["mistakes"]]
        assert [each["shownCost"] for each in listed] == sorted(filter(None, (d["shownCost"] for d in view["moves"])))[
            ::-1
        ]
        assert sum(Decimal(str(each["shownCost"])) for each in listed) == -mistakes


def test_no_mistake_reads_as_nothing():
    assert list(map(shown_cost, (0, 2, 4, 14, 15, 1806))) == [0, 1, 1, 1, 2, 181]


def test_rounding_is_never_called_a_mistake():
    for seed in range(10):
        game = play_out(table_of(BGA), new_game(BGA, ["A"], seed=str(seed)), "perfect")
        verdict = review(stored_table(BGA), game).verdicts[0]
        assert (verdict.mistakes, verdict.accuracy) == (0, 100)


def test_a_move_for_the_win_keeps_its_cost_but_not_the_blame():
    game = new_game(BGA, ["A", "B"])
    for box in list(BGA.index)[:-1]:
        game = with_turns(game, f"12346 {box}", f"12346 {box}")
    game = rolled(rolled(with_turns(game, "66665 chance"), "12341"), "66551")
    reviewed = review(table_of(BGA), score(rolled(game, "66566", held=(0, 1, 2)), "chance"))
    gamble = reviewed.decisions[-2]
    assert (gamble.for_the_win, gamble.cost) == (True, 150)
    verdict = reviewed.verdicts[1]
    assert verdict.for_the_win >= 150
    assert verdict.mistakes == sum(decision.cost for decision in reviewed.decisions if decision.seat == 1)
    assert verdict.accuracy == pytest.approx(max(0, 100 - 100 * (verdict.mistakes - verdict.for_the_win) / verdict.par))
    assert gamble not in reviewed.costliest(1)


def test_a_score_pad_review_says_what_it_cannot_know():
    boxes = list(BGA.index)
    game = with_turns(new_game(BGA, ["A"], real_dice=True), f"12346 {boxes[0]}")
    game = replay(game, [Written(0, boxes[1], 4), *(Entered(0, box, (1, 2, 3, 4, 6)) for box in boxes[2:])])
    reviewed = review(table_of(BGA), game)
    verdict = reviewed.verdicts[0]
    assert (verdict.turns_without_rolls, verdict.turns_without_dice, verdict.accuracy) == (12, 1, None)
    assert [decision.luck is None for decision in reviewed.decisions] == [False] + [True] * 11
    assert verdict.par + verdict.luck - verdict.mistakes == 100 * verdict.total


def test_two_games_part_where_the_same_dice_got_different_moves():
    mine, theirs = (played("chaser", luck=luck, seed="s") for luck in (1, 2))
    table = table_of(mine.rules)
    assert partings(review(table, mine), review(table, mine)) == []
    pairs = partings(review(table, mine), review(table, theirs))
    assert len(pairs) > 6
    for one, other in pairs:
        assert (one.round, one.position.dice, one.position.rerolls) == (
            other.round,
            other.position.dice,
            other.position.rerolls,
        )
        assert (one.held, one.made.box) != (other.held, other.made.box)
    ask("load_table", table.to_bytes(), rules={"id": "chaser"})
    compared = ask("compare_play", code=encode(Reply(Challenge(mine), theirs)), roles=["challenger", "friend"])
    assert len(compared["partings"]) == len(pairs)
    both = compared["review"]
    for player, role, game in zip(both["players"], ("challenger", "friend"), (mine, theirs), strict=True):
        dice = [tuple(both["moves"][index]["position"]["dice"]) for index in player["mistakes"]]
        assert (player["role"], dice) == (role, [each.position.dice for each in review(table, game).costliest(0)])


def test_among_the_first_games_to_review_the_solo_ones_come_first():
    assert ask("review_order", playerCounts=[2, 1, 3, 1, 2, 1], most=4) == {"order": [1, 3, 0, 2, 4, 5], "mostSlow": 3}


def test_turns_without_dice_take_their_place_among_the_moves():
    turns = [Entered(0, box, (1, 2, 3, 4, 6)) if at % 2 else Written(0, box, 0) for at, box in enumerate(BGA.index)]
    turns[list(BGA.index).index("chance")] = Written(0, "chance", 5)
    game = replay(new_game(BGA, ["A"], real_dice=True), turns)
    view = review_view(game, review(table_of(BGA), game))
    assert [(move["made"]["box"], move["kind"] == "written") for move in view["moves"]] == [
        (turn.box, isinstance(turn, Written)) for turn in turns
    ]
    [player] = view["players"]
    assert [note["key"] for note in player["notes"]] == ["withoutRolls", "withoutDice"]
    assert (player["terms"][1]["label"], player["noMistakes"]) == ("luckAndUnknown", "noneKnown")


def test_the_coach_knows_the_score_to_beat_only_when_it_is_final():
    ask("load_table", table_of(BGA).to_bytes(), rules={"id": "bga"})
    game = new_game(BGA, ["A", "B"])
    for box in list(BGA.index)[:-1]:
        game = with_turns(game, f"12346 {box}", f"12346 {box}")
    first = ask("coach", record=Record(rolled(game, "66551")).to_json())
    assert (first["forWin"], first["moves"][0]["chance"]) == (False, None)
    last = ask("coach", record=Record(rolled(with_turns(game, "66665 chance"), "66551")).to_json(), box="chance")
    assert (last["forWin"], last["own"]["chance"], last["warns"]) == (True, 0, True)
    assert last["stakes"][0]["params"]["need"] == 45 + 1 - game.totals[1]
