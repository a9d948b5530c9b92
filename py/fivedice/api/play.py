"""Starting and playing a game."""

from contextlib import suppress
from dataclasses import replace

from fivedice.api import records
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.formats.record import Record, read_player
from fivedice.game import MAX_PLAYERS, MAX_PLAYERS_AT_REAL_TABLE, apply, roll, score, seating
from fivedice.game.events import Left
from fivedice.game.luck import DAILY_PREFIX, clean_seed
from fivedice.game.players import LEVELS, Player
from fivedice.names import DROPPED, MAX_NAME_LENGTH, check_distinct
from fivedice.rules.presets import PRESETS
from fivedice.rules.spec import read_rules, rules_data
from fivedice.views.game import game_view
from fivedice.views.rules import rules_page, rules_view


def op_new(request: Fields) -> Json:
    rules, rules_name = read_rules(request.child("rules"))
    players = [replace(read_player(player), number=None) for player in request.children("players")]
    real_dice, seed = request.flag("realDice"), request.get("seed", str)
    daily = request.day("daily") if request.get("daily", str) else None
    challenge = request.get("challenge", str)
    if (daily or challenge) and (len(players) != 1 or (daily and challenge)):
        raise Refused("seed_needs_one_person", "a daily game or a challenge is for one person")
    if daily:
        from fivedice.history.daily import daily_seed  # an ordinary game starts without it

        seed = daily_seed(daily, rules.id)
    elif challenge:
        from fivedice.links import encode, read_challenge  # as above

        rival = read_challenge(challenge)
        rules, rules_name, seed, challenge = rival.game.rules, rival.rules_name, rival.game.seed, encode(rival)
    if not daily and len(players) == 1 and (found := _daily_dice(request, seed)):
        # Under other rules, a seed link would show the day's dice without spending the attempt.
        day, preset = found[0], PRESETS[found[1]]
        if not challenge or rules == preset:
            daily, rules, rules_name = day, preset, ""
    now = request.time("now")
    game = seating.begin(
        rules, players, real_dice=real_dice, seed=seed, shared=seed is not None or request.flag("sharedDice")
    )
    return records.saved(
        Record(game, started=now, updated=now, rules_name=rules_name, daily=daily, challenge=challenge)
    )


def _daily_dice(request: Fields, seed: str | None) -> tuple[str, str] | None:
    if not seed or not clean_seed(seed).startswith(DAILY_PREFIX) or not request.get("today", str):
        return None
    from fivedice.history.daily import day_to_come  # as above

    return day_to_come(clean_seed(seed), request.day("today"))


def op_check_names(request: Fields) -> None:
    """`shown` has a table's names in each language, with the page's own words for those who gave none."""
    for language in request.children("shown"):
        check_distinct(language.each("names", str))


def op_rematch(request: Fields) -> Json:
    record, now = records.read(request), request.time("now")
    return records.saved(Record(seating.rematch(record.game), started=now, updated=now, rules_name=record.rules_name))


def op_open(request: Fields) -> Json:
    record = records.read(request)
    # A damaged trail is no reason to refuse its game.
    with suppress(Refused):
        return records.saved(record, records.read_trail(request))
    return records.saved(record)


def op_roll(request: Fields) -> Json:
    record = records.read(request)
    return records.moved(request, record, roll(record.game, request.each("held", int)))


def op_score(request: Fields) -> Json:
    record = records.read(request)
    return records.moved(request, record, score(record.game, request.need("box", str)))


def op_leave(request: Fields) -> Json:
    record, event = records.read(request), Left(request.need("seat", int), request.get("computer", str))
    return records.moved(request, record, apply(record.game, event), event.seat)


def op_rules(request: Fields) -> Json:
    return rules_view(*read_rules(request.child("rules")))


def op_rules_page(request: Fields) -> Json:
    return rules_page(*read_rules(request.child("rules")))


def page_catalog() -> Json:
    from fivedice.api.live import live_catalog
    from fivedice.formats.archive import GAMES_WORTH_EXPORTING, MAX_ITEMS, MAX_MEGABYTES  # only the build asks
    from fivedice.history import summary
    from fivedice.history.stats import NOT_REVIEWED, ROW
    from fivedice.links import GREETINGS
    from fivedice.rules.starters import STARTERS

    def blank_view(name: str, seats: int) -> Json:
        return game_view(Record(seating.begin(PRESETS[name], [Player()] * seats), id=""))

    openings = {name: blank_view(name, 1) for name in PRESETS}
    return {
        "openings": openings,
        "starters": {name: rules_data(rules) for name, rules in STARTERS.items()},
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
        "maxImportItems": MAX_ITEMS,
        "gamesWorthExporting": GAMES_WORTH_EXPORTING,
        "droppedFromNames": DROPPED,
        "unnamedOwner": Player().identity(0),
        "dailyPrefix": DAILY_PREFIX,
        "summaryVersion": summary.VERSION,
        "live": live_catalog(),
    }
