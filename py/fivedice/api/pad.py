"""The score pad: a game whose dice are real."""

from dataclasses import replace

from fivedice.api import records
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields, Json
from fivedice.formats.record import Record
from fivedice.game import Game, apply, corrections, pad
from fivedice.game.events import Entered, Returned, Rolled, Skipped, Written
from fivedice.game.moves import turn_to
from fivedice.game.setup import replay_with_latecomers, with_players
from fivedice.rules.calls import called_box
from fivedice.rules.dice import DICE_COUNT, Dice, check_dice, parse_dice, read_numerals
from fivedice.rules.sheet import read_points
from fivedice.views.game import offers_view, pad_view, sheet_view


def op_read_dice(request: Fields) -> Json:
    """Typed dice. While `partial`, too few faces are no fault yet."""
    text = request.need("text", str)
    try:
        return {"faces": parse_dice(text), "complete": True}
    except Refused as fault:
        if not request.flag("partial") or fault.code != "dice_count" or len(read_numerals(text)) > DICE_COUNT:
            raise
    return {"faces": read_numerals(text), "complete": False}


def op_preview(request: Fields) -> Json:
    """What an entry could be, now or in place of an earlier `turn`. With `keepLater`, later boxes stay filled."""
    now = then = records.read(request).game
    sheet = now.sheet
    if (turn := request.get("turn", int)) is not None:
        then = corrections.before_turn(now, turn)
        sheet = corrections.sheet_without(now, turn) if request.flag("keepLater") else then.sheet
    dice = request.each("dice", int)
    first_roll = request.flag("firstRoll") or then.first_roll
    offers = offers_view(then.sheet, check_dice(dice), first_roll=first_roll) if dice else {}

    def still_open(boxes: Json) -> Json:
        return {box: value for box, value in boxes.items() if box not in sheet.filled}

    return {
        "sheet": sheet_view(sheet),
        "offers": still_open(offers),
        "called": called_box(now.rules, tuple(dice), {box: each["points"] for box, each in still_open(offers).items()}),
        "writable": still_open(pad_view(then)["writable"]),
    }


def op_enter_roll(request: Fields) -> Json:
    """One roll, for a table that records them all."""
    record = records.read(request)
    game = _with_real_dice(record.game)
    held = tuple(request.each("held", int))
    faces = _around_held(game, held, request.each("dice", int))
    return records.moved(request, record, apply(game, Rolled(game.seat, faces, held)))


def _around_held(game: Game, held: tuple[int, ...], entered: list[int]) -> Dice:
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


def op_enter(request: Fields) -> Json:
    """A whole turn, by its `dice`, which may be the `firstRoll`, or its `points`; with `turn`, in place of that one."""
    record = records.read(request)
    game, box, turn = record.game, request.need("box", str), request.get("turn", int)
    seat = game.seat if turn is None else corrections.before_turn(game, turn).seat
    entry: Entered | Written
    if (points := request.get("points", str)) is None:
        entry = Entered(seat, box, tuple(request.each("dice", int)))
    else:
        entry = Written(seat, box, read_points(game.rules.box(box).id, points), request.flag("fiveAlike"))
    first_roll = request.get("firstRoll", bool)
    if turn is None:
        return records.moved(request, record, pad.enter(game, entry, first_roll=bool(first_roll)))
    return records.amended(request, record, corrections.correct(game, turn, entry, first_roll=first_roll))


def op_turn_to(request: Fields) -> Json:
    """Whose turn is entered next. It is no move, so the game's date and its trail stay as they are."""
    record = records.read(request)
    game = turn_to(record.game, request.need("seat", int))
    return records.saved(replace(record, game=game), records.read_trail(request))


def op_skip(request: Fields) -> Json:
    record = records.read(request)
    return records.moved(request, record, apply(record.game, Skipped(request.need("seat", int))))


def op_join(request: Fields) -> Json:
    record = records.read(request)
    return records.moved(request, record, pad.join(record.game, request.need("name", str)))


def op_come_back(request: Fields) -> Json:
    record = records.read(request)
    return records.moved(request, record, apply(record.game, Returned(request.need("seat", int))))


def op_rename_seat(request: Fields) -> Json:
    record = records.read(request)
    game = pad.rename(record.game, request.need("seat", int), request.need("name", str))
    if game == record.game:
        return records.saved(record, records.read_trail(request))
    return records.amended(request, record, game)


def op_undo(request: Fields) -> Json:
    record = records.read(request)
    return records.amended(request, record, *records.read_trail(request).undo(record.game, record.helped))


def op_redo(request: Fields) -> Json:
    record, trail = records.read(request), records.read_trail(request)
    game, rest = trail.redo(record.game)
    return records.amended(request, replace(record, helped=record.helped | trail.undone[-1].helped), game, rest)


def op_restore(request: Fields) -> Json:
    """Go back, or forward again, to the moves of an `other` record of this game."""
    record, other = records.read(request), Record.from_json(request.need("other", str))
    ours, theirs = _with_real_dice(record.game), other.game
    players = (*ours.players[: ours.starters], *theirs.players[theirs.starters :])
    return records.amended(request, record, replay_with_latecomers(with_players(ours, players), theirs.events))


def _with_real_dice(game: Game) -> Game:
    if not game.real_dice:
        raise IllegalMove("only_with_real_dice", "dice can be entered only in a game with real dice")
    return game
