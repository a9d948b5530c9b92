"""A game as it is stored: a format version, the set-up, and the events that happened."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from math import isfinite

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field, dump_json, parse_json
from fivedice.formats.edits import Edits, Sitter, edits_data, read_edits, unedited
from fivedice.formats.evening_marks import NO_MARKS, EveningMarks, read_marks
from fivedice.game import Game, blank_game
from fivedice.game.events import read_event
from fivedice.game.handicaps import read_handicap
from fivedice.game.luck import fresh_token
from fivedice.game.moves import turn_to
from fivedice.game.players import CHAMPION, player_data, read_player
from fivedice.game.setup import replay_with_latecomers, with_handicaps
from fivedice.names import clean_name
from fivedice.rules.spec import needs_later_formats, read_rules, rules_data

FORMAT = "fivedice-game"
VERSION = 7
"""A record is written as the oldest version that can hold it, so that older releases open what they can."""
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


@dataclass(frozen=True)
class Record:
    game: Game
    id: str = field(default_factory=fresh_token)
    started: int = 0
    """Milliseconds since 1970."""
    updated: int = 0
    """When it was last played, which is the date that it is listed under."""
    rules_name: str = ""
    """What the players call their house rules."""
    helped: frozenset[int] = frozenset()
    """The seats that the coach has spoken to."""
    daily: str | None = None
    """The date whose daily game this is."""
    challenge: str | None = None
    """The code of the challenge that this game answers."""
    again: bool = False
    """Whether its dice were known beforehand."""
    changed: int = 0
    """When its moves were last changed, if that was after `updated`."""
    reopened: bool = False
    """Whether it was over until an entry was taken back. Finishing it again leaves its date alone."""
    renamed: tuple[int, ...] = ()
    """If any seat has been renamed, when each was; 0 for never."""
    edits: Edits | None = field(default=None, hash=False)
    """What a merge needs beyond the rest, once an entry has been changed or two copies have gone apart."""
    evening: EveningMarks = NO_MARKS

    def __post_init__(self) -> None:
        # A clock such as `time.time() * 1000` gives fractions.
        for name in ("started", "updated", "changed"):
            if isinstance(moment := getattr(self, name), float) and isfinite(moment):
                object.__setattr__(self, name, int(moment))

    @property
    def last_change(self) -> int:
        return max(self.updated, self.changed)

    def renamed_at(self, seat: int) -> int:
        return self.renamed[seat] if self.renamed else 0

    @property
    def sitters(self) -> list[Sitter]:
        return [
            Sitter(renamed := self.renamed_at(seat), 0 if renamed else self.last_change, player, seat in self.helped)
            for seat, player in enumerate(self.game.players)
        ]

    @property
    def all_edits(self) -> Edits:
        """Those that go without saying too."""
        if self.edits:
            return self.edits.with_helped(self.helped.intersection(range(len(self.game.players))))
        return unedited(self.game, self.sitters, self.last_change)

    def played(self, game: Game, now: int) -> Record:
        """After a move."""
        if self.reopened:
            return self.amended(game, now)
        changed = self.last_change + 1 if self.last_change > now else 0
        return replace(self, updated=now, changed=changed)._with_game(game, now, self)

    def amended(self, game: Game, now: int) -> Record:
        """After a correction, which must count as later than what it corrects, whatever the clock says."""
        if game.players != self.game.players and game.events == self.game.events:
            return self._with_game(game, now, self)
        reopened = (self.reopened or self.game.over) and not game.over
        return replace(self, changed=max(now, self.last_change + 1), reopened=reopened)._with_game(game, now, self)

    def _with_game(self, game: Game, now: int, before: Record) -> Record:
        """The seats of `game` may be more, fewer or renamed."""
        old, seats = before.game, len(game.players)
        times = [
            self.renamed_at(seat) if was == player else max(now, self.renamed_at(seat) + 1)
            for seat, (was, player) in enumerate(zip(old.players, game.players, strict=False))
        ]
        renamed = (*times, *[0] * (seats - len(times))) if any(times) else ()
        after = replace(self, game=game, renamed=renamed, helped=self.helped.intersection(range(seats)))
        # A latecomer is told from another device's by their first name, so a second one must be noted.
        only_adds = game.spelled[: len(old.spelled)] == old.spelled and not any(times[old.starters :])
        if only_adds and not before.edits:
            return after
        return replace(after, edits=before.all_edits.after(old, game, after.sitters, after.last_change))

    @property
    def allows_coach(self) -> bool:
        return not self.challenge and not self.daily

    def to_data(self) -> Json:
        """Refuses what `from_json` would."""
        game = self.game
        optional = {
            "realDice": game.real_dice,
            "seed": game.seed,
            "ownDice": game.own_dice,
            "elsewhere": [seat + 1 for seat in sorted(game.elsewhere)],
            "helped": [seat + 1 for seat in sorted(self.helped)],
            "daily": self.daily,
            "challenge": self.challenge,
            "again": self.again,
            "changed": self.changed,
            "reopened": self.reopened,
            "renamed": list(self.renamed),
            "entering": game.cut_in is not None and game.cut_in + 1,
            "edits": self.edits and edits_data(self.edits),
            "evening": self.evening.to_data(),
        }
        rules = rules_data(game.rules, clean_name(self.rules_name))
        data = {
            "format": FORMAT,
            "version": _oldest_version(self, rules),
            "id": self.id,
            "started": self.started,
            "updated": self.updated,
            "rules": rules,
            "players": [
                {**player_data(each), **game.handicap_at(seat).to_data()} for seat, each in enumerate(game.players)
            ],
            **{name: value for name, value in optional.items() if value},
            "events": list(game.spelled),
        }
        _around(game, Fields(data))
        return data

    def to_json(self) -> str:
        return dump_json(self.to_data())

    @staticmethod
    def from_json(text: str) -> Record:
        """Read a record and check it by replaying every event."""
        return read_record(Fields(parse_json(text), "game"))


def _oldest_version(record: Record, rules: protocol.RulesSpec) -> int:
    game = record.game
    if needs_later_formats(game.rules):
        return 7
    # A release that drops the former keys loses nothing of the game.
    if game.handicaps or record.evening._replace(keys=()) != NO_MARKS:
        return 6
    if record.edits or any(player.person for player in game.players):
        return 5
    if game.has_dropped_computer:
        return 4
    if CHAMPION in game.levels:
        return 3
    numbered = any(player.number for player in game.players)
    return (
        2
        if "sheet" in rules or game.own_dice or game.elsewhere or numbered or game.departures or game.out_of_order
        else 1
    )


def read_record(fields: Fields) -> Record:
    check_format(fields, FORMAT, VERSION)
    rules, rules_name = read_rules(fields.child("rules"))
    seats = fields.children("players")
    game = blank_game(
        rules,
        list(map(read_player, seats)),
        seed=fields.get("seed", str),
        real_dice=fields.flag("realDice"),
        own_dice=fields.flag("ownDice"),
        elsewhere=[seat - 1 for seat in fields.each("elsewhere", int)],
    )
    game = with_handicaps(game, map(read_handicap, seats))
    fields.need("events", list)
    record = _around(game, fields, rules_name)
    game = replay_with_latecomers(game, list(map(read_event, fields.each("events", str))))
    entering = fields.get("entering", int)
    edits = read_edits(fields.child("edits"), game) if fields.get("edits", dict) else None
    return replace(record, game=turn_to(game, game.due.seat if entering is None else entering - 1), edits=edits)


def _around(game: Game, fields: Fields, rules_name: str = "") -> Record:
    """`game` with all that `fields` say about it."""
    helped = frozenset(seat - 1 for seat in fields.each("helped", int))
    if not helped <= set(range(len(game.players))):
        raise bad_field("helped")
    if not _ID.fullmatch(fields.need("id", str)):
        raise bad_field("id")
    if challenge := fields.get("challenge", str):
        _check_answers(game, challenge)
    renamed = tuple(fields.each("renamed", int))
    if len(renamed) not in (0, len(game.players)):
        raise bad_field("renamed")
    return Record(
        game=game,
        id=fields.need("id", str),
        started=fields.time("started"),
        updated=fields.time("updated"),
        rules_name=rules_name,
        helped=helped,
        daily=fields.day("daily") if fields.get("daily", str) else None,
        challenge=challenge or None,
        again=fields.flag("again"),
        changed=fields.time_or_zero("changed"),
        reopened=fields.flag("reopened"),
        renamed=renamed,
        evening=read_marks(fields.child("evening")) if fields.get("evening", dict) else NO_MARKS,
    )


def _check_answers(game: Game, code: str) -> None:
    from fivedice.links import read_challenge  # most games never need links

    rival = read_challenge(code).game
    if (rival.rules, rival.seed, 1) != (game.rules, game.seed, len(game.players)):
        raise bad_field("challenge")


def check_format(fields: Fields, expected: str, newest: int) -> None:
    if fields.data.get("format") != expected:
        raise Refused("foreign_data", f"this is not a {expected} document")
    version = fields.need("version", int)
    if version > newest:
        raise Refused("newer_version", f"format version {version} needs a newer Five Dice", version=version)
    if version < 1:
        raise bad_field("version")
