"""What a player does during a game."""

from __future__ import annotations

from collections.abc import Sequence

from fivedice import protocol
from fivedice.errors import IllegalMove
from fivedice.live.luck import chain
from fivedice.live.merging import Line
from fivedice.live.play import advance
from fivedice.live.table import LiveTable
from fivedice.live.writing import next_salt, written
from fivedice.rules.dice import DICE_COUNT
from fivedice.strategy import bots
from fivedice.strategy.advisor import Position, leftmost
from fivedice.strategy.chances.contest import contest_of
from fivedice.table import Table


def rolled(table: LiveTable, line: Line, held: Sequence[int]) -> LiveTable:
    if not set(held) < set(range(DICE_COUNT)):
        raise IllegalMove("bad_hold", "up to four dice can be held")
    word = "c" if line.play.is_closing else "r"
    return _made(table, line, word + "".join(str(die + 1) for die in sorted(held)))


def scored(table: LiveTable, line: Line, box: str) -> LiveTable:
    game = line.play.game
    salt = f" {next_salt(table)}" if game.seat == table.seat else ""
    return _made(table, line, f"s{game.rules.index[game.rules.box(box).id]}{salt}")


def for_computer(table: LiveTable, line: Line, solved: Table) -> LiveTable:
    game = line.play.game
    if game.dice is None:
        return rolled(table, line, ())
    position, level = Position(game.sheet, game.dice, game.rolls_left), game.computer_at(game.seat) or ""
    choice = bots.choose(solved, position, level, contest=contest_of(game, game.seat))
    return scored(table, line, choice) if isinstance(choice, str) else rolled(table, line, leftmost(game.dice, choice))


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
    # These need no link, so they show none: this turn's may still be needed, unseen.
    reveal = 0 if play.is_closing or text.startswith(("out", "drop")) else play.link_index
    return written(table, *([] if runs_on else [f"@ {play.name}"]), text, reveal=reveal)
