"""What the page needs before Python has started."""

from __future__ import annotations

from collections.abc import Mapping

from fivedice import protocol
from fivedice.formats import archive
from fivedice.formats.evening_marks import EVENING_LENGTHS
from fivedice.formats.record import Record
from fivedice.game import MAX_PAD_PLAYERS, MAX_PLAYERS, seating
from fivedice.game.handicaps import HEAD_STARTS
from fivedice.game.luck import DAILY_PREFIX
from fivedice.game.people import COLOURS, FACES
from fivedice.game.players import LEVELS, UNNAMED, Player
from fivedice.history import summary
from fivedice.history.ledger import SEAT_COLUMNS
from fivedice.links import GREETINGS
from fivedice.live import limits, receiving
from fivedice.live.retaining import LIST
from fivedice.live.sending import GONE
from fivedice.names import DROPPED
from fivedice.rules import RuleSet
from fivedice.rules.presets import SWITCHES
from fivedice.rules.starters import BUILT_IN, DEFAULT_RULES
from fivedice.storage.kinds import DATABASE_VERSION, KINDS, STORES
from fivedice.storage.merging import DAYS_IN_THE_BIN
from fivedice.views.differences import presets_compared
from fivedice.views.game import game_view
from fivedice.views.meter import why_no_meter
from fivedice.views.well_known import well_known_view


def page_catalog() -> protocol.Catalog:
    return {
        "openings": {name: _blank_view(rules, 1) for name, rules in BUILT_IN.items()},
        "seatings": [_seating(seats) for seats in range(1, MAX_PLAYERS + 1)],
        "setupChoices": [
            [_setup_choices(seats, computers) for computers in range(seats + 1)]
            for seats in range(1, MAX_PAD_PLAYERS + 1)
        ],
        "switches": list(SWITCHES),
        "presetsCompared": presets_compared(),
        "wellKnown": well_known_view(),
        "seatColumns": SEAT_COLUMNS,
        "levels": LEVELS,
        "headStarts": HEAD_STARTS,
        "eveningLengths": EVENING_LENGTHS,
        "greetings": GREETINGS,
        "maxPlayers": MAX_PLAYERS,
        "maxPadPlayers": MAX_PAD_PLAYERS,
        "faces": FACES,
        "colours": COLOURS,
        "database": {"version": DATABASE_VERSION, "stores": STORES},
        "kinds": {name: (name, *kind.other_stores) for name, kind in KINDS.items()},
        "daysInTheBin": DAYS_IN_THE_BIN,
        "export": {
            "head": {"format": archive.FORMAT, "version": archive.VERSION},
            "lists": [*(name for kind in KINDS.values() for name in (kind.name, *kind.other_lists)), archive.DELETED],
            "fullAtBytes": archive.FULL_AT_BYTES,
            "maxItems": archive.MAX_ITEMS,
            "maxMegabytes": archive.MAX_MEGABYTES,
            "gamesWorthIt": archive.GAMES_WORTH_EXPORTING,
        },
        "droppedFromNames": DROPPED,
        "unnamedOwner": UNNAMED,
        "dailyPrefix": DAILY_PREFIX,
        "summaryVersion": summary.VERSION,
        "live": {
            "greetings": receiving.GREETINGS,
            "topics": {"lists": LIST, "gone": GONE},
            "maxMessageBytes": limits.MAX_MESSAGE_BYTES,
            "maxWaiting": limits.MAX_WAITING,
            "burst": limits.BURST,
            "perSecond": limits.PER_SECOND,
        },
    }


def _setup_choices(seats: int, computers: int) -> protocol.SetupChoices:
    """The score pad's extra seats make no difference."""
    players = [Player()] * (seats - computers) + [Player(computer=LEVELS[0])] * computers
    own, shared = (seating.begin(DEFAULT_RULES, players[:MAX_PLAYERS], shared=shared) for shared in (False, True))
    return {
        "sharedDice": seating.shares_dice(shared),
        "meter": not why_no_meter(Record(own)),
        "meterOnSharedDice": not why_no_meter(Record(shared)),
    }


def _seating(seats: int) -> protocol.Seating:
    alone, view = _blank_view(DEFAULT_RULES, 1), _blank_view(DEFAULT_RULES, seats)
    return {
        "view": {key: value for key, value in _changes(alone, view).items() if key != "players"},
        "players": [_changes(alone["players"][0], player) for player in view["players"]],
    }


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in after.items() if value != before.get(key)}


def _blank_view(rules: RuleSet, seats: int) -> protocol.GameView:
    return game_view(Record(seating.begin(rules, [Player()] * seats), id=""))
