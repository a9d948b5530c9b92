"""The lines that say what is played, and by whom."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

from fivedice.errors import Refused, shown
from fivedice.formats.notation.keywords import EDITED, PLAYER, RULES
from fivedice.formats.notation.steps import SEAT, TypedTurn, read_step
from fivedice.formats.notation.words import BoxWords, Names, read_rules_word, rules_called
from fivedice.game import Game
from fivedice.game.handicaps import MAX_HEAD_START, NO_HANDICAP, Handicap
from fivedice.game.players import LEVELS, MAX_PAD_PLAYERS, Player, read_level
from fivedice.rules import RuleSet

_RULES = re.compile(rf"{RULES}[\s:\uff1a=]*(.+)", re.IGNORECASE)
_PLAYERS = re.compile(
    rf"(?:players\b|(?!player){PLAYER}(?![a-z]|\s?\d))[\s:\uff1a=]*(.+)"
    rf"|(\d) ?(?:{PLAYER}s?|人)|(\D.* (?:vs\.?|gegen) .+)",
    re.IGNORECASE,
)
_BETWEEN_NAMES = re.compile(r"[,\uff0c、;\uff1b]| vs\.? | gegen | [au]nd | & ", re.IGNORECASE)
_MARK = rf"helped|hints|{'|'.join(LEVELS)}|\+\d{{1,3}}"
_PLAYER = re.compile(rf"(?={PLAYER}){SEAT.pattern}((?: (?:{_MARK}))*) ?(?:[:\uff1a](.*))?", re.IGNORECASE)
# What a chat would take for formatting, an emoji, a mention or a link, and what a line loses from its end.
_UNSAFE = re.compile(rf"[%*_~|`\\<>\[\]@#:\"\u2014]|[.;=](?=\S)|\((?={EDITED})|[\uff1e\u201c\u201d「」\u2022\u30fb]$")


@dataclass
class Heading:
    rules: RuleSet
    rules_name: str
    names_rules: bool = False
    players: list[Player] = field(default_factory=list)
    handicaps: dict[int, Handicap] = field(default_factory=dict)
    helped: set[int] = field(default_factory=set)

    def read(self, text: str, rules_names: Names) -> bool:
        """False if it is no line of a heading."""
        if found := _RULES.fullmatch(text):
            self.rules, self.rules_name = read_rules_word(found[1], rules_names, self.rules.id)
            self.names_rules = True
        elif rules := rules_called(text, rules_names, self.rules.id):
            self.rules, self.rules_name, self.names_rules = rules, "", True
        elif found := _PLAYER.fullmatch(text):
            self._read_player(int(found[1]) - 1, found[2].casefold().split(), unquote(found[3] or ""))
        elif found := _PLAYERS.fullmatch(text):
            self._read_players(found[1] or found[2] or found[3])
        else:
            return False
        return True

    def _read_players(self, text: str) -> None:
        if len(text) == 1 and text.isdecimal():
            names = [""] * int(text)
        else:
            names = [name for name in _BETWEEN_NAMES.split(text) if name.strip()]
            names = names if len(names) > 1 else text.split()
        if not 1 <= len(names) <= MAX_PAD_PLAYERS:
            raise Refused("player_count", f"a game has 1 to {MAX_PAD_PLAYERS} players", most=MAX_PAD_PLAYERS)
        self.players = list(map(Player, names))

    def _read_player(self, seat: int, marks: list[str], name: str) -> None:
        self.players += [Player()] * (seat + 1 - len(self.players))
        self.players[seat] = Player(name, read_level(next((mark for mark in marks if mark in LEVELS), None)))
        head_start = next((int(mark) for mark in marks if mark.startswith("+")), 0)
        if head_start > MAX_HEAD_START:
            message = f"a head start is from 0 to {MAX_HEAD_START} points"
            raise Refused("bad_head_start", message, text=shown(head_start), most=MAX_HEAD_START)
        self.handicaps[seat] = Handicap(head_start, "hints" in marks)
        if "helped" in marks:
            self.helped.add(seat)

    def handicap_at(self, seat: int) -> Handicap:
        return self.handicaps.get(seat, NO_HANDICAP)


def is_seats_turn(text: str, words: BoxWords) -> bool:
    """Whether a line such as "Player 1: 12333 3" is a turn, and doesn't give that player a name."""
    try:
        step = read_step(text, words, ())
    except Refused:
        return False
    return isinstance(step, TypedTurn) and bool(step.box and SEAT.fullmatch(step.who))


def player_line(game: Game, seat: int, words: BoxWords, *, helped: bool) -> str:
    player, handicap = game.players[seat], game.handicap_at(seat)
    head_start = handicap.head_start and f"+{handicap.head_start}"
    marks = filter(None, (player.computer, head_start, handicap.hints and "hints", helped and "helped"))
    start = " ".join((f"Player {seat + 1}", *map(str, marks)))
    name = _UNSAFE.sub(_escaped, player.name)
    # An escaped space, which no name keeps, stops a name such as "fh 25" from being read as a turn.
    name = f"%20{name}" if is_seats_turn(f"{start}: {name}", words) else name
    return f"{start}: {name}" if name else start


def _escaped(found: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in found[0].encode())
