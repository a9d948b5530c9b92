"""What the player is told of an import."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from fivedice import protocol
from fivedice.storage.kinds import GAMES, KINDS

MOST_LISTED = 50


def report(outcomes: Sequence[protocol.Outcome]) -> protocol.ImportCounts:
    """A thing may have come twice, or as a value and as a mark. Where it began and where it ended are what count."""
    left_out = [each for each in outcomes if "reason" in each]
    firsts: dict[tuple[str, str], protocol.Outcome] = {}
    lasts, updated, offered = dict(firsts), set(), set()
    for each in outcomes:
        if "reason" not in each:
            firsts.setdefault(key := (each["kind"], each["key"]), each)
            lasts[key] = each
            updated |= {key} if each.get("isUpdated") else set()
            offered |= {key} if each.get("isOffered") else set()
    counts: Counter[tuple[str, str]] = Counter()
    for key, last in lasts.items():
        was, now = firsts[key]["was"], last["now"]
        if now == "used":
            counts[key[0], "new" if was != "used" else "updated" if key in updated else "same"] += 1
        elif was == "used" or firsts[key].get("isNewInBin"):
            counts["", "binned"] += 1
    taken = {kind: counts[kind, "new"] + counts[kind, "updated"] * (kind != GAMES.name) for kind in KINDS}
    taken = {GAMES.name: 0, "updated": counts[GAMES.name, "updated"]} | taken | {"binned": counts["", "binned"]}
    disputed = [each["disputed"] for each in lasts.values() if "disputed" in each]
    return {
        "taken": [{"what": what, "count": count} for what, count in taken.items() if count],
        "alreadyHere": counts[GAMES.name, "same"],
        "offered": [
            {"kind": kind, "key": key, "text": None}
            for kind, key in sorted(offered)
            if lasts[kind, key]["now"] == "binned"
        ],
        "disputed": disputed[:MOST_LISTED],
        "leftOut": left_out[:MOST_LISTED],
        "unlisted": max(0, len(left_out) - MOST_LISTED) + max(0, len(disputed) - MOST_LISTED),
    }
