"""A day's results inside a code. Twelve must fit in a chat message, so they are packed tighter than a challenge."""

import hashlib
from dataclasses import dataclass
from datetime import date, timedelta

from fivedice.fields import checked_day
from fivedice.game import Game, new_game, roll, score
from fivedice.game.luck import daily_seed
from fivedice.game.people import Sender
from fivedice.links.packing import ROOM, Packer, Unpacker
from fivedice.links.senders import pack_sender, unpack_sender
from fivedice.rules.dice import DICE_COUNT
from fivedice.rules.sheet import Sheet
from fivedice.rules.starters import ruleset

_SINCE_VERSION_6 = ("bga", "bga-rigole", "chaser", "yahtzee", "yatzy", "yacht")
RULES_IDS = (*_SINCE_VERSION_6, "kniffel", "traditional-yacht", "generala", "forced-yatzy", "extra-fifty", "short")
"""A code stores a position here, so a new rule set goes at the end."""
MOST_RESULTS = 36
"""With their lines, that many stay under the 5,000 characters of a LINE message."""
_ROOM_FOR_RESULTS = 64
_NAME_BYTES = 32
# That is 32 Latin letters in the first, and 16 Chinese characters in the second.
_ENCODINGS = ("utf-8", "utf-16-be")
_TAGS = 2**16
_HOLDS = 2**DICE_COUNT
# Holding all five dice is no roll, so it can stand for writing them.
_STOP = _HOLDS - 1
_EPOCH = date(1970, 1, 1)
_DAYS = (date(9000, 1, 1) - _EPOCH).days
_SECONDS_IN_A_DAY = 86_400
# From the day before to the day after, which covers the day in every time zone.
_SECONDS_AROUND_A_DAY = 3 * _SECONDS_IN_A_DAY


@dataclass(frozen=True)
class DailyResult:
    """One person's attempt that counted."""

    game: Game
    tag: int = 0
    """From the game's id, or 0. It tells a game that comes again from another with the same moves."""
    sender: Sender | None = None
    renamed: int = 0
    """When their name or look last changed, so that an old link can't undo that. A code keeps it near its day."""


@dataclass(frozen=True)
class Chain:
    day: str
    rules_id: str
    results: tuple[DailyResult, ...]


def tag_of(game_id: str) -> int:
    return int.from_bytes(hashlib.sha256(game_id.encode(errors="replace")).digest()) % (_TAGS - 1) + 1


def pack_chain(packer: Packer, chain: Chain) -> None:
    days = (date.fromisoformat(chain.day) - _EPOCH).days
    packer.put(days, _DAYS)
    packer.pick(chain.rules_id, RULES_IDS, ROOM)
    packer.put(len(chain.results) - 1, _ROOM_FOR_RESULTS)
    for result in chain.results:
        _pack_name(packer, result.game.players[0].name)
        packer.put(result.tag, _TAGS)
        pack_sender(packer, result.sender)
        seconds = min(result.renamed // 1000 - _first_second(days), _SECONDS_AROUND_A_DAY - 1)
        packer.put(seconds > 0, 2)
        if seconds > 0:
            packer.put(seconds, _SECONDS_AROUND_A_DAY)
        _pack_moves(packer, result.game)
    packer.require(6 if chain.rules_id in _SINCE_VERSION_6 else 8)


def unpack_chain(unpacker: Unpacker) -> Chain:
    days, rules_id = unpacker.take(_DAYS), unpacker.pick(RULES_IDS, ROOM)
    day, results = checked_day((_EPOCH + timedelta(days)).isoformat(), "day"), []
    for _ in range(unpacker.take(_ROOM_FOR_RESULTS) + 1):
        name, tag, sender = _unpack_name(unpacker), unpacker.take(_TAGS), unpack_sender(unpacker)
        seconds = unpacker.take(_SECONDS_AROUND_A_DAY) if unpacker.take(2) else 0
        game = _unpack_moves(unpacker, new_game(ruleset(rules_id), [name], seed=daily_seed(day, rules_id)))
        results.append(DailyResult(game, tag, sender, 1000 * (_first_second(days) + seconds)))
    return Chain(day, rules_id, tuple(results))


def _first_second(days: int) -> int:
    return max(days - 1, 0) * _SECONDS_IN_A_DAY


def _pack_name(packer: Packer, name: str) -> None:
    """In the encoding that keeps more of it, or else in the shorter."""
    kept = {each: name.encode(each)[:_NAME_BYTES].decode(each, errors="ignore").strip() for each in _ENCODINGS}
    encoding = min(_ENCODINGS, key=lambda each: (-len(kept[each]), len(kept[each].encode(each))))
    packer.pick(encoding, _ENCODINGS)
    packer.blob(kept[encoding].encode(encoding), _NAME_BYTES)


def _unpack_name(unpacker: Unpacker) -> str:
    encoding = unpacker.pick(_ENCODINGS)
    return unpacker.blob(_NAME_BYTES).decode(encoding, errors="replace")


def _pack_moves(packer: Packer, game: Game) -> None:
    for turn in game.turns:
        for rolled in turn.rolls[1:]:
            packer.put(sum(1 << die for die in rolled.held), _HOLDS)
        if len(turn.rolls) < game.rules.rolls:
            packer.put(_STOP, _HOLDS)
        packer.pick(turn.ending.box, _open_boxes(turn.before))


def _unpack_moves(unpacker: Unpacker, game: Game) -> Game:
    """They are played, so no score is taken on trust."""
    while not game.over:
        game = roll(game)
        while game.rolls_left and (holds := unpacker.take(_HOLDS)) != _STOP:
            game = roll(game, [die for die in range(DICE_COUNT) if holds >> die & 1])
        game = score(game, unpacker.pick(_open_boxes(game.sheet)))
    return game


def _open_boxes(sheet: Sheet) -> list[str]:
    filled = sheet.filled
    return [box for box in sheet.rules.index if box not in filled]
