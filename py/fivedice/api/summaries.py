"""Bringing stored summaries up to date."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting
from fivedice.fields import bad_field
from fivedice.history.summary import upgraded


def op_upgrade_summaries(request: protocol.UpgradeSummariesRequest) -> list[protocol.Summary]:
    """Summaries that an older release stored, in the present version."""
    summaries, texts = request["summaries"], request["records"]
    if len(summaries) != len(texts):
        raise bad_field("records")
    with trusting(summaries, protocol.Summary):
        return [upgraded(summary, text) for summary, text in zip(summaries, texts, strict=True)]
