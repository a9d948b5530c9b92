"""What a code can hold. The order of the fields here is the format."""

from dataclasses import dataclass, replace
from functools import lru_cache

from fivedice.errors import Refused
from fivedice.game import MAX_PAD_PLAYERS, Game, blank_game, new_game
from fivedice.game.handicaps import Handicap
from fivedice.game.people import Sender
from fivedice.game.players import CHAMPION, LEVELS, MAX_NUMBER, Player
from fivedice.game.setup import with_handicaps
from fivedice.links.chains import Chain, pack_chain, unpack_chain
from fivedice.links.envelope import altered, seal, unseal
from fivedice.links.handicaps import HANDICAPS_VERSION, pack_handicap, unpack_handicap
from fivedice.links.moves import pack_events, pack_turns, unpack_events, unpack_turns
from fivedice.links.packing import ROOM, Packer, Unpacker
from fivedice.links.positions import pack_contest, pack_position, unpack_contest, unpack_position
from fivedice.links.rules import pack_rules, unpack_rules
from fivedice.links.senders import pack_id, pack_sender, unpack_id, unpack_sender
from fivedice.rules import RuleSet
from fivedice.strategy.advisor import Position
from fivedice.strategy.chances.contest import Contest

GREETINGS = ("", "hi", "gl", "hf", "gg", "thx")
# Challenges and replies cut names short, which keeps the whole link under 400 characters.
_PLAYER_NAME_BYTES = 48
_RULES_NAME_BYTES = 36
_TIMES = 2**47


@dataclass(frozen=True)
class HouseRules:
    rules: RuleSet
    rules_name: str
    sheet_id: str | None = None
    """Of the kept sheet that this is a version of, unless that follows from the rules and their name."""
    edited: int = 0
    """When this version was made, if it isn't the first."""


@dataclass(frozen=True)
class Analysis:
    position: Position
    rules_name: str = ""
    contest: Contest | None = None


@dataclass(frozen=True)
class Replay:
    game: Game
    rules_name: str = ""
    helped: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Challenge:
    """One person's finished same-dice game."""

    game: Game
    rules_name: str = ""
    greeting: str = ""
    helped: bool = False
    again: bool = False
    """Whether the dice were known beforehand."""
    sender: Sender | None = None


@dataclass(frozen=True)
class Reply:
    challenge: Challenge
    game: Game
    greeting: str = ""
    helped: bool = False
    again: bool = False
    sender: Sender | None = None


Shared = HouseRules | Analysis | Replay | Challenge | Reply | Chain
_SEATED_REPLAY = "a replay that also has the computers' own dice and the players' numbers"
_REPLAY_WITH_LEAVING = "a seated replay that goes event by event"
_OUT_OF_ORDER_REPLAY = "one whose events each name their seat, and in which people may join, come back or be skipped"
_HANDICAPS = "head starts and hints, which a replay follows"
_KINDS = (
    *(HouseRules, Analysis, Replay, Challenge, Reply),
    *(_SEATED_REPLAY, _REPLAY_WITH_LEAVING, _OUT_OF_ORDER_REPLAY, Chain, _HANDICAPS),
)


def encode(shared: Shared) -> str:
    packer = Packer()
    handicaps = shared.game.handicaps if isinstance(shared, Replay) else ()
    if handicaps:
        packer.require(HANDICAPS_VERSION)
        packer.pick(_HANDICAPS, _KINDS, ROOM)
        packer.put(len(handicaps), MAX_PAD_PLAYERS + 1)
        for handicap in handicaps:
            pack_handicap(packer, handicap)
    kind = _replay_kind(shared.game) if isinstance(shared, Replay) else type(shared)
    packer.pick(kind, _KINDS, ROOM)
    match shared:
        case HouseRules(rules, name, sheet_id, edited):
            pack_rules(packer, rules, name)
            pack_id(packer, sheet_id)
            packer.put(edited if sheet_id else 0, _TIMES)
        case Analysis(position, name, contest):
            pack_rules(packer, position.sheet.rules, name)
            pack_position(packer, position)
            pack_contest(packer, position.sheet, contest)
        case Replay():
            _pack_replay(packer, shared, seated=kind is not Replay)
        case Challenge():
            _pack_challenge(packer, shared)
            _pack_marks(packer, shared.again)
            pack_sender(packer, shared.sender)
        case Reply(challenge, game, greeting):
            _pack_challenge(packer, challenge)
            _pack_solo(packer, game, greeting)
            _pack_marks(packer, challenge.again, shared.helped, shared.again)
            pack_sender(packer, challenge.sender)
            pack_sender(packer, shared.sender)
        case Chain():
            pack_chain(packer, shared)
    return seal(packer.number, packer.version)


def _replay_kind(game: Game) -> object:
    """The oldest that can hold the game."""
    if game.out_of_order:
        return _OUT_OF_ORDER_REPLAY
    if game.departures:
        return _REPLAY_WITH_LEAVING
    return _SEATED_REPLAY if game.own_dice or any(player.number for player in game.players) else Replay


@lru_cache(maxsize=32)
def decode(text: str) -> Shared:
    """What a code, or a link that holds one, stands for."""
    unpacker = Unpacker(unseal(text))
    try:
        shared = _unpack(unpacker)
    except Refused as fault:
        raise altered() from fault
    unpacker.finish()
    return shared


def read_challenge(code: str) -> Challenge:
    shared = decode(code)
    if not isinstance(shared, Challenge):
        raise altered()
    return shared


def _unpack(unpacker: Unpacker) -> Shared:
    kind = unpacker.pick(_KINDS, ROOM)
    handicaps = []
    if kind is _HANDICAPS:
        handicaps = [unpack_handicap(unpacker) for _ in range(unpacker.take(MAX_PAD_PLAYERS + 1))]
        kind = unpacker.pick(_KINDS, ROOM)
    is_replay = kind in (Replay, _SEATED_REPLAY, _REPLAY_WITH_LEAVING, _OUT_OF_ORDER_REPLAY)
    if kind is _HANDICAPS or (handicaps and not is_replay):
        raise altered()
    if kind is Chain:
        return unpack_chain(unpacker)
    rules, name = unpack_rules(unpacker)
    if kind is HouseRules:
        sheet_id = unpack_id(unpacker)
        return HouseRules(rules, name, sheet_id, unpacker.take(_TIMES) if sheet_id else 0)
    if kind is Analysis:
        position = unpack_position(unpacker, rules)
        sheet, contest = unpack_contest(unpacker, position.sheet)
        return Analysis(replace(position, sheet=sheet), name, contest)
    if is_replay:
        return _unpack_replay(unpacker, rules, name, kind, handicaps)
    seed, helped = unpacker.text(), bool(unpacker.take(2))
    game, greeting = _unpack_solo(unpacker, rules, seed)
    challenge = Challenge(game, name, greeting, helped)
    answer = _unpack_solo(unpacker, rules, seed) if kind is Reply else None
    challenge = replace(challenge, again=bool(unpacker.take(2)))
    marks = (bool(unpacker.take(2)), bool(unpacker.take(2))) if answer else (False, False)
    challenge = replace(challenge, sender=unpack_sender(unpacker))
    return Reply(challenge, *answer, *marks, unpack_sender(unpacker)) if answer else challenge


def _pack_marks(packer: Packer, *marks: bool) -> None:
    """They come last, where zeros take no room, so a code without any is one of version 1."""
    for mark in marks:
        packer.put(mark, 2)
    if any(marks):
        packer.require(2)


def _pack_replay(packer: Packer, replay: Replay, *, seated: bool) -> None:
    game = _finished(replay.game)
    pack_rules(packer, game.rules, replay.rules_name)
    packer.put(game.real_dice, 2)
    packer.text(game.seed or "")
    packer.put(len(game.players) - 1, MAX_PAD_PLAYERS)
    for seat, player in enumerate(game.players):
        packer.text(player.name)
        packer.pick(player.computer, (None, *LEVELS), ROOM)
        packer.put(seat in replay.helped, 2)
        if seated:
            packer.put(player.number or 0, MAX_NUMBER + 1)
    if seated:
        packer.require(2)
        packer.put(game.own_dice, 2)
    (pack_events if game.departures or game.out_of_order else pack_turns)(packer, game)
    if CHAMPION in game.levels:
        packer.require(3)
    if game.has_dropped_computer:
        packer.require(4)


def _unpack_replay(unpacker: Unpacker, rules: RuleSet, name: str, kind: object, handicaps: list[Handicap]) -> Replay:
    seated = kind is not Replay
    real_dice, seed = bool(unpacker.take(2)), unpacker.text()
    players, helped = [], set()
    for seat in range(unpacker.take(MAX_PAD_PLAYERS) + 1):
        called, level = unpacker.text(), unpacker.pick((None, *LEVELS), ROOM)
        if unpacker.take(2):
            helped.add(seat)
        players.append(Player(called, level, (seated and unpacker.take(MAX_NUMBER + 1)) or None))
    own_dice = seated and bool(unpacker.take(2))
    game = blank_game(rules, players, seed=seed or None, real_dice=real_dice, own_dice=own_dice)
    game = with_handicaps(game, handicaps)
    if kind in (Replay, _SEATED_REPLAY):
        return Replay(unpack_turns(unpacker, game), name, frozenset(helped))
    game = unpack_events(unpacker, game, out_of_order=kind is _OUT_OF_ORDER_REPLAY)
    if game.expected:
        raise altered()
    return Replay(game, name, frozenset(helped))


def _pack_challenge(packer: Packer, challenge: Challenge) -> None:
    pack_rules(packer, challenge.game.rules, _clip(challenge.rules_name, _RULES_NAME_BYTES))
    packer.text(challenge.game.seed or "")
    packer.put(challenge.helped, 2)
    _pack_solo(packer, challenge.game, challenge.greeting)


def _pack_solo(packer: Packer, game: Game, greeting: str) -> None:
    if game.seed is None or len(game.players) != 1:
        raise Refused("seed_needs_one_person", "only one person's same-dice game can be a challenge")
    if greeting not in GREETINGS:
        raise Refused("unknown_greeting", f"a greeting is one of {', '.join(GREETINGS[1:])}")
    packer.text(_clip(game.players[0].name, _PLAYER_NAME_BYTES))
    packer.pick(greeting, GREETINGS, ROOM)
    pack_turns(packer, _finished(game))


def _unpack_solo(unpacker: Unpacker, rules: RuleSet, seed: str) -> tuple[Game, str]:
    name, greeting = unpacker.text(), unpacker.pick(GREETINGS, ROOM)
    return unpack_turns(unpacker, new_game(rules, [name], seed=seed)), greeting


def _finished(game: Game) -> Game:
    if not game.over:
        raise Refused("not_finished", "only a finished game has a link")
    return game


def _clip(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore")
