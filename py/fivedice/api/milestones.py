"""What the finished games have earned."""

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, parse_json
from fivedice.history.ledger import Ledger, unpack
from fivedice.history.milestones import milestones, personal_bests
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_rules


def op_milestones(request: Fields) -> Json:
    """The milestones, and the personal bests of the game `bestsOf` if one is named.

    The attachment is a `Ledger`'s rows. While any games are `wanted`, ask again with their `records` added.
    """
    ledger = Ledger(
        unpack(request.each("columns", str), request.need("attachment", bytes)),
        request.each("people", str),
        list(map(_rules_if_sound, request.children("ruleSets"))),
        {each.need("game", int): _seats_elsewhere(each) for each in request.children("records")},
    )
    game = request.get("bestsOf", int)
    return {
        "milestones": milestones(ledger, request.day("today")),
        "bests": [] if game is None else personal_bests(ledger, game),
        "wanted": sorted(ledger.wanted),
    }


def _rules_if_sound(spec: Fields) -> RuleSet | None:
    """One game under rules that can't be read must not hide what the others have earned."""
    try:
        return read_rules(spec)[0]
    except Refused:
        return None


def _seats_elsewhere(stored: Fields) -> set[int]:
    """The game isn't replayed. A record that is missing or damaged names none."""
    try:
        return {seat - 1 for seat in Fields(parse_json(stored.need("record", str))).each("elsewhere", int)}
    except Refused:
        return set()
