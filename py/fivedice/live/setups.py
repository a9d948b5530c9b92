"""What the host decides. It can change until the start, which names its hash."""

import re
from dataclasses import dataclass

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field, dump_json
from fivedice.formats.evening_marks import check_length
from fivedice.game import MAX_PLAYERS
from fivedice.game.handicaps import NO_HANDICAP, Handicap, read_handicap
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
    games: int = 0
    """How many the evening is to have; 0 for no set number."""
    first_game: int = 1
    """The table's game with which the evening began."""
    handicaps: tuple[tuple[str, Handicap], ...] = ()
    """Each with its seat's key id."""

    def handicap_of(self, holder: str) -> Handicap:
        return dict(self.handicaps).get(holder, NO_HANDICAP)

    def allows_coach(self, seat: int) -> bool:
        """Hints of someone's own come in place of the coach for all."""
        hinted = [holder for holder in self.seats if self.handicap_of(holder).hints]
        return self.seats[seat] in hinted if hinted else self.coach

    @property
    def has_evening_terms(self) -> bool:
        """Whether it says what older releases can't read."""
        return bool(self.games or self.first_game > 1 or self.handicaps)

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
        # A start names the hash of this, which must stay the same for stored tables that have none of these.
        optional = {
            "slow": self.slow,
            "games": self.games,
            "firstGame": self.first_game > 1 and self.first_game,
            "handicaps": [{"seat": holder, **handicap.to_data()} for holder, handicap in self.handicaps],
        }
        return data | {name: value for name, value in optional.items() if value}


def check_fits(rules: RuleSet, name: str) -> None:
    """Asked when rules are chosen, or the list would run out of room in mid-game."""
    if len(dump_json(rules_data(rules, name)).encode()) > MAX_RULES_BYTES:
        raise Refused("live_too_large", f"a live table's rules have at most {MAX_RULES_BYTES} bytes")


def read_setup(fields: Fields) -> Setup:
    seats, removed, tickets = (tuple(fields.each(name, str)) for name in ("seats", "removed", "tickets"))
    rules, rules_name = read_rules(fields.child("rules"))
    coach, when_full, term = fields.flag("coach"), fields.flag("whenFull"), fields.need("term", int)
    handicaps = tuple((each.need("seat", str), read_handicap(each)) for each in fields.children("handicaps"))
    evening = check_length(fields.get("games", int)), max(1, fields.get("firstGame", int) or 1), handicaps
    setup = Setup(rules, rules_name, seats, coach, removed, tickets, when_full, term, fields.flag("slow"), *evening)
    named = (*setup.people, *removed, *tickets, *dict(handicaps))
    if max(len(seats), len(handicaps)) > MAX_PLAYERS or len(set(setup.people)) < len(setup.people):
        raise bad_field("seats")
    if not all(re.fullmatch(HASH, each) for each in named):
        raise bad_field("seats")
    return setup
