"""Which leaderboards a device has, and what each is made from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import filterfalse

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.history.seen import is_result


def every(history: protocol.StoredHistory, replies: Iterable[object]) -> list[protocol.Board]:
    """Those that have a reply or a game played for a challenge, the one answered last first."""
    finished = [game for game, state in enumerate(history["states"]) if state == "over"]
    return sorted(_boards(history, finished, replies), key=lambda board: -board["opened"])


def with_meetings(
    history: protocol.StoredHistory, games: Sequence[int], replies: Iterable[object]
) -> list[protocol.Board]:
    """Those on which one of `games` met a friend's: it has had a reply, or was itself played for a challenge."""
    return [board for board in _boards(history, games, replies) if board["games"]]


def _boards(history: protocol.StoredHistory, games: Sequence[int], replies: Iterable[object]) -> list[protocol.Board]:
    challenged = (board for game in games if history["challenges"][game] and (board := history["boards"][game]))
    boards = {board: _empty(board) for board in challenged}
    for opened, board, code in sorted(_sound(replies), key=lambda reply: reply[0]):
        boards.setdefault(board, _empty(board))["codes"].append(code)
        boards[board]["opened"] = opened
    for game in games if boards else ():
        if found := boards.get(history["boards"][game] or ""):
            found["games"].append(history["ids"][game])
    return list(boards.values())


def _empty(board: str) -> protocol.Board:
    return {"board": board, "codes": [], "games": [], "opened": 0}


def _sound(replies: Iterable[object]) -> list[tuple[int, str, str]]:
    sound = []
    for reply in filterfalse(is_result, replies):
        with suppress(Refused):
            fields = Fields(reply)
            sound.append((fields.time_or_zero("opened"), fields.need("board", str), fields.need("code", str)))
    return sound
