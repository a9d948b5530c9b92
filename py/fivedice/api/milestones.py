"""What the finished games have earned."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting_history
from fivedice.errors import Refused
from fivedice.fields import Fields, checked, parse_json
from fivedice.history.earners import Earners
from fivedice.history.milestones import milestones, personal_bests


def op_milestones(request: protocol.MilestonesRequest, attachment: bytes) -> protocol.Milestones:
    elsewhere = {game_id: _seats_elsewhere(record) for game_id, record in request["records"].items()}
    ids, game_id = request["history"]["ids"], request["bestsOf"]
    with trusting_history(request):
        earners = Earners(request["history"], attachment, elsewhere)
        return {
            "milestones": milestones(earners, request["today"]),
            "bests": personal_bests(earners, ids.index(game_id)) if game_id and game_id in ids else [],
            "wanted": [ids[game] for game in sorted(earners.wanted)],
        }


def _seats_elsewhere(record: object) -> set[int]:
    """The game isn't replayed. A record that is missing or damaged names none."""
    try:
        return {seat - 1 for seat in Fields(parse_json(checked(record, str, "record"))).each("elsewhere", int)}
    except Refused:
        return set()
