"""Everything that asks a table about a game: the coach and computer players."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.api.checking import required
from fivedice.api.solved_tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import bad_field
from fivedice.rules.dice import DICE_COUNT
from fivedice.strategy import bots
from fivedice.strategy.advisor import Choice, Move, Position, checked_position
from fivedice.strategy.chances.contest import contest_of, score_to_beat
from fivedice.strategy.chances.race import race
from fivedice.strategy.coach import Advice
from fivedice.views.advice import advice_view


def op_coach(request: protocol.CoachRequest) -> protocol.Advice:
    """Advice for the person to move."""
    record = records.read(request)
    game = record.game
    if not record.allows_coach:
        raise Refused("coach_off", "challenges and daily games are played without the coach")
    if not game.may_have_hints(game.seat):
        raise Refused("hints_are_anothers", "in this game the hints are for another player")
    if game.dice:
        position = Position(game.sheet, game.dice, game.rolls_left)
    elif game.real_dice:
        position = checked_position(game.sheet, request["dice"], required(request["rerolls"], "rerolls"))
    else:
        raise IllegalMove("roll_first", "roll before asking for advice")
    aim = request["aim"]
    for_win = aim == "win" if aim else score_to_beat(game.sheets, game.seat, game.dropped) is not None
    advice = Advice(table_for(game.rules), position, contest=contest_of(game, game.seat) if for_win else None)
    return advice_view(advice, own_move(request, advice))


def op_prefetch_advice(request: protocol.RecordRequest) -> None:
    """Prefetches the slow part of this turn's advice for the win. It shows nothing, so nobody is marked as helped."""
    game = records.read(request).game
    if not game.over and (contest := contest_of(game, game.seat)):
        _ = race(table_for(game.rules), game.sheet, contest).before


def op_mark_helped(request: protocol.SeatRequest) -> protocol.Saved:
    record, seat = records.read(request), request["seat"]
    if seat not in range(len(record.game.players)):
        raise bad_field("seat")
    return records.saved(replace(record, helped=record.helped | {seat}), records.read_trail(request))


def own_move(request: protocol.Choice, advice: Advice) -> Move | None:
    """The move that `box` or `held` stands for, if it is a legal one."""
    held = request["held"]
    choice: Choice | None = request["box"]
    if choice is None and held is not None:
        choice = tuple(sorted(advice.position.dice[die] for die in range(DICE_COUNT) if die in held))
    return None if choice is None else advice.move(choice)


def required_move(request: protocol.Choice, advice: Advice) -> Move:
    if move := own_move(request, advice):
        return move
    raise IllegalMove("not_a_move", "that is not a legal move here")


def op_computer(request: protocol.PlayRequest) -> protocol.Saved:
    record = records.read(request)
    game = record.game
    level = game.computer_at(game.seat)
    if not level:
        raise IllegalMove("out_of_turn", "it is a person's turn", seat=game.seat + 1)
    return records.moved(request, record, bots.step(table_for(game.rules), game, level))
