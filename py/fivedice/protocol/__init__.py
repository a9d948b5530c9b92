"""The types of all that passes between the engine and the page, a module for each area.

The build writes the page's types from these, so names are unique across the modules, and a docstring becomes a comment
there. Seats and dice positions count from 0.

Name a type as `protocol.GameView`, under `from __future__ import annotations`. A module here is then loaded only when
a request is checked, and the first roll doesn't wait for the types of the views.
"""

from importlib import import_module
from typing import TYPE_CHECKING

AREAS = (
    "common",
    "play",
    "rules",
    "players",
    "game",
    "events",
    "saved",
    "daily",
    "rank",
    "history",
    "awards",
    "pad",
    "advice",
    "review",
    "habits",
    "progress",
    "practice",
    "notation",
    "friends",
    "links",
    "rules_page",
    "data",
    "people",
    "chain",
    "things",
    "house_rules",
    "editor",
    "live",
    "catalog",
    "storage",
    "sync",
)
"""They are loaded in this order until a name is found, so those that a start needs come first."""

if TYPE_CHECKING:
    from fivedice.protocol.advice import *
    from fivedice.protocol.awards import *
    from fivedice.protocol.catalog import *
    from fivedice.protocol.chain import *
    from fivedice.protocol.common import *
    from fivedice.protocol.daily import *
    from fivedice.protocol.data import *
    from fivedice.protocol.editor import *
    from fivedice.protocol.events import *
    from fivedice.protocol.friends import *
    from fivedice.protocol.game import *
    from fivedice.protocol.habits import *
    from fivedice.protocol.history import *
    from fivedice.protocol.house_rules import *
    from fivedice.protocol.links import *
    from fivedice.protocol.live import *
    from fivedice.protocol.notation import *
    from fivedice.protocol.pad import *
    from fivedice.protocol.people import *
    from fivedice.protocol.play import *
    from fivedice.protocol.players import *
    from fivedice.protocol.practice import *
    from fivedice.protocol.progress import *
    from fivedice.protocol.rank import *
    from fivedice.protocol.review import *
    from fivedice.protocol.rules import *
    from fivedice.protocol.rules_page import *
    from fivedice.protocol.saved import *
    from fivedice.protocol.storage import *
    from fivedice.protocol.sync import *
    from fivedice.protocol.things import *
else:

    def __getattr__(name):
        for area in AREAS if name[0].isupper() else ():
            if name in (names := vars(import_module(f"{__name__}.{area}"))):
                return names[name]
        raise AttributeError(f"the protocol has no type {name!r}")
