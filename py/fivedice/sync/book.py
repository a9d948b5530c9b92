"""What a device remembers between syncs: the links that it made, its pairs, and what was last asked for."""

from typing import Literal, TypedDict

from fivedice.errors import Refused
from fivedice.protocol.common import Time
from fivedice.protocol.sync import SyncDevice, SyncLine, SyncLink, SyncPairView, SyncWish
from fivedice.sync import links

HOUR = 3_600_000
_CLOCK_CORRECTION = 60_000
_INVITATIONS_KEPT = 4
_FORMER_PAIRS_KEPT = 4
"""Old links and ended pairs are kept only to tell whoever tries one why it lets nobody in."""
_TO_INVITER, _TO_GUEST = "inviter", "guest"


class Invitation(TypedDict):
    place: str
    private_key: str
    made: Time
    used: bool


class Address(TypedDict):
    """All that it takes to write to another device."""

    place: str
    private_key: str
    peer: str
    """Its public key."""
    invited: bool
    """Whether this device made the link."""


class Pair(Address):
    standing: Literal["knocking", "paired", "ended", "ended_there"]
    device: SyncDevice | None
    digits: str
    """What both screens show while this device knocks."""
    moving: bool
    synced: Time | None


class Asked(TypedDict):
    """It outlasts a reload, and ends with the sync."""

    place: str
    at: Time


class Book(TypedDict):
    id: str
    """This device's."""
    meeting: str
    """New for each, so that any other tab sees the book change, and stops."""
    asked: Asked | None
    invitations: list[Invitation]
    pairs: list[Pair]


def empty_book(device_id: str) -> Book:
    return {"id": device_id, "meeting": "", "asked": None, "invitations": [], "pairs": []}


def is_recent(moment: int, now: int) -> bool:
    """A clock that was put back must not make a link last longer."""
    return -_CLOCK_CORRECTION <= now - moment < HOUR


def pair_at(book: Book, place: str) -> Pair | None:
    return next((pair for pair in book["pairs"] if pair["place"] == place), None)


def invitation_at(book: Book, place: str) -> Invitation | None:
    return next((each for each in book["invitations"] if each["place"] == place), None)


def ask(book: Book, wish: SyncWish, now: int, token: str) -> None:
    if wish["to"] == "invite":
        place = links.place_of(links.public_half(wish["privateKey"]))
        made: Invitation = {"place": place, "private_key": wish["privateKey"], "made": now, "used": False}
        book["invitations"] = [*book["invitations"], made][-_INVITATIONS_KEPT:]
    elif wish["to"] == "join":
        key = links.decode(wish["code"])
        place = links.place_of(key)
        if link_standing(book, key, now)["standing"] in ("own", "used"):
            raise Refused("sync_link_used", "this link has been used")
        # Whoever knocks again keeps their key, by which the other device may have let them in meanwhile.
        address: Address = {"place": place, "private_key": wish["privateKey"], "peer": key, "invited": False}
        pair = pair_at(book, place) or add_pair(book, address, f"{int(token, 16) % 10_000:04}")
        pair["moving"] = wish["moving"]
    else:
        place, called = wish["pair"], pair_at(book, wish["pair"])
        if not called or called["standing"] != "paired":
            raise Refused("sync_no_pair", "that pair has been ended")
        called["moving"] = wish["moving"]
    book["asked"] = {"place": place, "at": now}


def add_pair(book: Book, address: Address, digits: str) -> Pair:
    former = [pair for pair in book["pairs"] if pair["standing"] in ("knocking", "ended")]
    pair: Pair = {**address, "standing": "knocking", "device": None, "digits": digits, "moving": False, "synced": None}
    book["pairs"] = [*(each for each in book["pairs"] if each not in former[:-_FORMER_PAIRS_KEPT]), pair]
    return pair


def confirm(book: Book, pair: Pair, device: SyncDevice) -> None:
    """Two devices that pair again are still one pair."""
    pair["standing"], pair["device"] = "paired", device
    book["pairs"] = [
        each for each in book["pairs"] if each is pair or not each["device"] or each["device"]["id"] != device["id"]
    ]


def end_pair(book: Book, place: str) -> None:
    if pair := pair_at(book, place):
        pair["standing"] = "ended"


def link_standing(book: Book, key: str, now: int) -> SyncLink:
    place, code, asked = links.place_of(key), links.encode(key), book["asked"]
    pair = pair_at(book, place)
    if invitation_at(book, place) or (pair and pair["invited"]):
        return {"code": code, "standing": "own"}
    if not pair:
        return {"code": code, "standing": "new"}
    if pair["standing"] in ("knocking", "paired") and asked and asked["place"] == place and is_recent(asked["at"], now):
        return {"code": code, "standing": "joining"}
    return {"code": code, "standing": "new" if pair["standing"] == "knocking" else "used"}


def pair_views(book: Book) -> list[SyncPairView]:
    return [
        {
            "id": pair["place"],
            "device": pair["device"],
            "synced": pair["synced"],
            "moving": pair["moving"],
            "endedThere": pair["standing"] == "ended_there",
        }
        for pair in reversed(book["pairs"])
        if pair["device"] and pair["standing"] != "ended"
    ]


def topic(place: str, *, to_inviter: bool) -> str:
    """Each direction has its own, so that a broker doesn't echo a device's loads back to it."""
    return f"fivedice/{place}/{_TO_INVITER if to_inviter else _TO_GUEST}"


def place_in(topic: str) -> str:
    return topic.split("/")[-2]


def address_of(pair: Pair) -> Address:
    return {
        "place": pair["place"],
        "private_key": pair["private_key"],
        "peer": pair["peer"],
        "invited": pair["invited"],
    }


def lines(book: Book) -> list[SyncLine]:
    found: dict[str, SyncLine] = {}
    for pair in book["pairs"]:
        own, peer = topic(pair["place"], to_inviter=pair["invited"]), None if pair["invited"] else pair["peer"]
        found[own] = {"topic": own, "privateKey": pair["private_key"], "peer": peer}
    for invitation in book["invitations"]:
        own = topic(invitation["place"], to_inviter=True)
        found[own] = {"topic": own, "privateKey": invitation["private_key"], "peer": None}
    return list(found.values())
