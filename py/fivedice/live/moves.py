"""What a player does during a game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fivedice import protocol
from fivedice.errors import IllegalMove, Refused
from fivedice.live.lists import SeatList, key_id, write_list
from fivedice.live.luck import chain
from fivedice.live.merging import Line
from fivedice.live.play import advance
from fivedice.live.table import LiveTable, with_list
from fivedice.live.writing import Moment, written
from fivedice.rules.dice import DICE_COUNT
from fivedice.strategy import bots
from fivedice.strategy.advisor import Position, leftmost
from fivedice.strategy.chances.contest import contest_of
from fivedice.table import Table


def rolled(table: LiveTable, line: Line, held: Sequence[int]) -> LiveTable:
    if not set(held) < set(range(DICE_COUNT)):
        raise IllegalMove("bad_hold", "up to four dice can be held")
    return _made(table, line, "r" + "".join(str(die + 1) for die in sorted(held)))


def scored(table: LiveTable, line: Line, box: str, moment: Moment) -> LiveTable:
    game = line.play.game
    salt = f" {moment.fresh('salt')}" if game.seat == table.seat else ""
    return _made(table, line, f"s{game.rules.index[game.rules.box(box).id]}{salt}")


def for_computer(table: LiveTable, line: Line, solved: Table, moment: Moment) -> LiveTable:
    game = line.play.game
    if game.dice is None:
        return rolled(table, line, ())
    position, level = Position(game.sheet, game.dice, game.rolls_left), game.computer_at(game.seat) or ""
    choice = bots.choose(solved, position, level, contest=contest_of(game, game.seat))
    return (
        scored(table, line, choice, moment)
        if isinstance(choice, str)
        else rolled(table, line, leftmost(game.dice, choice))
    )


def without_computer(table: LiveTable, line: Line) -> LiveTable:
    return _made(table, line, "drop")


def handed_over(table: LiveTable, line: Line, stand_in: protocol.Level | None) -> LiveTable:
    return _made(table, line, _with_level("out", stand_in))


def left(table: LiveTable, stand_in: protocol.Level | None) -> LiveTable:
    return written(table, _with_level("quit", stand_in))


def _with_level(word: str, level: protocol.Level | None) -> str:
    return f"{word} {level}" if level else word


def _made(table: LiveTable, line: Line, text: str) -> LiveTable:
    play, own = line.play, table.own
    advance(play, table.seat or 0, text, "", chain(table.secret)[play.link_index])
    runs_on = own and own.said.moves and own.said.moves[-1].after == play.name
    # These roll no dice, so they show no link: this turn's may still be needed, unseen.
    reveal = 0 if text.startswith(("out", "drop")) else play.link_index
    return written(table, *([] if runs_on else [f"@ {play.name}"]), text, reveal=reveal)


def offered(table: LiveTable, heir: str) -> LiveTable:
    """Lets whoever has the private half of `heir` take this device's seat."""
    known = table.own and key_id(heir) in table.own.said.heirs
    return table if known else written(table, f"heir {key_id(heir)}")


def seat_on_offer(line: Line, heir: str) -> tuple[int, SeatList] | None:
    """The seat that a private link would still give, and the list that says so."""
    offers = (
        (number, held)
        for number, seat in enumerate(line.seats)
        for held, _ in seat.lists
        if held.author == seat.key and key_id(heir) in held.said.heirs
    )
    return next(offers, None)


def taken_over(table: LiveTable, line: Line, heir: str, key: str, secret: str) -> LiveTable:
    """`key` is new, so that no two browsers ever sign for one list."""
    offer = seat_on_offer(line, heir)
    if not offer or chain(secret)[0] != offer[1].commitment:
        raise Refused("live_link_used", "this link has been used, or is for an earlier game")
    claim = write_list(heir, table.game, 1, offer[1].links[:1], (f"pass {key_id(key)} {len(offer[1].entries)}",))
    return written(with_list(replace(table, key=key, secret=secret, told=0, sender=offer[1].sender), claim))
