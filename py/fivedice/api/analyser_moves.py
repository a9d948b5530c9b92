"""Playing a move in the analyser, to go on from the position that follows."""

from __future__ import annotations

from collections import Counter

from fivedice import protocol
from fivedice.api.analyser_address import sheets_to_query
from fivedice.api.analyser_form import read_form
from fivedice.fields import bad_field
from fivedice.game.luck import fair_face
from fivedice.rules.dice import DICE_COUNT, MAX_TYPED_LENGTH, as_text, check_dice, read_numerals
from fivedice.rules.sheet import Sheet
from fivedice.strategy.chances.contest import Contest


def op_play_move(request: protocol.PlayMoveRequest) -> protocol.PlayedMove:
    analysis = read_form(request["rules"], request)
    position, contest = analysis.position, analysis.contest or Contest()
    sheet = position.sheet
    if box := request["box"]:
        after = sheet.after_dice(box, position.dice, first_roll=position.first_roll)
        return _after_turn(after, contest)
    keep = tuple(request["keep"] or ())
    if not position.rerolls or len(keep) == DICE_COUNT or Counter(keep) - Counter(position.dice):
        raise bad_field("keep")
    need = None if contest.target is None else contest.target - sheet.total
    query = sheets_to_query(sheet, contest.rivals, keep, position.rerolls - 1, need)
    return {"query": query, "next": "reroll", "total": sheet.total, "rival": 0}


def _after_turn(sheet: Sheet, contest: Contest) -> protocol.PlayedMove:
    """The turn passes to the next player who is furthest behind in rounds. A target that is reached is dropped."""
    table = [*contest.rivals, sheet]
    mover = min(range(len(table)), key=lambda seat: len(table[seat].entries))
    is_over = not table[mover].open_boxes
    mover = len(table) - 1 if is_over else mover
    need = None if contest.target is None or contest.target <= sheet.total else contest.target - sheet.total
    rivals = [*table[mover + 1 :], *table[:mover]]
    query = sheets_to_query(table[mover], rivals, (), sheet.rules.rolls - 1, need)
    played: protocol.PlayedMove = {"query": query, "next": "turn", "total": sheet.total, "rival": len(rivals) - mover}
    if contest.target is not None and need is None:
        played["next"] = "reached" if sheet.open_boxes else "finished"
    elif is_over and rivals:
        lead = sheet.total - max(rival.total for rival in rivals)
        played["next"] = "won" if lead > 0 else "lost" if lead else "tied"
    elif is_over:
        played["next"] = "missed" if need else "finished"
    elif played["rival"]:
        played["next"] = "rival"
    return played


def op_roll_rest(request: protocol.RollRestRequest) -> str:
    """The dice that are typed, and fair ones in place of those that aren't."""
    faces = read_numerals(request["text"][:MAX_TYPED_LENGTH])
    return as_text(check_dice([*faces, *(fair_face() for _ in range(DICE_COUNT - len(faces)))]))
