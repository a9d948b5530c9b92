"""A game's entries inside a link. Both ends work out the same hashes as they go, so a turn takes under three bytes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fivedice.formats.evening_marks import MOST_GAMES
from fivedice.game import MAX_PLAYERS
from fivedice.links.handicaps import pack_handicap, unpack_handicap
from fivedice.links.packing import Packer, Unpacker
from fivedice.links.rules import pack_rules, unpack_rules
from fivedice.live.entries import MOVE
from fivedice.live.luck import HASH, digest, first_salt
from fivedice.live.packed_words import ROLLS, SCORES, pack_number, pack_word, unpack_number, unpack_word
from fivedice.live.setups import Setup

_WORDS_IN_AN_ENTRY, _MOST_NAMES = 5, 31
_EVENING_TERMS = _MOST_NAMES
"""In place of the number of seats, which is never so high. A set-up without such terms thus takes no room for them."""

Item = str | Setup
"""A set-up takes its turn among the entries, after the joins that it names and before the start that names it."""


@dataclass
class Draft:
    """A list, as far as both ends have it."""

    author: str
    commitment: str
    salts: list[str]
    """Those that its coming entries are expected to use."""
    given: Sequence[Item] = ()
    """What the reader had before."""
    names: Sequence[str] = ()
    """That its author is known to have gone by."""
    entries: list[str] = field(default_factory=list)
    setup: Setup | None = None
    state: str = ""


class Transcript:
    """What both ends know so far. A wrong guess in here costs room, and nothing else."""

    def __init__(self, drafts: Sequence[Draft]) -> None:
        self.drafts, self.turn, self.latest = drafts, 0, ""
        self.words: dict[str, int] = {}
        for draft in drafts:
            self.learn(draft.author, draft.commitment, first_salt(draft.commitment), *draft.names)
        for turn, draft in enumerate(drafts):
            for item in draft.given:
                self.add(turn, item)

    def learn(self, *words: str) -> None:
        for each in words:
            self.words.setdefault(each, len(self.words))

    def add(self, turn: int, item: Item) -> None:
        draft, self.turn = self.drafts[turn], turn
        if isinstance(item, Setup):
            draft.setup = item
            self.learn(item.hash)
            return
        draft.entries.append(item)
        if draft.salts and draft.salts[0] in item:
            del draft.salts[0]
        if item.startswith("@ "):
            draft.state = item[2:]
        elif item.startswith("join "):
            self.learn(digest(draft.author, draft.commitment, item))
        elif item.startswith("start "):
            self.latest = digest(draft.author, item)
        elif MOVE.fullmatch(item):
            draft.state = self.latest = digest(draft.state, draft.author, item)
        self.learn(self.latest)

    def usual(self) -> tuple[int, list[tuple[str, ...]]]:
        """Whose list is likely to go on, and the ways in which it is likely to."""
        draft = self.drafts[self.turn]
        if draft.entries and draft.entries[-1] in ROLLS:
            salt = f" {draft.salts[0]}" if draft.salts else ""
            return self.turn, [*zip(ROLLS), *((score + salt,) for score in SCORES)]
        return (self.turn + 1) % len(self.drafts), [(f"@ {self.latest}", "r")]

    def known_to(self, turn: int) -> list[str]:
        return [*self.words, *self.drafts[turn].salts[:1]]


def pack_items(packer: Packer, transcript: Transcript, waiting: Sequence[list[Item]]) -> None:
    """`waiting` has each draft's items, and is used up."""
    while True:
        turn, ways = transcript.usual()
        coming = tuple(waiting[turn][: len(ways[0])])
        if coming in ways:
            packer.pick(coming, [(), *ways])
        else:
            packer.put(0, len(ways) + 1)
            turn = _next_turn(transcript, waiting)
            packer.put(turn + 1, len(waiting) + 1)
            if turn < 0:
                return
            coming = (waiting[turn][0],)
            _pack_item(packer, transcript.known_to(turn), coming[0])
        for _ in coming:
            transcript.add(turn, waiting[turn].pop(0))


def unpack_items(unpacker: Unpacker, transcript: Transcript) -> None:
    """Zeros spell the end, so a number that has run out ends it too."""
    while True:
        turn, ways = transcript.usual()
        coming: tuple[Item, ...] = unpacker.pick([(), *ways])
        if not coming:
            turn = unpacker.take(len(transcript.drafts) + 1) - 1
            if turn < 0:
                return
            coming = (_unpack_item(unpacker, transcript.known_to(turn)),)
        for item in coming:
            transcript.add(turn, item)


def _next_turn(transcript: Transcript, waiting: Sequence[list[Item]]) -> int:
    """If possible, that of a list whose next item names nothing that is still to come. -1 if none is left."""

    def unknown(turn: int) -> int:
        item = waiting[turn][0]
        named = (*item.tickets, *item.removed) if isinstance(item, Setup) else re.findall(HASH, item)[:1]
        is_score = isinstance(item, str) and item[0] == "s"
        return not is_score and any(each not in transcript.words for each in named)

    in_order = [(transcript.turn + step) % len(waiting) for step in range(len(waiting))]
    return min((turn for turn in in_order if waiting[turn]), key=unknown, default=-1)


def _pack_item(packer: Packer, known: list[str], item: Item) -> None:
    packer.put(isinstance(item, Setup), 2)
    if isinstance(item, Setup):
        pack_setup(packer, known, item)
    else:
        _pack_words(packer, known, item.split(" ", 4), _WORDS_IN_AN_ENTRY)


def _unpack_item(unpacker: Unpacker, known: list[str]) -> Item:
    if unpacker.take(2):
        return unpack_setup(unpacker, known)
    return " ".join(_unpack_words(unpacker, known, _WORDS_IN_AN_ENTRY))


def pack_setup(packer: Packer, known: list[str], setup: Setup) -> None:
    pack_rules(packer, setup.rules, setup.rules_name)
    for flag in (setup.coach, setup.when_full, setup.slow):
        packer.put(flag, 2)
    pack_number(packer, setup.term)
    if setup.has_evening_terms:
        packer.put(_EVENING_TERMS, _MOST_NAMES + 1)
        packer.put(setup.games, MOST_GAMES + 1)
        pack_number(packer, setup.first_game)
        packer.put(len(setup.handicaps), MAX_PLAYERS + 1)
        for holder, handicap in setup.handicaps:
            pack_word(packer, known, holder)
            pack_handicap(packer, handicap)
    for names in (setup.seats, setup.removed, setup.tickets):
        _pack_words(packer, known, names, _MOST_NAMES)


def unpack_setup(unpacker: Unpacker, known: list[str]) -> Setup:
    rules, rules_name = unpack_rules(unpacker)
    coach, when_full, slow = (bool(unpacker.take(2)) for _ in range(3))
    setup = Setup(rules, rules_name, (), coach, when_full=when_full, term=unpack_number(unpacker), slow=slow)
    if (count := unpacker.take(_MOST_NAMES + 1)) == _EVENING_TERMS:
        games, first_game = unpacker.take(MOST_GAMES + 1), unpack_number(unpacker)
        given = range(unpacker.take(MAX_PLAYERS + 1))
        handicaps = tuple((unpack_word(unpacker, known), unpack_handicap(unpacker)) for _ in given)
        setup = replace(setup, games=games, first_game=first_game, handicaps=handicaps)
        count = unpacker.take(_MOST_NAMES + 1)
    seats = tuple(unpack_word(unpacker, known) for _ in range(count))
    removed, tickets = (_unpack_words(unpacker, known, _MOST_NAMES) for _ in range(2))
    return replace(setup, seats=seats, removed=removed, tickets=tickets)


def _pack_words(packer: Packer, known: list[str], words: Sequence[str], most: int) -> None:
    packer.put(len(words), most + 1)
    for word in words:
        pack_word(packer, known, word)


def _unpack_words(unpacker: Unpacker, known: list[str], most: int) -> tuple[str, ...]:
    return tuple(unpack_word(unpacker, known) for _ in range(unpacker.take(most + 1)))
