"""A list: all that one key has said in one game. It only grows, so its newest copy repairs every earlier loss."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field, dump_json, parse_json
from fivedice.game.people import Sender, read_sender
from fivedice.game.players import CHAMPION
from fivedice.live.entries import END_EVENING, Said, read_entries
from fivedice.live.limits import MAX_ENTRIES, MAX_TEXT_BYTES, VERSION
from fivedice.live.luck import HASH, LINKS, chain, digest
from fivedice.live.setups import Setup, read_setup
from fivedice.rules.spec import needs_later_formats

MAX_GAMES = 100_000
# The page has checked the key and the signature. Here they are only text to hand back.
_TOKEN = re.compile(r"[\w+/=-]{0,100}", re.ASCII)


@dataclass(frozen=True, eq=False)
class SeatList:
    key: str
    text: str
    signature: str
    """Empty for a list of this device's own, which the page signs as it sends it."""
    game: int
    revision: int
    links: tuple[str, ...]
    """The commitment, and as much of its chain as has been revealed."""
    entries: tuple[str, ...]
    setup: Setup | None
    said: Said
    sender: Sender | None
    """Who its author is. It is no entry, so that a release that knows nothing of it can sit at the same table."""
    end: str
    """The state in which its author has seen the game end, if any. It is no entry, for the same reason."""

    @cached_property
    def author(self) -> str:
        return key_id(self.key)

    @cached_property
    def mark(self) -> str:
        """What an acknowledgement calls it."""
        return digest(self.key, self.text)[:12]

    @property
    def commitment(self) -> str:
        return self.links[0]

    @property
    def opens_lobby(self) -> bool:
        return bool(self.setup) and any(join.host == self.commitment for join in self.said.joins)

    @property
    def named(self) -> list[str]:
        """The keys that it gives a part at the table."""
        return [*(self.setup.people if self.setup else ()), *self.said.heirs, *(self.said.passed or ())[:1]]

    def continues(self, other: "SeatList") -> bool:
        """Whether it takes back nothing that `other` says, and is no older."""
        keeps = self.entries[: len(other.entries)] == other.entries and self.links[: len(other.links)] == other.links
        return keeps and _age(self) >= _age(other)


def _age(held: SeatList) -> tuple[int, int, str]:
    return len(held.entries), held.revision, held.text


def key_id(key: str) -> str:
    return digest("key", key)


def read_message(text: str) -> Fields:
    """What lists and notes have in common."""
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise Refused("live_too_large", f"a message has at most {MAX_TEXT_BYTES} bytes")
    fields = Fields(parse_json(text), "message")
    if fields.need("v", int) > VERSION:
        raise Refused("live_newer", "this message is from a newer Five Dice")
    if fields.need("v", int) < 1 or not 1 <= fields.need("game", int) <= MAX_GAMES:
        raise bad_field("game")
    return fields


@lru_cache(maxsize=128)
def read_list(key: str, text: str, signature: str) -> SeatList:
    fields = read_message(text)
    link, index, entries = fields.need("link", str), fields.need("index", int), tuple(fields.each("entries", str))
    if not (key and _TOKEN.fullmatch(key) and _TOKEN.fullmatch(signature)):
        raise bad_field("key")
    if not re.fullmatch(HASH, link) or not 0 <= index <= LINKS or len(entries) > MAX_ENTRIES:
        raise bad_field("link")
    links = chain(link, index)
    said = read_entries(entries, key_id(key), links[0])
    setup = _read_setup(fields.child("setup")) if fields.get("setup", dict) else None
    if said.start and (not setup or said.start.setup != setup.hash):
        raise bad_field("setup")
    game, revision = fields.need("game", int), fields.need("revision", int)
    sender, end = read_sender(fields.get("person", str)), fields.get("end", str) or ""
    return SeatList(key, text, signature, game, revision, links, entries, setup, said, sender, end)


def _read_setup(fields: Fields) -> Setup:
    try:
        return read_setup(fields)
    except Refused as fault:
        if fault.code.startswith("unknown_"):
            raise Refused("live_newer", "these rules are from a newer Five Dice") from None
        raise


def write_list(
    key: str,
    game: int,
    revision: int,
    links: tuple[str, ...],
    entries: tuple[str, ...],
    setup: Setup | None = None,
    sender: Sender | None = None,
    end: str = "",
) -> SeatList:
    """The last link stands for all before it, which keeps a long game's list small."""
    version = _oldest_version(entries, setup, links[0])
    data: Json = {"v": version, "game": game, "revision": revision, "link": links[-1], "index": len(links) - 1}
    optional = {"setup": setup and setup.to_data(), "person": sender and str(sender), "end": end}
    return read_list(
        key, dump_json(data | {"entries": entries} | {name: each for name, each in optional.items() if each}), ""
    )


def _oldest_version(entries: tuple[str, ...], setup: Setup | None, commitment: str) -> int:
    if setup and needs_later_formats(setup.rules):
        return 6
    if (setup and setup.has_evening_terms) or END_EVENING in entries:
        return 5
    is_host = any(entry.startswith(f"join {commitment}") for entry in entries)
    if (setup and (setup.slow or not is_host)) or any(entry[0] == "c" and entry != "coach" for entry in entries):
        return 4
    stand_ins = [entry.partition(" ")[2] for entry in entries if entry.startswith(("out ", "quit "))]
    return 3 if "drop" in entries else 2 if CHAMPION in (*stand_ins, *(setup.seats if setup else ())) else 1
