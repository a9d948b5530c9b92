"""What a list's entries say. docs/live.md has their spelling."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fivedice.errors import Refused, shown
from fivedice.game.players import LEVELS
from fivedice.live.luck import HASH, digest
from fivedice.names import clean_name

END_EVENING = "stop"
_LEVEL = f"(?: (?:{'|'.join(LEVELS)}))?"
MOVE = re.compile(rf"[rc][1-5]{{0,4}}|s[0-9]{{1,2}}(?: {HASH})?|drop|out{_LEVEL}")
_OTHER = re.compile(
    rf"(?:@|heir) {HASH}|coach|stop|quit{_LEVEL}|pass {HASH} [0-9]{{1,4}}"
    rf"|join {HASH} {HASH} [0-9]{{1,3}} .{{1,200}}|start {HASH} {HASH} [0-9]{{1,14}}"
)


class Move(NamedTuple):
    """A roll, a score, a hand-over or the dropping of a computer, and the names of the states before and after it."""

    text: str
    before: str
    after: str
    place: int
    """In its list."""
    hands_over: bool


@dataclass(frozen=True)
class Join:
    host: str
    """The commitment of the host, which this salt is known to have followed."""
    salt: str
    rank: int
    """Higher than that of everyone who had come before."""
    name: str
    ticket: str
    index: int


@dataclass(frozen=True)
class Start:
    setup: str
    salt: str
    time: int
    after: str
    index: int


@dataclass
class Said:
    """A list's entries, sorted by kind. Nothing changes it once it is read."""

    moves: list[Move] = field(default_factory=list)
    joins: list[Join] = field(default_factory=list)
    salts: list[str] = field(default_factory=list)
    quits: dict[int, str | None] = field(default_factory=dict)
    """By place in the list, the level of the computer that is to take over, if any."""
    start: Start | None = None
    helped: bool = False
    ends_evening: bool = False
    heirs: list[str] = field(default_factory=list)
    """The keys that were put into private links."""
    passed: tuple[str, int] | None = None
    """From such a key: the key that takes the seat, and how many of the old key's entries it follows."""

    @property
    def has_quit(self) -> bool:
        return bool(self.quits) and max(self.quits) > (self.joins[-1].index if self.joins else -1)

    @property
    def wish(self) -> Join | None:
        """The standing request for a seat."""
        return self.joins[-1] if self.joins and not self.has_quit else None


def read_entries(entries: Sequence[str], author: str, commitment: str) -> Said:
    said, state = Said(), ""
    for index, text in enumerate(entries):
        if MOVE.fullmatch(text):
            move = Move(text, state, digest(state, author, text), index, text.startswith("out"))
            state = move.after
            said.salts += text.split(" ")[1:] if text[0] == "s" else []
            # A seat that was given up can't be taken back.
            if not said.has_quit:
                said.moves.append(move)
            continue
        match text.split(" ", 4) if _OTHER.fullmatch(text) else []:
            case ["@", name]:
                state = name
            case ["join", host, salt, rank, name] if name == clean_name(name):
                said.joins.append(Join(host, salt, int(rank), name, digest(author, commitment, text), index))
                said.salts.append(salt)
            case ["start", setup, salt, time] if not said.start:
                said.start = Start(setup, salt, int(time), digest(author, text), index)
                said.salts.append(salt)
            case ["quit", *level]:
                said.quits[index] = level[0] if level else None
            case ["coach"]:
                said.helped = True
            case ["stop"]:
                said.ends_evening = True
            case ["heir", key]:
                said.heirs.append(key)
            case ["pass", key, count] if not said.passed:
                said.passed = (key, int(count))
            case _:
                raise Refused("bad_event", f"{shown(text)!r} is not an entry", text=shown(text))
    return said
