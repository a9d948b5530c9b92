"""A game as it is stored: a format version, the set-up, and the events that happened."""

import re
from dataclasses import dataclass, field

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field, dump_json, parse_json
from fivedice.game import Game, new_game, replay
from fivedice.game.events import read_event, spell
from fivedice.game.luck import fresh_token
from fivedice.game.players import Player
from fivedice.rules.spec import read_rules, rules_data

FORMAT = "fivedice-game"
VERSION = 2
"""A record that needs nothing of it is written as version 1, which older releases open too."""
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


@dataclass(frozen=True)
class Record:
    game: Game
    id: str = field(default_factory=fresh_token)
    started: int = 0
    """Milliseconds since 1970."""
    updated: int = 0
    rules_name: str = ""
    """What the players call their house rules."""
    helped: frozenset[int] = frozenset()
    """The seats that the coach has spoken to."""
    daily: str | None = None
    """The date whose daily game this is."""
    challenge: str | None = None
    """The code of the challenge that this game answers."""

    @property
    def allows_coach(self) -> bool:
        return not self.challenge and not self.daily

    def to_data(self) -> Json:
        game = self.game
        optional = {
            "realDice": game.real_dice,
            "seed": game.seed,
            "ownDice": game.own_dice,
            "elsewhere": [seat + 1 for seat in sorted(game.elsewhere)],
            "helped": [seat + 1 for seat in sorted(self.helped)],
            "daily": self.daily,
            "challenge": self.challenge,
        }
        rules = rules_data(game.rules, self.rules_name)
        newer = "sheet" in rules or game.own_dice or game.elsewhere or any(player.number for player in game.players)
        return {
            "format": FORMAT,
            "version": VERSION if newer else 1,
            "id": self.id,
            "started": self.started,
            "updated": self.updated,
            "rules": rules,
            "players": list(map(player_data, game.players)),
            **{name: value for name, value in optional.items() if value},
            "events": [*(text for turn in game.turns for text in turn.spelled), *map(spell, game.rolls)],
        }

    def to_json(self) -> str:
        return dump_json(self.to_data())

    @staticmethod
    def from_json(text: str) -> "Record":
        """Read a record and check it by replaying every event."""
        return read_record(Fields(parse_json(text), "game"))


def read_record(fields: Fields) -> Record:
    check_format(fields, FORMAT, VERSION)
    rules, rules_name = read_rules(fields.child("rules"))
    players = [read_player(player) for player in fields.children("players")]
    game = new_game(
        rules,
        players,
        seed=fields.get("seed", str),
        real_dice=fields.flag("realDice"),
        own_dice=fields.flag("ownDice"),
        elsewhere=[seat - 1 for seat in fields.each("elsewhere", int)],
    )
    fields.need("events", list)
    helped = frozenset(seat - 1 for seat in fields.each("helped", int))
    if not helped <= set(range(len(players))):
        raise bad_field("helped")
    if not _ID.fullmatch(fields.need("id", str)):
        raise bad_field("id")
    if challenge := fields.get("challenge", str):
        _check_answers(game, challenge)
    return Record(
        game=replay(game, map(read_event, fields.each("events", str))),
        id=fields.need("id", str),
        started=fields.time("started"),
        updated=fields.time("updated"),
        rules_name=rules_name,
        helped=helped,
        daily=fields.day("daily") if fields.get("daily", str) else None,
        challenge=challenge or None,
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


def player_data(player: Player) -> Json:
    return {"name": player.name, "computer": player.computer} | ({"number": player.number} if player.number else {})


def read_player(fields: Fields) -> Player:
    return Player(fields.get("name", str) or "", fields.get("computer", str), fields.get("number", int))
