"""What the computers' characters say. It follows from the entries alone, so every device at a table hears the same.

They cheer and comfort people, and laugh only at themselves. None says a line twice in a game.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from fivedice import protocol
from fivedice.game import Game, Turn
from fivedice.rules.calls import called_box
from fivedice.rules.dice import is_five_alike

OCCASIONS: Mapping[str, tuple[protocol.Mood, int]] = {
    "hello": ("happy", 1),
    "proud": ("happy", 2),
    "oops": ("sad", 2),
    "praise": ("amazed", 2),
    "comfort": ("calm", 2),
    "ahead": ("happy", 1),
    "behind": ("amazed", 1),
    "won": ("happy", 1),
    "lost": ("happy", 1),
}
"""The face for each, and how many lines a character has for it."""
QUIET_ROUNDS = 2
"""After a reaction, only five alike or the end of the game gets another this soon."""
_GREAT_POINTS = 25


def reaction(game: Game, lead_changes: Mapping[int, Sequence[int]]) -> protocol.Reaction | None:
    """To the game's last entry."""
    if not game.levels:
        return None
    said: Counter[tuple[protocol.Level, str]] = Counter()
    last_spoke: dict[int, int] = {}
    quiet_until, found = 0, None
    for index, turn in enumerate(game.turns):
        found = None
        is_end = game.over and index == len(game.turns) - 1
        if index < quiet_until and not is_end and not (turn.dice and is_five_alike(turn.dice)):
            continue
        # Whoever has been silent for longest speaks first.
        cast = dict(sorted(_cast(game, index), key=lambda each: last_spoke.get(each[0], -1)))
        cues = _at_the_end(game, list(cast)) if is_end else _cues(turn, list(cast), lead_changes.get(index, ()))
        for seat, occasion in cues:
            level, (mood, lines) = cast[seat], OCCASIONS[occasion]
            if said[level, occasion] < lines:
                # The first entry's points vary the order of the lines from game to game.
                line = (said[level, occasion] + game.turns[0].points) % lines + 1
                found = _reaction(seat, level, mood, f"react.{level}.{occasion}{line}")
                said[level, occasion] += 1
                last_spoke[seat], quiet_until = index, index + QUIET_ROUNDS * len(game.players)
                break
    return found


def _reaction(seat: int, level: protocol.Level, mood: protocol.Mood, key: str) -> protocol.Reaction:
    return {"seat": seat, "level": level, "mood": mood, "line": {"key": key}}


def _cast(game: Game, index: int) -> Iterator[tuple[int, protocol.Level]]:
    """The seats that computers played at that turn."""
    left = {each.event.seat: each.event.computer for each in game.departures if each.turns <= index}
    for seat, player in enumerate(game.players):
        if level := left.get(seat, player.computer):
            yield seat, level


def _cues(turn: Turn, computers: list[int], new_leaders: Sequence[int]) -> Iterator[tuple[int, str]]:
    """Who might speak and why, the best reason first."""
    is_own = turn.seat in computers
    speakers = [turn.seat] if is_own else computers
    if _is_great(turn):
        yield from ((seat, "proud" if is_own else "praise") for seat in speakers)
    elif turn.after.total == turn.before.total:
        yield from ((seat, "oops" if is_own else "comfort") for seat in speakers)
    if len(new_leaders) == 1 and new_leaders[0] not in computers:
        yield from ((seat, "behind") for seat in computers)
    # Nobody rejoices over a person's bad turn.
    elif len(new_leaders) == 1 and (is_own or turn.points):
        yield new_leaders[0], "ahead"
    if is_own and len(turn.after.entries) == 1:
        yield turn.seat, "hello"


def _is_great(turn: Turn) -> bool:
    if turn.after.total - turn.before.total > turn.points:
        return True
    offer = {turn.ending.box: turn.points}
    return turn.points >= _GREAT_POINTS and bool(turn.dice and called_box(turn.after.rules, turn.dice, offer))


def _at_the_end(game: Game, computers: list[int]) -> Iterator[tuple[int, str]]:
    winners = [seat for seat, place in enumerate(game.places) if place == 1]
    if set(winners) <= set(computers):
        return ((seat, "won") for seat in winners)
    return ((seat, "lost") for seat in computers)
