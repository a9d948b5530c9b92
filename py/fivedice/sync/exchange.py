"""Two devices that have met compare what they hold, and each sends what the other lacks.

Merging two things can make a third that neither had, so they compare again, until a round has nothing to send.
"""

from typing import Literal, TypedDict

from fivedice.protocol.sync import SyncIndexed, SyncJob, SyncPacked, SyncStored, SyncTally
from fivedice.sync import channel, digests
from fivedice.sync.channel import Channel
from fivedice.sync.messages import Cargo, Parcel, Progress, Summary

PARCEL_SIZE = 240_000
"""In characters: about 140 games of two players, which compress to 35 kB."""
MOST_ROUNDS = 5
"""Play in another tab could keep the two apart for ever."""


class Round(TypedDict):
    number: int
    stage: Literal["summing", "listing", "sending", "over"]
    digests: str
    seats: list[str]
    ours: Summary | None
    theirs: Summary | None
    listed: str
    has_listing: bool
    to_send: int
    to_receive: int
    arriving: Cargo | None
    """The one that the page is storing."""
    has_sent: bool
    has_received: bool
    is_empty: bool


class Exchange(TypedDict):
    token: str
    peer_token: str
    peer: str
    """The other device's id."""
    channel: Channel
    round: Round
    offered: str
    """The digests of earlier rounds. What the other device refused as damaged isn't sent again."""
    about: str | None


def begin(token: str, peer_token: str, peer: str, *, moving: bool) -> tuple[Exchange, list[SyncJob]]:
    exchange: Exchange = {
        "token": token,
        "peer_token": peer_token,
        "peer": peer,
        "channel": channel.new_channel(),
        "round": _new_round(1),
        "offered": "",
        "about": None,
    }
    exchange["channel"]["owes_reply"] = True
    return exchange, [{"do": "index", "peer": peer, "seats": "all" if moving else "leaving"}]


def _new_round(number: int) -> Round:
    return {
        "number": number,
        "stage": "summing",
        "digests": "",
        "seats": [],
        "ours": None,
        "theirs": None,
        "listed": "",
        "has_listing": False,
        "to_send": 0,
        "to_receive": 0,
        "arriving": None,
        "has_sent": False,
        "has_received": False,
        "is_empty": True,
    }


def has_load(parcel: Parcel | None) -> bool:
    return parcel is not None and parcel["kind"] == "cargo" and bool(parcel["things"] or parcel["handovers"])


def hear(exchange: Exchange, progress: Progress, tally: SyncTally) -> list[SyncJob]:
    jobs: list[SyncJob] = []
    delivered = channel.take_receipt(exchange["channel"], progress)
    if delivered and delivered["kind"] == "cargo":
        # This may end the round, and the same message may bring the next round's summary.
        jobs += _delivered(exchange["round"], delivered, progress["declined"], tally) + _advance(exchange)
    if parcel := channel.take_parcel(exchange["channel"], progress):
        jobs += _arrived(exchange, parcel) + _advance(exchange)
    return jobs


def _delivered(round_: Round, cargo: Cargo, declined: list[str], tally: SyncTally) -> list[SyncJob]:
    jobs: list[SyncJob] = []
    tally["sent"] += cargo["things"]
    round_["to_send"], round_["has_sent"] = cargo["to_follow"], cargo["is_last"]
    if handovers := cargo["handovers"]:
        kept = [each for each in handovers if each in declined]
        tally["seatsKept"] += len(kept)
        tally["seatsGiven"] += len(handovers) - len(kept)
        jobs.append({"do": "settle", "handovers": handovers, "declined": kept})
    return jobs if cargo["is_last"] else [*jobs, {"do": "pack"}]


def _arrived(exchange: Exchange, parcel: Parcel) -> list[SyncJob]:
    round_ = exchange["round"]
    if parcel["kind"] == "summary":
        round_["theirs"] = parcel
        exchange["about"] = exchange["about"] or parcel["about"]
    elif parcel["kind"] == "listing":
        round_["listed"] += parcel["digests"]
        round_["has_listing"] = parcel["is_last"]
    elif has_load(parcel):
        round_["arriving"], round_["is_empty"] = parcel, False
        round_["to_receive"] = parcel["things"] + parcel["to_follow"]
        return [{"do": "store"}]
    else:
        round_["to_receive"], round_["has_received"] = 0, parcel["is_last"]
    channel.acknowledge(exchange["channel"])
    return []


def take_outcome(exchange: Exchange, outcome: SyncIndexed | SyncPacked | SyncStored, tally: SyncTally) -> list[SyncJob]:
    round_, outbox = exchange["round"], exchange["channel"]["outbox"]
    jobs: list[SyncJob] = []
    if outcome["kind"] == "indexed":
        tally["tooLarge"] = outcome["digests"].count(None)
        round_["digests"], round_["seats"] = "".join(set(filter(None, outcome["digests"]))), outcome["seats"]
        sums, has_seats = digests.sums(round_["digests"]), bool(outcome["seats"])
        summary: Summary = {"kind": "summary", "sums": sums, "has_seats": has_seats, "about": outcome["about"]}
        round_["ours"] = summary
        outbox.append(summary)
    elif outcome["kind"] == "packed":
        things, handovers, is_last = outcome["things"], outcome["handovers"], outcome["isLast"]
        to_follow = 0 if is_last else max(0, round_["to_send"] - things)
        outbox.append(
            {"kind": "cargo", "things": things, "to_follow": to_follow, "handovers": handovers, "is_last": is_last}
        )
        round_["is_empty"] &= not has_load(outbox[-1])
    elif cargo := round_["arriving"]:
        # People come first. After a cut, a new phone would hold games, and so not look unused.
        if not tally["received"] and exchange["about"]:
            jobs.append({"do": "adopt", "about": exchange["about"]})
        tally["received"] += cargo["things"]
        tally["seatsTaken"] += len(cargo["handovers"]) - len(outcome["declined"])
        round_["arriving"], round_["to_receive"], round_["has_received"] = None, cargo["to_follow"], cargo["is_last"]
        exchange["channel"]["declined"] = outcome["declined"]
        channel.acknowledge(exchange["channel"])
    return jobs + _advance(exchange)


def _advance(exchange: Exchange) -> list[SyncJob]:
    """Both devices go through the same stages, since each decides on what both know."""
    round_ = exchange["round"]
    ours, theirs = round_["ours"], round_["theirs"]
    if not ours or not theirs:
        return []
    if round_["stage"] == "summing":
        is_level = ours["sums"] == theirs["sums"] and not ours["has_seats"] and not theirs["has_seats"]
        round_["stage"] = "over" if is_level else "listing"
        doubtful = digests.in_doubt(round_["digests"], ours["sums"], theirs["sums"])
        round_["has_listing"] = not doubtful
        for start in range(0, len(doubtful), PARCEL_SIZE):
            part, is_last = doubtful[start : start + PARCEL_SIZE], start + PARCEL_SIZE >= len(doubtful)
            exchange["channel"]["outbox"].append({"kind": "listing", "digests": part, "is_last": is_last})
    if round_["stage"] == "listing" and round_["has_listing"]:
        wanted = digests.lacking(
            round_["digests"], ours["sums"], theirs["sums"], round_["listed"] + exchange["offered"]
        )
        exchange["offered"] += "".join(wanted)
        round_["stage"], round_["to_send"], round_["digests"], round_["listed"] = "sending", len(wanted), "", ""
        peer, seats = exchange["peer"], round_["seats"]
        return [{"do": "gather", "peer": peer, "digests": wanted, "seats": seats, "size": PARCEL_SIZE}, {"do": "pack"}]
    if round_["stage"] == "sending" and round_["has_sent"] and round_["has_received"]:
        if round_["number"] < MOST_ROUNDS and not round_["is_empty"]:
            exchange["round"] = _new_round(round_["number"] + 1)
            return [{"do": "index", "peer": exchange["peer"], "seats": "none"}]
        round_["stage"] = "over"
    return []
