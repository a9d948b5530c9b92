"""Taking another device's settings. They are no things: each device keeps those that its player chose."""

from collections.abc import Mapping
from contextlib import suppress

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, checked
from fivedice.formats.evening_marks import check_length
from fivedice.game.handicaps import read_handicap
from fivedice.game.players import read_player
from fivedice.history.summary import setup_seats
from fivedice.names import clean_name
from fivedice.rules.spec import read_rules, rules_data

_OWN = ("currentGame", "myName", "chosen")


def settings_to_take(
    theirs: Mapping[str, object], ours: Mapping[str, object], defaults: Mapping[str, object]
) -> dict[str, object]:
    """Those of theirs that we haven't changed."""
    taken: dict[str, object] = {}
    for key, default in defaults.items():
        if key in theirs and key not in _OWN and _is_untouched(key, ours, default):
            with suppress(Refused):
                is_setup = isinstance(default, dict)
                taken[key] = _setup(Fields(theirs[key])) if is_setup else clean_name(checked(theirs[key], str, key))
    return taken


def _is_untouched(key: str, ours: Mapping[str, object], default: object) -> bool:
    value, known, chosen = ours.get(key), ours.get("knownRules"), ours.get("chosen")
    # A new phone is asked which rules it knows before it can import. Neither an answer nor a skip keeps a backup out.
    if key == "knownRules" and known == "none":
        return True
    if isinstance(value, dict) and isinstance(default, dict) and isinstance(rules := value.get("rules"), dict):
        is_answer = rules.get("id") == known and not (rules.get("switches") or rules.get("name"))
        if is_answer and value | {"rules": default.get("rules")} == default:
            return True
    return value == default and not (isinstance(chosen, list) and key in chosen)


def upgraded_setups(settings: object) -> dict[str, object]:
    """With the people whom their names stand for."""
    setups: dict[str, object] = {}
    for key in ("setup", "padSetup"):
        with suppress(Refused):
            setups[key] = _setup(Fields(settings).child(key))
    return setups


def _setup(fields: Fields) -> Json:
    seats = fields.children("players")
    players = zip(setup_seats(list(map(read_player, seats))), map(read_handicap, seats), strict=True)
    setup = {
        "rules": rules_data(*read_rules(fields.child("rules"))),
        "players": [{**seat, **handicap.to_data()} for seat, handicap in players],
        "sharedDice": fields.flag("sharedDice"),
    }
    return setup | {"games": games} if (games := check_length(fields.get("games", int))) else setup
