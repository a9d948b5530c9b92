"""Delivers parcels in order and once each. One is under way in each direction, until the other device has stored it."""

from typing import TypedDict

from fivedice.sync.messages import Parcel, Progress


class Channel(TypedDict):
    outbox: list[Parcel]
    delivered: int
    serial: int
    """Of the last message sent."""
    carried_by: int | None
    """The serial that last carried the first parcel of the outbox. None if that is to be sent."""
    was_lost: bool
    heard: int
    seen: int
    stored: int
    declined: list[str]
    owes_reply: bool


def new_channel() -> Channel:
    return {
        "outbox": [],
        "delivered": 0,
        "serial": 0,
        "carried_by": None,
        "was_lost": False,
        "heard": 0,
        "seen": 0,
        "stored": 0,
        "declined": [],
        "owes_reply": False,
    }


def take_receipt(channel: Channel, progress: Progress) -> Parcel | None:
    """The parcel that the other device has just been found to have stored, if any."""
    if not channel["outbox"]:
        return None
    if progress["stored"] > channel["delivered"]:
        channel["delivered"] += 1
        channel["carried_by"], channel["was_lost"] = None, False
        return channel["outbox"].pop(0)
    # A parcel goes again only once a later message has overtaken it, so that copies never pile up on a slow line.
    carrier = channel["carried_by"]
    if carrier is not None and progress["heard"] > carrier and progress["seen"] == channel["delivered"]:
        send_again(channel)
    return None


def send_again(channel: Channel) -> None:
    if channel["carried_by"] is not None:
        channel["carried_by"], channel["was_lost"] = None, True


def take_parcel(channel: Channel, progress: Progress) -> Parcel | None:
    """The message's parcel, if it is the next. Call `acknowledge` once it is dealt with."""
    if progress["serial"] > channel["heard"]:
        channel["heard"] = progress["serial"]
        channel["owes_reply"] |= progress["wants_reply"]
    if not progress["parcel"] or progress["number"] != channel["seen"] + 1:
        return None
    channel["seen"] += 1
    # A reply now would use up the turn of the one that says that the parcel is stored.
    channel["owes_reply"] = False
    return progress["parcel"]


def acknowledge(channel: Channel) -> None:
    channel["stored"], channel["owes_reply"] = channel["seen"], True


def has_news(channel: Channel) -> bool:
    return channel["owes_reply"] or (bool(channel["outbox"]) and channel["carried_by"] is None)


def next_progress(channel: Channel, *, is_probe: bool) -> Progress:
    channel["serial"] += 1
    channel["owes_reply"] = False
    parcel = None
    if channel["outbox"] and channel["carried_by"] is None:
        parcel, channel["carried_by"] = channel["outbox"][0], channel["serial"]
    return {
        "serial": channel["serial"],
        "heard": channel["heard"],
        "seen": channel["seen"],
        "stored": channel["stored"],
        "declined": channel["declined"],
        "wants_reply": is_probe or bool(channel["outbox"]),
        "number": channel["delivered"] + 1,
        "parcel": parcel,
    }
