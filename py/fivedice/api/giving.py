"""Giving one person's games to another: when an unnamed owner takes a name, or games were filed under the wrong one."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from fivedice import protocol
from fivedice.api.damage import if_sound, trusting_history
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.formats.record import Record
from fivedice.game.people import seat_key
from fivedice.game.players import Player, read_player
from fivedice.game.setup import with_players
from fivedice.history.attempts import Attempts
from fivedice.history.ledger import Ledger
from fivedice.history.naming import have_met
from fivedice.history.people import whose
from fivedice.storage.kinds import DAILIES, GAMES, PUZZLES


def op_games_of(request: protocol.GamesOfRequest, attachment: bytes) -> list[int]:
    """Their numbers in the history, latest first."""
    with trusting_history(request):
        ledger = Ledger(request["history"], attachment)
        # A rival who played elsewhere can't be mistaken for the owner.
        humans = Counter(game for row, game in enumerate(ledger.game) if ledger.is_here(row))
        theirs = ledger.games_of(request["key"])
    return [game for game in reversed(theirs) if not request["soloOnly"] or humans[game] == 1]


def op_give_games(request: protocol.GiveGamesRequest) -> list[protocol.Thing]:
    """Some games with another person in one's seat. A damaged game is passed over, and reported when it is opened."""
    player, people, things = read_player(Fields(request["to"], "to")), request["people"], []
    for record in filter(None, map(if_sound, request["records"])):
        game = record.game
        keys = [whose(people, seat_key(game, seat)) for seat in range(len(game.players))]
        if request["key"] in keys and player.person != request["key"]:
            if player.person in keys:
                raise have_met()
            things.append(GAMES.thing(_reseated(record, keys.index(request["key"]), player, request["now"])))
    return things


def _reseated(record: Record, seat: int, player: Player, now: int) -> Record:
    players = record.game.players
    return record.amended(with_players(record.game, (*players[:seat], player, *players[seat + 1 :])), now)


def op_give_progress(request: protocol.GiveProgressRequest) -> list[protocol.Thing]:
    """The daily attempts and the puzzles of some of a person's `games`, or all of them, as another person's."""
    to, games = request["to"], request["games"]

    def moves(person: str, game: str | None) -> bool:
        return whose(request["people"], person) == request["key"] and (games is None or game in games)

    things = [
        DAILIES.thing({**note, "person": to, "stamp": max(request["now"], note["stamp"] + 1)})
        for note in Attempts(request).notes.values()
        if moves(note["person"], note["id"])
    ]
    for row in request["puzzles"]:
        with suppress(Refused):
            puzzle = PUZZLES.read(Fields(row))
            if moves(puzzle.person, puzzle.game):
                things.append({**PUZZLES.thing(replace(puzzle, person=to)), "formerKey": puzzle.key})
    return things
