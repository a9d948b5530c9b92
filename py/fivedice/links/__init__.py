"""Games, positions and house rules as short codes for a link's fragment."""

from fivedice.links.chains import Chain, DailyResult
from fivedice.links.codes import (
    GREETINGS,
    Analysis,
    Challenge,
    HouseRules,
    Replay,
    Reply,
    Shared,
    decode,
    encode,
    read_challenge,
)

__all__ = [
    "GREETINGS",
    "Analysis",
    "Chain",
    "Challenge",
    "DailyResult",
    "HouseRules",
    "Replay",
    "Reply",
    "Shared",
    "decode",
    "encode",
    "read_challenge",
]
