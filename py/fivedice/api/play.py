"""Starting and playing a game."""

from dataclasses import replace

from fivedice.api import records
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.formats.record import Record, read_player
from fivedice.game import MAX_PLAYERS, MAX_PLAYERS_AT_REAL_TABLE, roll, score, seating
from fivedice.game.players import LEVELS, Player
from fivedice.names import MAX_NAME_LENGTH
from fivedice.rules.presets import PRESETS
from fivedice.rules.spec import read_rules
from fivedice.views.game import game_view
from fivedice.views.rules import rules_page, rules_view


def op_new(request: Fields) -> Json:
    rules, rules_name = read_rules(request.child("rules"))
    players = [replace(read_player(player), number=None) for player in request.children("players")]
    real_dice, seed = request.flag("realDice"), request.get("seed", str)
    daily = request.day("daily") if request.get("daily", str) else None
    challenge = request.get("challenge", str)
    if daily:
        from fivedice.history.daily import daily_seed  # an ordinary game starts without it

        seed = daily_seed(daily, rules.id)
    elif challenge:
        from fivedice.links import encode, read_challenge  # as above

        rival = read_challenge(challenge)
        rules, rules_name, seed, challenge = rival.game.rules, rival.rules_name, rival.game.seed, encode(rival)
    if (daily or challenge) and (len(players) != 1 or (daily and challenge)):
        raise Refused("seed_needs_one_person", "a daily game or a challenge is for one person")
    now = request.time("now")
    game = seating.begin(
        rules, players, real_dice=real_dice, seed=seed, shared=seed is not None or request.flag("sharedDice")
    )
    return records.saved(
        Record(game, started=now, updated=now, rules_name=rules_name, daily=daily, challenge=challenge)
    )


def op_rematch(request: Fields) -> Json:
    record, now = records.read(request), request.time("now")
    return records.saved(Record(seating.rematch(record.game), started=now, updated=now, rules_name=record.rules_name))


def op_open(request: Fields) -> Json:
    return records.saved(records.read(request))


def op_roll(request: Fields) -> Json:
    record = records.read(request)
    return records.moved(request, record, roll(record.game, request.each("held", int)))


def op_score(request: Fields) -> Json:
    record = records.read(request)
    return records.moved(request, record, score(record.game, request.need("box", str)))


def op_rules(request: Fields) -> Json:
    return rules_view(*read_rules(request.child("rules")))


def op_rules_page(request: Fields) -> Json:
    return rules_page(*read_rules(request.child("rules")))


def page_catalog() -> Json:
    from fivedice.formats.archive import MAX_MEGABYTES  # only the build asks for these
    from fivedice.history.stats import NOT_REVIEWED, ROW
    from fivedice.links import GREETINGS

    def blank_view(name: str, seats: int) -> Json:
        return game_view(Record(seating.begin(PRESETS[name], [Player()] * seats), id=""))

    openings = {name: blank_view(name, 1) for name in PRESETS}
    return {
        "openings": openings,
        # For each number of players, what differs from the opening for one.
        "seatings": {
            name: [
                {key: value for key, value in blank_view(name, seats).items() if value != opening[key]}
                for seats in range(1, MAX_PLAYERS + 1)
            ]
            for name, opening in openings.items()
        },
        "resultRow": {"factors": ROW, "missing": NOT_REVIEWED},
        "levels": LEVELS,
        "greetings": GREETINGS,
        "maxPlayers": MAX_PLAYERS,
        "maxPadPlayers": MAX_PLAYERS_AT_REAL_TABLE,
        "maxNameLength": MAX_NAME_LENGTH,
        "maxImportMegabytes": MAX_MEGABYTES,
    }
