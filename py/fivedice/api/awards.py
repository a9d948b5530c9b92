"""The awards of a game, or of several by the same people."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api import records
from fivedice.fields import bad_field
from fivedice.history.awards import awards
from fivedice.links import read_challenge


def op_awards(request: protocol.AwardsRequest) -> protocol.Awards:
    if not (played := list(map(records.recent.read, request["records"]))):
        raise bad_field("records")
    games, keys = [record.game for record in played], request.get("keys") or ()
    if keys and list(map(len, keys)) != [len(game.players) for game in games]:
        raise bad_field("keys")
    challenges = [read_challenge(record.challenge).game for record in played if record.challenge]
    return {"awards": awards(games, keys, challenges), "date": max(record.updated for record in played)}
