"""The chance of winning: against exact Chaser, against a plain search of the last round, and against itself."""

import gc
import random
import subprocess
import sys
import weakref
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product
from operator import floordiv, truediv

import pytest

from fivedice import PRESETS, Player, Record, advise, advise_to_win, rules_from, ruleset
from fivedice.game.seating import begin
from fivedice.rules.sheet import Sheet, read_sheet
from fivedice.strategy.advisor import Position, TurnPlan
from fivedice.strategy.bots import choose
from fivedice.strategy.chances.aiming import aimed
from fivedice.strategy.chances.chasing import chased
from fivedice.strategy.chances.contest import Contest, contest_of
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.strategy.chances.forecast import Seat, forecasts
from fivedice.strategy.chances.race import forget_tables, race
from fivedice.strategy.chances.standing import standing, standing_after
from fivedice.strategy.chances.totals import bounds_to_come
from sitebuild.shell import environment
from solver.solved import table_of
from support import duel, targets
from support.bots import moves_of, played_by
from support.duels import sheet_of
from support.games import FIXTURES, played, refused
from support.plain_chase import PlainChase
from support.sheets import OWN_SHEETS

BGA, CHASER, YAHTZEE = map(ruleset, ("bga", "chaser", "yahtzee"))
RULE_SETS = dict(PRESETS) | OWN_SHEETS
SMALL_SHEETS = {name: rules for name, rules in OWN_SHEETS.items() if name.startswith(("seed", "five alike"))}
THROWS = [Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count)) for count in range(6)]


def all_but(rules, *open_boxes: str, **points: int) -> dict[str, int]:
    return {box.id: 0 for box in rules.boxes if box.id not in open_boxes} | points


def chances_of(moves) -> dict:
    return {move.choice: move.chance for move in moves}


def plain_last_turn(sheet: Sheet, worth, mean=truediv):
    """A search that shares nothing with the engine but the scoring. Gives the value of a box or a keep."""
    most = sheet.rules.rolls - 1

    @cache
    def of_keep(keep, rerolls):
        throws = THROWS[5 - len(keep)]
        rolls = (ways * of_roll(tuple(sorted(keep + dice)), rerolls - 1) for dice, ways in throws.items())
        return mean(sum(rolls), throws.total())

    @cache
    def of_roll(dice, rerolls):
        keeps = {keep for size in range(5) for keep in combinations(dice, size)} if rerolls else ()
        return max(value(choice, dice, rerolls) for choice in (sheet.open_boxes[0].id, *keeps))

    def value(choice, dice=(), rerolls=most + 1):
        if isinstance(choice, str):
            return worth(sheet.after_dice(choice, dice, first_roll=rerolls == most).total)
        return of_keep(choice, rerolls)

    return value


def share(total: int, rivals: list[int]) -> float:
    return (total >= max(rivals)) / (1 + rivals.count(total))


def close_finish(rules, luck: int) -> tuple[Sheet, Sheet]:
    """Two sheets with a box left, a few points apart."""
    chance = random.Random(luck)
    first, second = (played(rules, luck=luck + seat).turns[-1].before for seat in (0, 100))
    lead = first.total - second.total + chance.randint(-8, 8)
    return first, Sheet(rules, second.entries, second.extra + lead, second.mask, second.upper)


@pytest.mark.slow
def test_against_exact_chaser():
    loss, mean, percentile_99 = duel.gaps()
    assert loss <= 0.068
    assert mean <= 0.42
    assert percentile_99 <= 2.02


def test_the_last_two_rounds_of_chaser_are_right_for_both_seats():
    last_round = [position for position in duel.POSITIONS if len(position["filled"]) >= 10]
    assert {len(position["rival"]) for position in last_round} == {10, 11, 12}
    for position in last_round:
        assert duel.chances_in(position) == pytest.approx(position["chances"], abs=0.00006)


@pytest.mark.parametrize("name", [*PRESETS, *(f"seed {n}" for n in range(0, 24, 2))])
@pytest.mark.slow
def test_the_first_seats_last_turn_meets_the_best_reply(name):
    rules = RULE_SETS[name]
    own, rival = close_finish(rules, len(name))
    reply = cache(lambda total: plain_last_turn(rival, lambda theirs: share(theirs, [total]))(()))
    plain = plain_last_turn(own, lambda total: 1 - reply(total))
    turn = race(table_of(rules), own, Contest((rival,)))
    assert turn.exact
    assert turn.before == pytest.approx(plain(()), abs=1e-12)
    for dice, rerolls in product([(4, 4, 6, 6, 6), (3, 3, 3, 3, 3)], range(rules.rolls)):
        values = turn.plan.values(dice, rerolls)
        assert values == pytest.approx({choice: plain(choice, dice, rerolls) for choice in values}, abs=1e-12)


def test_a_shared_first_place_is_split_among_all_who_share_it():
    rivals = [all_but(BGA, chance=points) for points in (26, 26, 20, 26)]
    moves = advise_to_win(table_of(BGA), (6, 6, 6, 4, 4), all_but(BGA, "chance"), 1, rivals)
    plain = plain_last_turn(read_sheet(BGA, all_but(BGA, "chance")), lambda total: share(total, [26, 26, 20, 26]))
    assert chances_of(moves)["chance"] == 1 / 4
    assert chances_of(moves) == pytest.approx({m.choice: plain(m.choice, (4, 4, 6, 6, 6), 1) for m in moves})
    assert all(move.exact for move in moves)


def test_needing_29_in_chance_it_breaks_with_points():
    position = table_of(BGA), (6, 6, 6, 4, 4), all_but(BGA, "chance"), 1
    [best, *_] = moves = advise_to_win(*position, [all_but(BGA, chance=28)])
    assert advise(*position)[0].box == "chance"
    # Of two dice, 11 and 12 win and 10 ties.
    assert (best.keep, best.chance) == ((6, 6, 6), pytest.approx((3 + 3 / 2) / 36))
    assert chances_of(moves)["chance"] == 0


def test_a_settled_game_is_ranked_by_points():
    position = table_of(BGA), (1, 2, 3, 4, 4), all_but(BGA, "ones", "twos", "small_straight"), 2
    rival = all_but(BGA, "ones", "twos", "threes", five_of_a_kind=50, large_straight=40, chance=30)
    moves = advise_to_win(*position, [rival])
    assert [move.choice for move in moves] == [move.choice for move in advise(*position)]
    assert {(move.chance, move.exact) for move in moves} == {(0, True)}


def test_an_estimate_is_marked_and_is_never_certain():
    rival = {"five_of_a_kind": 50, "straight": 40, "even_straight": 30}
    filled = dict.fromkeys(rival, 0)
    moves = advise_to_win(table_of(CHASER), (1, 1, 2, 2, 3), filled, 0, [rival])
    assert all(0 < move.chance < 0.001 and not move.exact for move in moves)


def test_extra_bonuses_count():
    filled, rival = all_but(YAHTZEE, "chance", five_of_a_kind=50), all_but(YAHTZEE, five_of_a_kind=50, chance=30)

    def chance(*extras):
        return advise_to_win(table_of(YAHTZEE), (1, 2, 3, 4, 6), filled, 0, [rival], extras=extras)[0].chance

    assert (chance(), chance(100, 0), chance(100, 100), chance(200, 100)) == (0, 1, 0, 1)


@pytest.mark.parametrize("name", SMALL_SHEETS)
@pytest.mark.slow
def test_on_any_sheet_the_chances_are_sound_through_a_game(name):
    table = table_of(SMALL_SHEETS[name])
    games = list(moves_of(table, ["champion"] * (2 + len(name) % 2), luck=1))
    for game in games:
        chances, _ = standing(table, game)
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= -1e-12
        for sheet, total in zip(game.sheets, games[-1].totals, strict=True):
            least, most = bounds_to_come(table.rules, sheet.state)
            assert least <= total - sheet.total <= most
    assert standing(table, games[-2]).exact
    assert standing(table, games[-2]).chances == pytest.approx(standing(table, games[-1]).chances)


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.slow
def test_a_turn_for_points_averages_what_the_table_says(name):
    table = table_of(RULE_SETS[name])
    for turn in played(table.rules, luck=3).turns:
        steps = likely_steps(table, table.plainest(turn.before.state))
        assert sum(steps.values()) == pytest.approx(1)
        mean = sum(chance * (gain + table.value(state)) for (gain, state), chance in steps.items())
        assert mean == pytest.approx(table.value(turn.before.state), rel=1e-5, abs=0.002)


@pytest.mark.parametrize("name", ["bga", "yahtzee", "five alike 0", *(f"seed {n}" for n in range(1, 24, 3))])
def test_aiming_at_every_target_at_once_is_as_good_as_aiming_at_one(name):
    table = table_of(RULE_SETS[name])
    sheet = played(table.rules, luck=2).turns[-2:][0].before
    spread = aimed(table, table.plainest(sheet.state))

    @cache
    def best(state, need: int) -> float:
        if state.mask == table.rules.full_mask:
            return float(need <= 0)
        paid = ((table.rules.five_alike_box, 1),) * state.five_alike_paid
        sheet = Sheet(table.rules, paid, mask=state.mask, upper=state.upper)
        return TurnPlan(sheet, lambda step: best(step.state, need - step.gain)).before_first_roll

    for need in random.Random(0).choices(list(spread), k=3):
        enough = sum(chance for points, chance in spread.items() if points >= need)
        assert enough == pytest.approx(best(sheet.state, need), abs=1e-4)


def test_a_known_target_is_aimed_at_in_every_one_of_the_last_five_turns():
    table = table_of(BGA)
    sheet = read_sheet(BGA, all_but(BGA, "twos", "sixes", "full_house", "large_straight", "chance"))
    best = aimed(table, table.plainest(sheet.state))
    for need in (50, 70, 100):
        enough = sum(chance for points, chance in best.items() if points >= need)
        assert race(table, sheet, Contest(target=need)).before == pytest.approx(enough, abs=1e-4)


@pytest.mark.slow
def test_needing_105_from_six_scandinavian_boxes():
    rules = ruleset("yatzy")
    filled = all_but(
        rules, "ones", "twos", "threes", "one_pair", "chance", "five_of_a_kind", fours=12, fives=15, sixes=18
    )
    turn = race(table_of(rules), read_sheet(rules, filled), Contest(target=45 + 105))
    assert max(turn.plan.values((1, 2, 3, 5, 6), 2).values()) == pytest.approx(0.458, abs=0.01)


@pytest.mark.slow
def test_every_move_against_a_finished_rival_with_six_to_nine_boxes_open():
    errors = [error for position in targets.positions("targets") for error in targets.errors_in(position).moves]
    assert sum(errors) / len(errors) <= 1
    assert max(errors) <= 3


@pytest.mark.slow
def test_the_chance_in_fresh_positions_like_them():
    """The benchmark tries them all, and every move."""
    errors = [targets.errors_in(position).chance for position in targets.positions("targets-fresh")[::13]]
    assert sum(errors) / len(errors) <= 1
    assert max(errors) <= 3


@pytest.mark.slow
def test_the_plain_search_that_made_the_fresh_positions_agrees_with_the_given_ones():
    for position in (targets.positions("targets")[number] for number in (1, 10)):
        sheet = targets.sheet_in(position)
        plain = PlainChase(sheet.rules).chances(sheet, position["dice"], position["rerolls"], position["total"])
        assert plain == pytest.approx(position["chances"], abs=0.00002)


@pytest.mark.parametrize("name", ["yahtzee", *(f"seed {n}" for n in range(0, 24, 2))])
@pytest.mark.slow
def test_on_any_sheet_the_estimate_for_a_target_is_near_the_exact_chance(name):
    table = table_of(RULE_SETS[name])
    start = table.plainest(played(table.rules, luck=4).turns[-3:][0].before.state)
    exact, ours = aimed(table, start), chased(table, start, 1)[start]
    short = (sum(chance for points, chance in exact.items() if points < need) for need in exact)
    errors = [abs(ours.below_and_at(need)[0] - chance) for need, chance in zip(exact, short, strict=True)]
    assert sum(errors) / len(errors) <= 0.015


@pytest.mark.slow
def test_a_rivals_last_turn_makes_a_target_for_all_the_turns_that_follow():
    sheet = read_sheet(CHASER, dict.fromkeys(("ones", "twos", "threes", "fours", "fives", "sixes"), 0))
    rival = Sheet(CHASER, extra=100, mask=CHASER.full_mask ^ 1 << CHASER.index["five_of_a_kind"])
    curve, five_alike = PlainChase(CHASER).curve(*sheet.state), 0.046
    chance = (1 - five_alike) * curve[101] + five_alike * curve[151]
    assert race(table_of(CHASER), sheet, Contest((rival,))).before == pytest.approx(chance, abs=0.005)


def game_in(name: str):
    return Record.from_json((FIXTURES / f"{name}.json").read_text()).game


def test_when_the_mover_cannot_win_the_rest_is_still_an_estimate():
    chances, exact = standing(table_of(BGA), game_in("meter-not-exact"))
    assert chances == pytest.approx((0, 0.523, 0, 0.477), abs=0.0005)
    assert not exact


def test_a_finished_rival_who_is_overtaken_has_no_chance():
    game = game_in("meter-beaten")
    chances, exact = standing(table_of(BGA), game, Position(game.sheet, (1, 6, 5, 5, 5), 0))
    assert chances == pytest.approx((0, 0.798, 0.202), abs=0.0005)
    assert exact


def test_the_rivals_chances_follow_the_move_that_is_made():
    game = game_in("meter-beaten")
    position = Position(game.sheet, (1, 2, 3, 5, 5), 1)
    stopped, rolling = (standing_after(table_of(BGA), game, position, choice) for choice in ("fives", (5, 5)))
    assert stopped.chances == pytest.approx((0.798, 0, 0.202), abs=0.0005)
    assert rolling.chances == pytest.approx((0.798 * 125 / 216, 0.798 * 91 / 216, 0.202), abs=0.0005)


def plain_last_round(totals: tuple[int, ...], sheets: tuple[Sheet, ...], move=((),)) -> list[float]:
    """Everyone's share, the finished `totals` first. `move` is the first sheet's, as `plain_last_turn` takes it."""
    if not sheets:
        return [share(total, [*totals[:seat], *totals[seat + 1 :]]) for seat, total in enumerate(totals)]
    later = cache(lambda total: plain_last_round((*totals, total), sheets[1:]))
    # Far down in the mover's worth ride the other seats' shares, where they can't sway a choice.
    seats, scale = range(len(totals) + len(sheets)), 1 << 80
    places = sorted(seats, key=lambda seat: seat == len(totals))

    def worth(total):
        return sum(round(later(total)[seat] * 2**30) * 6**15 * scale**place for place, seat in enumerate(places))

    summed = plain_last_turn(sheets[0], worth, mean=floordiv)(*move)
    return [summed // scale ** places.index(seat) % scale / 6**15 / 2**30 for seat in seats]


@pytest.mark.parametrize(
    ("finished", "to_move"),
    [
        ((112,), {"fours": 100, "full_house": 95}),
        ((), {"threes": 104, "large_straight": 80, "twos": 108}),
        ((110, 110), {"fives": 100, "ones": 108}),
        ((109,), {"small_straight": 80, "full_house": 85, "twos": 104}),
    ],
)
@pytest.mark.slow
def test_the_last_round_is_exact_for_every_seat(finished, to_move):
    own, *later = sheets = tuple(sheet_of(total, box) for box, total in to_move.items())
    turn = race(table_of(BGA), own, Contest((*later, *map(sheet_of, finished))))
    position = Position(own, (2, 3, 4, 4, 5), 1)
    for choice in (None, (3, 4)):
        plain = plain_last_round(finished, sheets, (choice, position.dice, 1) if choice else ((),))
        chances, exact = turn.shares((position, choice) if choice else None)
        assert chances == pytest.approx(plain[len(finished) :] + plain[: len(finished)], abs=1e-7)
        assert exact


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
def test_the_last_round_has_chances_whatever_a_rivals_last_box(name):
    rules, table = PRESETS[name], table_of(PRESETS[name])
    for last, five_alike in product(rules.index, {0, *rules.box(rules.five_alike_box).amounts}):
        filled = {box: five_alike * (box == rules.five_alike_box) for box in rules.index if box != last}
        filled |= {box.id: box.amounts[0] for box in rules.boxes if filled.get(box.id) == 0}
        best = advise_to_win(table, (1, 2, 3, 4, 4), filled, 0, [filled])[0]
        assert (0 <= best.chance <= 1, best.exact) == (True, True)


def test_before_the_last_round_the_rivals_split_follows_the_dice():
    own, leader, chaser = (
        sheet_of(100, "large_straight", "ones"),
        sheet_of(120),
        sheet_of(110, "five_of_a_kind", "twos"),
    )
    turn = race(table_of(BGA), own, Contest((chaser, leader)))
    before, made = turn.shares(), turn.shares((Position(own, (2, 3, 4, 5, 6), 0), "large_straight"))
    assert before.chances[2] > 0.3
    assert made.chances[2] == pytest.approx(0, abs=1e-6)
    assert not made.exact


def test_the_order_of_two_rivals_last_turns_is_a_guess():
    moves = advise_to_win(table_of(BGA), (6, 6, 6, 4, 4), all_but(BGA, "chance"), 1, [all_but(BGA, "chance")] * 2)
    assert not any(move.exact for move in moves)


def test_thinning_keeps_the_mean_and_the_spread():
    table = table_of(CHASER)
    start = table.plainest(read_sheet(CHASER, {"ones": 2, "twos": 4, "straight": 0}).state)

    @cache
    def mean_square(state) -> float:
        steps = likely_steps(table, state).items() if state.mask != CHASER.full_mask else ()
        return sum(p * (gain**2 + 2 * gain * table.value(after) + mean_square(after)) for (gain, after), p in steps)

    spread = forecasts(table, start, Seat.EARLIER)[start]
    points = list(enumerate(spread.chances, spread.least))
    mean = sum(chance * each for each, chance in points)
    # Aiming at a known target is worth a little.
    assert 0 < mean - table.value(start) < 2
    variance = sum(chance * (each - mean) ** 2 for each, chance in points)
    assert variance == pytest.approx(mean_square(start) - table.value(start) ** 2, rel=0.06)


def test_a_sheet_that_pays_thousands_is_counted_coarsely_and_comes_out_the_same(monkeypatch):
    boxes = [{"id": f"b{n}", "needs": {"alike": [n]}, "pays": "all", "plus": 97 * n} for n in (2, 3, 4)]
    boxes += [{"id": f"r{n}", "needs": {"run": n}, "pays": 89 * n} for n in (3, 4, 5)]
    table = table_of(rules_from({"boxes": boxes}))
    start = table.plainest(Sheet(table.rules).state)

    def grain_and_chances():
        forget_tables()
        moves = advise_to_win(table, (1, 2, 3, 4, 5), {}, 1, [{"r4": 356}])
        return forecasts(table, start, Seat.LAST)[start].grain, chances_of(moves)

    grain, coarse = grain_and_chances()
    monkeypatch.setattr("fivedice.strategy.chances.forecast._FINE_UP_TO", 10**6)
    assert grain > 1
    assert grain_and_chances() == (1, pytest.approx(coarse, abs=0.005))


def test_the_answer_depends_neither_on_what_was_asked_before_nor_on_the_order_of_rivals():
    table = table_of(BGA)
    turns = played_by(table, ["good"] * 4, luck=5).turns[24:28]
    own, *rivals = (turn.before.filled for turn in turns)
    answers = [advise_to_win(table, turns[0].dice, own, 1, order) for order in permutations(rivals)]
    forget_tables()
    assert all(answer == advise_to_win(table, turns[0].dice, own, 1, rivals) for answer in answers)


def test_a_forgotten_turn_is_freed_without_the_collector_of_cycles():
    turn = race(table_of(CHASER), read_sheet(CHASER, all_but(CHASER, "ones", "sixes")), Contest((Sheet(CHASER),) * 2))
    assert sum(turn.shares().chances) == pytest.approx(1)
    parts = weakref.ref(turn), weakref.ref(turn.plan), weakref.ref(turn._odds)
    gc.disable()
    try:
        del turn
        forget_tables()
        assert [part() for part in parts] == [None] * 3
    finally:
        gc.enable()


def test_eight_equal_players_have_about_an_eighth_each():
    table = table_of(CHASER)
    chances, exact = standing(table, next(moves_of(table, ["perfect"] * 8, luck=0)))
    assert chances == pytest.approx([1 / 8] * 8, abs=0.005)
    assert not exact


def test_the_champion_takes_the_risk_that_perfect_does_not():
    table = table_of(BGA)
    position = Position(read_sheet(BGA, all_but(BGA, "chance")), (6, 6, 6, 4, 4), 1)
    contest = Contest((read_sheet(BGA, all_but(BGA, chance=28)),))
    assert choose(table, position, "perfect", contest=contest) == "chance"
    assert choose(table, position, "champion", contest=contest) == (6, 6, 6)
    assert choose(table, position, "champion") == "chance"


def test_shared_dice_make_no_contest():
    shared, apart = (begin(BGA, [Player("Mei"), Player(computer="good")], shared=flag) for flag in (True, False))
    assert (contest_of(shared, 0), standing(table_of(BGA), shared)) == (None, None)
    assert contest_of(apart, 0) == Contest((Sheet(BGA),))


@pytest.mark.parametrize(
    ("changes", "code", "says"),
    [
        ({"rivals": []}, "bad_argument", "1 to 7 sheets"),
        ({"rivals": [{}] * 8}, "bad_argument", "1 to 7 sheets"),
        ({"rivals": {"ones": 3}}, "bad_argument", "rivals must list"),
        ({"rivals": None}, "bad_argument", "not be None"),
        ({"rivals": [{}, 233]}, "bad_rival", "rival 2: filled must map"),
        ({"rivals": [{"ones": 7}]}, "bad_rival", "rival 1: ones can't hold 7"),
        ({"rivals": [{"yacht": 50}]}, "bad_rival", "no box 'yacht'"),
        ({"extras": [0]}, "bad_argument", "each rival's"),
        ({"extras": [100, 0]}, "impossible_extra", "can't have earned 100"),
        ({"extras": [0, "0"]}, "bad_rival", "extra bonuses"),
        ({"rerolls": 3}, "bad_rerolls", "from 0 to 2"),
        ({"filled": all_but(BGA)}, "sheet_full", "no move"),
        ({"table": None}, "table_wrong", "solve()"),
    ],
)
def test_bad_input_is_refused_by_its_cause(changes, code, says):
    sound = {"table": table_of(BGA), "dice": (1, 2, 3, 4, 5), "filled": {}, "rerolls": 2, "rivals": [{}]}
    with refused(code, says):
        advise_to_win(**sound | changes)


def test_a_stored_table_is_enough_without_numpy():
    script = f"""
import sys, fivedice
data = open({str(FIXTURES.parent / "solver/fixtures/chaser-distinct.table")!r}, "rb").read()
table = fivedice.table.Table.from_bytes(fivedice.ruleset("chaser", groups="distinct"), data)
print(round(fivedice.advise_to_win(table, (1, 2, 3, 4, 5), {{}}, 2, [{{}}])[0].chance, 1), "numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], env=environment(), text=True) == "0.6 False\n"
