"""The score pad: a game whose dice are real."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields
from fivedice.game import Game, apply, corrections, pad
from fivedice.game.events import Entered, Returned, Rolled, Skipped, Written
from fivedice.game.moves import turn_to
from fivedice.game.players import read_player
from fivedice.rules.dice import DICE_COUNT, Dice, check_dice, parse_dice, read_numerals
from fivedice.rules.sheet import read_points
from fivedice.views.game import offers_view, sheet_view, writable_view
from fivedice.views.narration import hand_view
from fivedice.views.zeros import surprising_zeros


def op_read_dice(request: protocol.ReadDiceRequest) -> protocol.TypedDice:
    text = request["text"]
    try:
        return {"faces": parse_dice(text), "complete": True}
    except Refused as fault:
        if not request["partial"] or fault.code != "dice_count" or len(read_numerals(text)) > DICE_COUNT:
            raise
    return {"faces": read_numerals(text), "complete": False}


def op_preview(request: protocol.PreviewRequest) -> protocol.Preview:
    """What an entry could be, now or in place of an earlier `turn`, in which case later boxes stay filled."""
    now = then = records.read(request).game
    sheet = now.sheet
    if (turn := request["turn"]) is not None:
        then = corrections.before_turn(now, turn)
        sheet = corrections.sheet_without(now, turn)
    dice = request["dice"]
    first_roll = request["firstRoll"] or then.first_roll
    offers = offers_view(then.sheet, check_dice(dice), first_roll=first_roll) if dice else {}
    offers = {box: offer for box, offer in offers.items() if box not in sheet.filled}
    hand = hand_view(now.rules, tuple(dice or ()), offers)
    return {
        **hand,
        "zeros": surprising_zeros(now.rules, tuple(dice or ()), hand) if turn is None else [],
        "sheet": sheet_view(sheet),
        "writable": {box: points for box, points in writable_view(then).items() if box not in sheet.filled},
    }


def op_enter_roll(request: protocol.EnterRollRequest) -> protocol.Saved:
    """One roll, for players who enter every roll."""
    record = records.read(request)
    game = _with_real_dice(record.game)
    held = tuple(request["held"])
    faces = _around_held(game, held, request["dice"])
    return records.moved(request, record, apply(game, Rolled(game.seat, faces, held)))


def _around_held(game: Game, held: tuple[int, ...], entered: Sequence[int]) -> Dice:
    """People enter either the new dice alone, or all five in whatever order they lie."""
    kept = {die: face for die, face in enumerate(game.dice or ()) if die in held}
    new = list(entered)
    if len(entered) == DICE_COUNT:
        for face in kept.values():
            if face not in new:
                raise IllegalMove("held_die_changed", "a held die must keep its face")
            new.remove(face)
    if len(kept) + len(new) != DICE_COUNT:
        count = len(kept) + len(new)
        raise IllegalMove("dice_count", f"five dice are needed, not {count}", count=count)
    return tuple(kept[die] if die in kept else new.pop(0) for die in range(DICE_COUNT))


def op_enter(request: protocol.EnterRequest) -> protocol.Saved:
    record = records.read(request)
    game, box, turn = record.game, request["box"], request["turn"]
    seat = game.seat if turn is None else corrections.before_turn(game, turn).seat
    entry: Entered | Written
    if (points := request["points"]) is None:
        entry = Entered(seat, box, tuple(request["dice"]))
    else:
        entry = Written(seat, box, read_points(game.rules.box(box).id, points), request["fiveAlike"])
    first_roll = request["firstRoll"]
    if turn is None:
        return records.moved(request, record, pad.enter(game, entry, first_roll=bool(first_roll)))
    return records.amended(request, record, corrections.correct(game, turn, entry, first_roll=first_roll))


def op_turn_to(request: protocol.SeatRequest) -> protocol.Saved:
    """Whose turn is entered next. It adds no event, so the game's date and its trail stay as they are."""
    record = records.read(request)
    game = turn_to(record.game, request["seat"])
    return records.saved(replace(record, game=game), records.read_trail(request), since=record)


def op_skip(request: protocol.SeatRequest) -> protocol.Saved:
    record = records.read(request)
    return records.moved(request, record, apply(record.game, Skipped(request["seat"])))


def op_join(request: protocol.JoinRequest) -> protocol.Saved:
    record = records.read(request)
    return records.moved(request, record, pad.join(record.game, read_player(Fields(request["player"], "player"))))


def op_come_back(request: protocol.SeatRequest) -> protocol.Saved:
    record = records.read(request)
    return records.moved(request, record, apply(record.game, Returned(request["seat"])))


def op_rename_seat(request: protocol.RenameSeatRequest) -> protocol.Saved:
    record = records.read(request)
    game = pad.rename(record.game, request["seat"], read_player(Fields(request["player"], "player")))
    if game == record.game:
        return records.saved(record, records.read_trail(request))
    return records.amended(request, record, game)


def op_undo(request: protocol.PlayRequest) -> protocol.Saved:
    record = records.read(request)
    return records.amended(request, record, *records.read_trail(request).undo(record.game, record.helped))


def op_redo(request: protocol.PlayRequest) -> protocol.Saved:
    record, trail = records.read(request), records.read_trail(request)
    game, rest = trail.redo(record.game)
    return records.amended(request, replace(record, helped=record.helped | trail.undone[-1].helped), game, rest)


def _with_real_dice(game: Game) -> Game:
    if not game.real_dice:
        raise IllegalMove("only_with_real_dice", "dice can be entered only in a game with real dice")
    return game
