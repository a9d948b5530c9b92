"""What the finished games have earned."""

from __future__ import annotations

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, checked, parse_json
from fivedice.history.ledger import Ledger, unpack
from fivedice.history.milestones import milestones, personal_bests
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_spec


def op_milestones(request: protocol.MilestonesRequest, attachment: bytes) -> protocol.Milestones:
    ledger = Ledger(
        unpack(request["columns"], attachment),
        request["people"],
        list(map(_rules_if_sound, request["ruleSets"])),
        {each["game"]: _seats_elsewhere(each["record"]) for each in request["records"]},
    )
    game = request["bestsOf"]
    return {
        "milestones": milestones(ledger, request["today"]),
        "bests": [] if game is None else personal_bests(ledger, game),
        "wanted": sorted(ledger.wanted),
    }


def _rules_if_sound(spec: object) -> RuleSet | None:
    """One game under rules that can't be read must not hide what the others have earned."""
    try:
        return read_spec(spec)[0]
    except Refused:
        return None


def _seats_elsewhere(record: object) -> set[int]:
    """The game isn't replayed. A record that is missing or damaged names none."""
    try:
        return {seat - 1 for seat in Fields(parse_json(checked(record, str, "record"))).each("elsewhere", int)}
    except Refused:
        return set()
