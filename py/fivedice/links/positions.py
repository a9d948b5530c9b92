"""A position inside a code, and what its player is up against."""

from dataclasses import replace

from fivedice.game.handicaps import MAX_HEAD_START
from fivedice.links.envelope import altered
from fivedice.links.handicaps import HANDICAPS_VERSION
from fivedice.links.moves import pack_faces, unpack_faces
from fivedice.links.packing import Packer, Unpacker
from fivedice.links.rules import room_for_points
from fivedice.rules import RuleSet
from fivedice.rules.sheet import Sheet, check_order, read_sheet
from fivedice.strategy.advisor import Position, checked_position
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.reading import MAX_RIVALS

MAX_NEED = 9999


def pack_position(packer: Packer, position: Position) -> None:
    _pack_boxes(packer, position.sheet)
    pack_faces(packer, position.dice)
    packer.put(position.rerolls, position.sheet.rules.rolls)


def unpack_position(unpacker: Unpacker, rules: RuleSet) -> Position:
    return checked_position(_unpack_boxes(unpacker, rules), unpack_faces(unpacker), unpacker.take(rules.rolls))


def pack_contest(packer: Packer, sheet: Sheet, contest: Contest | None) -> None:
    """With the player's extra bonuses. It comes last, where zeros take no room, so an older code has none of it."""
    rivals, target = (contest.rivals, contest.target) if contest else ((), None)
    _pack_extra(packer, sheet)
    packer.put(0 if target is None else target - sheet.total, MAX_NEED + 1)
    packer.put(len(rivals), MAX_RIVALS + 1)
    for rival in rivals:
        _pack_boxes(packer, rival)
        _pack_extra(packer, rival)
    if contest or sheet.extra:
        packer.require(3)
    if rivals and any(each.head_start for each in (sheet, *rivals)):
        packer.require(HANDICAPS_VERSION)
        for each in (sheet, *rivals):
            packer.put(each.head_start, MAX_HEAD_START + 1)


def unpack_contest(unpacker: Unpacker, sheet: Sheet) -> tuple[Sheet, Contest | None]:
    """The player's sheet with its extra bonuses, and the contest."""
    sheet, need = _unpack_extra(unpacker, sheet), unpacker.take(MAX_NEED + 1)
    if need:
        return sheet, Contest(target=sheet.total + need)
    count = unpacker.take(MAX_RIVALS + 1)
    rivals = tuple(_unpack_extra(unpacker, _unpack_boxes(unpacker, sheet.rules)) for _ in range(count))
    if not rivals:
        return sheet, None
    own, *others = (replace(each, head_start=unpacker.take(MAX_HEAD_START + 1)) for each in (sheet, *rivals))
    return own, Contest(tuple(others))


def _pack_boxes(packer: Packer, sheet: Sheet) -> None:
    room, filled = room_for_points(sheet.rules), sheet.filled
    for box in sheet.rules.index:
        packer.put(filled.get(box, room - 1), room)


def _unpack_boxes(unpacker: Unpacker, rules: RuleSet) -> Sheet:
    room = room_for_points(rules)
    sheet = read_sheet(rules, {box: points for box in rules.index if (points := unpacker.take(room)) != room - 1})
    check_order(rules, sheet.mask)
    return sheet


def _pack_extra(packer: Packer, sheet: Sheet) -> None:
    packer.put(sheet.extra // (sheet.rules.extra_bonus or 1), len(sheet.rules.boxes))


def _unpack_extra(unpacker: Unpacker, sheet: Sheet) -> Sheet:
    count = unpacker.take(len(sheet.rules.boxes))
    if count >= len(sheet.possible_extras):
        raise altered()
    return replace(sheet, extra=sheet.possible_extras[count])
