"""Simulated players who are perfect but for one bad habit, each of which can be had in many ways.

A player rates the moves of a position, and makes the one that it rates highest. None of them uses the code that names
habits.
"""

import random
from dataclasses import replace
from functools import lru_cache

from fivedice import Rolled, apply, new_game, score
from fivedice.rules.boxes import Fixed
from fivedice.solver import solve
from fivedice.strategy.advisor import Position, TurnPlan, expected_plan, leftmost

STRAIGHTS = ("straight", "even_straight", "small_straight", "large_straight")
DEAREST_FIRST = ("large_straight", "small_straight", "straight", "sixes", "fives", "full_house", "fours")


def perfect(table, position, _luck=None):
    return expected_plan(table, position.sheet).values(position.dice, position.rerolls)


def best_of(ratings):
    return max(ratings, key=ratings.get)


def insisting(wants):
    """Makes the best of the moves that it wants, if there are any."""

    def player(table, position, luck):
        ratings = perfect(table, position)
        return {move: ratings[move] for move in ratings if wants(position, move, ratings, luck)} or ratings

    return player


def avoiding(shuns):
    return insisting(lambda position, move, *_: not shuns(position, move))


def biased(bias):
    """Adds `bias(box, points)` to each entry, and plans its holds to suit."""

    @lru_cache(maxsize=1)
    def plan(table, sheet):
        class Biased(TurnPlan):
            def worth(self, position, points, extra=0):
                return super().worth(position, points, extra) + bias(sheet.rules.boxes[position], points)

        return Biased(sheet, lambda step: step.gain + table.value(step.state))

    return lambda table, position, _luck: plan(table, position.sheet).values(position.dice, position.rerolls)


def believing(change):
    """Plays perfectly for rules that it has wrong."""
    solved = lru_cache(maxsize=1)(lambda rules: solve(change(rules)))

    def player(table, position, _luck):
        mistaken = solved(table.rules)
        return perfect(mistaken, replace(position, sheet=replace(position.sheet, rules=mistaken.rules)))

    return player


def straights_times(factor):
    def scaled(box):
        pay = Fixed(round(factor * box.pay.amount))
        return replace(box, pay=pay, joker_pay=box.joker_pay and pay)

    return lambda rules: replace(rules, boxes=tuple(scaled(box) if box.id in STRAIGHTS else box for box in rules.boxes))


def bonus_times(factor):
    return lambda rules: replace(rules, upper_bonus=factor * rules.upper_bonus)


def striking(pick):
    """Whenever it is right to strike out a box, strikes out the one that it picks."""

    def player(table, position, luck):
        ratings, offers = perfect(table, position), position.offers
        if offers.get(best_of(ratings)) != 0:
            return ratings
        return {pick([box for box in offers if not offers[box]], ratings, luck): 0}

    return player


def dearest(boxes, *_):
    return next((box for box in DEAREST_FIRST if box in boxes), boxes[-1])


def is_draw(position, move, least=3):
    """Whether it holds part of a straight that is still open."""
    if isinstance(move, str) or not least <= len(move) == len(set(move)) or move[-1] - move[0] > 4:
        return False
    return any(box.id in STRAIGHTS for box in position.sheet.open_boxes)


def is_run(position, move):
    return is_draw(position, move) and move[-1] - move[0] == len(move) - 1


def is_upper(position, move):
    return isinstance(move, str) and bool(position.sheet.rules.box(move).face)


def fills_upper(position, move, *_):
    return not position.rerolls and is_upper(position, move) and position.offers[move]


def collects_upper(position, move, *_):
    if isinstance(move, str):
        enough = 5 if position.rerolls else 3
        return position.dice.count(position.sheet.rules.box(move).face) >= enough
    faces = [box.face for box in position.sheet.open_boxes]
    return len(set(move)) == 1 and move[0] in faces and not position.sheet.bonus


def chance_if(condition):
    return insisting(lambda position, move, ratings, _: move == "chance" and condition(position, ratings))


def pays_most(position, _ratings):
    return not position.rerolls and position.offers["chance"] == max(position.offers.values())


def is_poor(position, ratings):
    return not position.rerolls and position.offers[best_of(ratings)] < 15


def holds_commonest_instead(table, position, _luck):
    ratings = perfect(table, position)
    if not is_draw(position, best_of(ratings)):
        return ratings
    face = max(position.dice, key=lambda face: (position.dice.count(face), face))
    return {(face,) * position.dice.count(face): 0}


def zeroes_for_little(position, move, ratings, _luck):
    little = not position.rerolls and position.offers[best_of(ratings)] < 5
    return little and not position.offers[move] and not is_upper(position, move)


def holds_one_less(_position, move, ratings, _luck):
    return len(set(best_of(ratings))) == 1 and move == best_of(ratings)[1:]


def stops_at_second_roll(position, move, *_):
    return position.rerolls == 1 and isinstance(move, str)


def chasing(is_chased):
    return insisting(lambda at, move, ratings, _: is_chased(at, move) and best_of(ratings) not in STRAIGHTS)


PLAYERS = {
    "never holds a straight draw": ("straight_passed", avoiding(is_draw)),
    "never holds four of a straight": ("straight_passed", avoiding(lambda at, move: is_draw(at, move, 4))),
    "holds only dice alike": (
        "straight_passed",
        avoiding(lambda _, move: isinstance(move, tuple) and 1 < len(move) == len(set(move))),
    ),
    "holds the commonest face for a draw": ("straight_passed", holds_commonest_instead),
    "counts a straight 15 less": ("straight_passed", biased(lambda box, got: -15 * (box.id in STRAIGHTS and got > 0))),
    "solves for straights at 0": ("straight_passed", believing(straights_times(0))),
    "solves for straights at double": ("straight_chased", believing(straights_times(2))),
    "counts a straight double": ("straight_chased", biased(lambda box, got: got * (box.id in STRAIGHTS))),
    "chases any three of a run": ("straight_chased", chasing(is_run)),
    "chases any three of a straight": ("straight_chased", chasing(is_draw)),
    "solves for no bonus": ("bonus_neglected", believing(bonus_times(0))),
    "solves for a double bonus": ("bonus_chased", believing(bonus_times(2))),
    "solves for four times the bonus": ("bonus_chased", believing(bonus_times(4))),
    "counts upper points double": (None, biased(lambda box, got: got * bool(box.face))),
    "collects for upper boxes alone": ("bonus_chased", insisting(collects_upper)),
    "writes upper boxes when it can": (None, insisting(fills_upper)),
    "writes upper boxes last": ("bonus_neglected", avoiding(is_upper)),
    "takes Chance when it pays most": ("chance_spent", chance_if(pays_most)),
    "takes Chance at the first poor roll": ("chance_spent", chance_if(is_poor)),
    "takes Chance in the first turn": ("chance_spent", chance_if(lambda at, _: not at.rerolls)),
    "takes Chance at once for 20": ("chance_spent", chance_if(lambda at, _: sum(at.dice) >= 20)),
    "counts Chance 12 more": ("chance_spent", biased(lambda box, _: 12 * (box.id == "chance"))),
    "never uses Chance until forced": ("chance_hoarded", avoiding(lambda _, move: move == "chance")),
    "counts Chance 12 less": ("chance_hoarded", biased(lambda box, _: -12 * (box.id == "chance"))),
    "zeroes the dearest box": ("wrong_zero", striking(dearest)),
    "zeroes the worst box": ("wrong_zero", striking(lambda boxes, ratings, _: min(boxes, key=ratings.get))),
    "zeroes the first open box": ("wrong_zero", striking(lambda boxes, *_: boxes[0])),
    "zeroes the last open box": ("wrong_zero", striking(lambda boxes, *_: boxes[-1])),
    "zeroes a random box": ("wrong_zero", striking(lambda boxes, _, luck: luck.choice(boxes))),
    "zeroes rather than write under 5": ("wrong_zero", insisting(zeroes_for_little)),
    "never takes the last roll": ("stopped_early", insisting(stops_at_second_roll)),
    "holds one die too few": ("wrong_hold", insisting(holds_one_less)),
}
"""By name: the habit, or None where it errs both ways on the bonus, and the player."""


def game_of(table, player, seed: str, noise: float = 0.0):
    """A solo game. Each move is misjudged by up to `noise` points."""
    luck = random.Random(seed)
    game = new_game(table.rules, [""], real_dice=True)
    while not game.over:
        move = ()
        if game.dice:
            ratings = player(table, Position(game.sheet, game.dice, game.rolls_left), luck)
            move = max(ratings, key=lambda move: ratings[move] + noise * luck.random())
        if isinstance(move, str):
            game = score(game, move)
        else:
            held = leftmost(game.dice, move) if game.dice else ()
            faces = tuple(game.dice[die] if die in held else luck.randint(1, 6) for die in range(5))
            game = apply(game, Rolled(0, faces, held))
    return game


def can_have(rules, habit) -> bool:
    """For the presets, of which one has neither a bonus nor Chance."""
    return bool(rules.upper_bonus) or not (habit is None or habit.startswith(("bonus", "chance")))
