"""Five Dice: the Yatzy family's rules, games and exact advice."""

from importlib import import_module
from typing import TYPE_CHECKING

from fivedice.errors import IllegalMove, Refused
from fivedice.formats.record import Record
from fivedice.game import Game, apply, new_game, replay, roll, score
from fivedice.game.events import Entered, Joined, Left, Returned, Rolled, Scored, Skipped, Written
from fivedice.game.players import Player
from fivedice.rules import RuleSet
from fivedice.rules.dice import parse_dice
from fivedice.rules.presets import PRESETS
from fivedice.rules.sheet import offers
from fivedice.rules.sheet_data import rules_from, sheet_data
from fivedice.rules.starters import BUILT_IN, ruleset

if TYPE_CHECKING:
    from fivedice.strategy.advisor import Move, advise
    from fivedice.strategy.chances.advising import WinningMove, advise_to_win
    from fivedice.strategy.diagnosis import Diagnosis, Leak, diagnose

__version__ = "1.1.0"

__all__ = [
    "BUILT_IN",
    "PRESETS",
    "Diagnosis",
    "Entered",
    "Game",
    "IllegalMove",
    "Joined",
    "Leak",
    "Left",
    "Move",
    "Player",
    "Record",
    "Refused",
    "Returned",
    "Rolled",
    "RuleSet",
    "Scored",
    "Skipped",
    "WinningMove",
    "Written",
    "advise",
    "advise_to_win",
    "apply",
    "diagnose",
    "new_game",
    "offers",
    "parse_dice",
    "replay",
    "roll",
    "rules_from",
    "ruleset",
    "score",
    "sheet_data",
]

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name):
        # Advice is imported on first use, so that the first roll doesn't wait for it.
        if name in ("Move", "advise"):
            return getattr(import_module("fivedice.strategy.advisor"), name)
        if name in ("WinningMove", "advise_to_win"):
            return getattr(import_module("fivedice.strategy.chances.advising"), name)
        if name in ("Diagnosis", "Leak", "diagnose"):
            return getattr(import_module("fivedice.strategy.diagnosis"), name)
        if name == "table":
            return import_module("fivedice.table")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
