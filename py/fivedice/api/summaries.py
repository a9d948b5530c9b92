"""Bringing stored summaries and set-ups up to date."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting
from fivedice.fields import Fields, bad_field
from fivedice.formats.record import read_player
from fivedice.history.summary import setup_seats, upgraded


def op_upgrade_summaries(request: protocol.UpgradeSummariesRequest) -> list[protocol.Summary]:
    """Summaries that an older release stored, in the present version."""
    summaries, texts = request["summaries"], request["records"]
    if len(summaries) != len(texts):
        raise bad_field("records")
    with trusting(summaries, protocol.Summary):
        return [upgraded(summary, text) for summary, text in zip(summaries, texts, strict=True)]


def op_upgrade_seats(request: protocol.UpgradeSeatsRequest) -> list[protocol.Seat]:
    """The players of a set-up that an older release remembered."""
    return setup_seats([read_player(Fields(seat, "players")) for seat in request["players"]])
