"""What the host decides. It can change until the start, which names its hash."""

import re
from dataclasses import dataclass

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field, dump_json
from fivedice.game import MAX_PLAYERS
from fivedice.game.players import LEVELS
from fivedice.live.limits import MAX_RULES_BYTES
from fivedice.live.luck import HASH, digest
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_rules, rules_data


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    rules_name: str
    seats: tuple[str, ...]
    """In the order of play: a person's key id, or a computer's level."""
    coach: bool = False
    removed: tuple[str, ...] = ()
    """The tickets of those whom the host has sent away. They may ask again with a new one."""
    tickets: tuple[str, ...] = ()
    """At the start, each person's, which pins their name, commitment and salt."""
    when_full: bool = False
    """Whether the game starts by itself once every seat is taken, as a rematch does."""
    term: int = 0
    """Of two lobbies for one game, that with the higher term stands."""
    slow: bool = False
    """Whether the table waits a day for someone, and not a minute."""

    @property
    def people(self) -> list[str]:
        return [seat for seat in self.seats if seat not in LEVELS]

    @property
    def hash(self) -> str:
        return digest(dump_json(self.to_data()))

    def to_data(self) -> Json:
        data = {
            "rules": rules_data(self.rules, self.rules_name),
            "seats": self.seats,
            "coach": self.coach,
            "removed": self.removed,
            "tickets": self.tickets,
            "whenFull": self.when_full,
            "term": self.term,
        }
        # A start names the hash of this, which must stay the same for the quick tables that are stored.
        return data | {"slow": True} if self.slow else data


def check_fits(rules: RuleSet, name: str) -> None:
    """Asked when rules are chosen, or the list would run out of room in mid-game."""
    if len(dump_json(rules_data(rules, name)).encode()) > MAX_RULES_BYTES:
        raise Refused("live_too_large", f"a live table's rules have at most {MAX_RULES_BYTES} bytes")


def read_setup(fields: Fields) -> Setup:
    seats, removed, tickets = (tuple(fields.each(name, str)) for name in ("seats", "removed", "tickets"))
    rules, rules_name = read_rules(fields.child("rules"))
    coach, when_full, term = fields.flag("coach"), fields.flag("whenFull"), fields.need("term", int)
    setup = Setup(rules, rules_name, seats, coach, removed, tickets, when_full, term, fields.flag("slow"))
    named = (*setup.people, *removed, *tickets)
    if len(seats) > MAX_PLAYERS or len(set(setup.people)) < len(setup.people):
        raise bad_field("seats")
    if not all(re.fullmatch(HASH, each) for each in named):
        raise bad_field("seats")
    return setup
