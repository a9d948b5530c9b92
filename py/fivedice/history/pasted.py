"""A game that was played elsewhere, as one of a person's own. No play is stored twice."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.game.people import seat_key
from fivedice.game.players import MAX_PLAYERS, Player
from fivedice.game.setup import with_players
from fivedice.history.people import whose
from fivedice.names import name_key

_ID = "pasted-"
_LEAST_ALIKE = 4
"""Turns. Two different games of fewer could be alike by chance."""


class Claim(NamedTuple):
    """That `player` played `seat` in a finished game."""

    game: Game
    seat: int
    player: Player
    now: int

    def record(
        self, stored: Iterable[Record], people: protocol.Directory, rules_name: str, helped: frozenset[int]
    ) -> tuple[Record, bool]:
        """The game that holds this play, and whether it has to be stored."""
        play, fingerprint = _play(self.game, self.seat), self.game.rules.fingerprint
        copies = [
            (record, seat)
            for record in stored
            for seat in range(len(record.game.players))
            if record.game.rules.fingerprint == fingerprint and _play(record.game, seat) == play
        ]
        for record, seat in copies:
            here = {whose(people, seat_key(record.game, each)) for each in record.game.local_seats}
            if not record.id.startswith(_ID) or seat not in record.game.elsewhere or self._key(people) in here:
                return record, False
        # Two people who share this device have played each other elsewhere, and the other has counted it.
        for record, seat in copies:
            if _holds(record.game, seat) == _holds(self.game, self.seat):
                shared = replace(self._seated(record.game, seat), elsewhere=record.game.elsewhere - {seat})
                return record.amended(shared, self.now), True
        game = replace(self._seated(self.game, self.seat), elsewhere=frozenset(self.game.people) - {self.seat})
        # Only a game that needs the score pad opens on it.
        if not game.out_of_order and len(game.players) <= MAX_PLAYERS and all(turn.rolls for turn in game.turns):
            game = replace(game, real_dice=False)
        # Two tabs or devices that are given the same text make the same game.
        digest = hashlib.sha256(repr((game.rules.fingerprint, game.spelled, self.seat, self._key(people))).encode())
        return Record(game, _ID + digest.hexdigest()[:20], self.now, self.now, rules_name, helped), True

    def corrects(self, record: Record, people: protocol.Directory) -> bool:
        """Whether `record` is this player's alone, and was pasted from the same text but for a few slips."""
        game = record.game
        own = [seat for seat in game.local_seats if not game.players[seat].computer]
        if not record.id.startswith(_ID) or game.rules.fingerprint != self.game.rules.fingerprint:
            return False
        if [whose(people, seat_key(game, seat)) for seat in own] != [self._key(people)]:
            return False
        ours, theirs = _play(self.game, self.seat), _play(game, own[0])
        is_same = ours == theirs and _holds(self.game, self.seat) == _holds(game, own[0])
        alike = sum(turn in theirs for turn in ours)
        return not is_same and alike >= max(_LEAST_ALIKE, len(ours) * 2 / 3)

    def _key(self, people: protocol.Directory) -> str:
        return whose(people, self.player.identity(0))

    def _seated(self, game: Game, seat: int) -> Game:
        """An owner with no name is "Player 1" in any seat, so nobody else may be. Nor may a rival have their name."""
        players = [
            Player() if each.name and name_key(each.name) == name_key(self.player.name) else each
            for each in game.players
        ]
        if seat and 0 in (game.elsewhere or game.people) and not players[0].name:
            players[0] = replace(players[0], number=seat + 1)
        players[seat] = replace(self.player, number=1 if seat else None)
        return with_players(game, players)


def _play(game: Game, seat: int) -> list[tuple[str, list[int]]]:
    """Without the holds or the order of the dice, which two people may have typed differently."""
    return [(turn.ending.box, sorted(turn.dice or ())) for turn in game.turns if turn.seat == seat]


def _holds(game: Game, seat: int) -> list[tuple[list[int], list[int]]]:
    rolls = (roll for turn in game.turns if turn.seat == seat for roll in turn.rolls)
    return [(sorted(roll.faces), sorted(roll.faces[die] for die in roll.held)) for roll in rolls]
