"""Starting and playing a game."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields
from fivedice.formats.evening_marks import EveningMarks, check_length
from fivedice.formats.record import Record
from fivedice.game import Game, apply, roll, score, seating
from fivedice.game.events import Left
from fivedice.game.handicaps import read_handicap
from fivedice.game.luck import DAILY_PREFIX, clean_seed, daily_seed
from fivedice.game.players import read_player
from fivedice.names import check_distinct
from fivedice.rules.spec import read_spec
from fivedice.rules.starters import BUILT_IN
from fivedice.views.events import what_happened
from fivedice.views.game import moves_name
from fivedice.views.rules import rules_view


def op_new(request: protocol.NewRequest) -> protocol.Saved:
    rules, rules_name = read_spec(request["rules"])
    seats = [Fields(seat, "players") for seat in request["players"]]
    players, handicaps = [replace(read_player(seat), number=None) for seat in seats], list(map(read_handicap, seats))
    real_dice, seed = request["realDice"], request["seed"]
    daily = request["daily"]
    challenge = request["challenge"]
    if (daily or challenge) and (len(players) != 1 or (daily and challenge)):
        raise Refused("seed_needs_one_person", "a daily game or a challenge is for one person")
    if daily:
        seed = daily_seed(daily, rules.id)
    elif challenge:
        from fivedice.links import encode, read_challenge  # an ordinary game starts without it

        rival = read_challenge(challenge)
        rules, rules_name, seed, challenge = rival.game.rules, rival.rules_name, rival.game.seed, encode(rival)
    if not daily and len(players) == 1 and (found := _daily_dice(seed, request["today"])):
        # A link with a day's seed starts that daily game, or it would show the dice without spending the attempt.
        day, of_day = found[0], BUILT_IN[found[1]]
        if not challenge or rules == of_day:
            daily, rules, rules_name = day, of_day, ""
    now = request["now"]
    shared = seed is not None or request["sharedDice"]
    game = seating.begin(rules, players, real_dice=real_dice, seed=seed, shared=shared, handicaps=handicaps)
    evening = _planned(game, check_length(request["games"]))
    return records.saved(
        Record(game, started=now, updated=now, rules_name=rules_name, daily=daily, challenge=challenge, evening=evening)
    )


def _planned(game: Game, games: int) -> EveningMarks:
    return EveningMarks(games if len(game.players) > 1 else 0)


def _daily_dice(seed: str | None, today: str | None) -> tuple[str, str] | None:
    if not seed or not clean_seed(seed).startswith(DAILY_PREFIX) or not today:
        return None
    from fivedice.history.daily_dice import day_to_come  # as above

    return day_to_come(clean_seed(seed), today)


def op_check_names(request: protocol.CheckNamesRequest) -> None:
    for language in request["shown"]:
        check_distinct(language["names"])


def op_rematch(request: protocol.RematchRequest) -> protocol.Saved:
    record, now = records.read(request), request["now"]
    rules, name = read_spec(request["rules"]) if request["rules"] else (record.game.rules, record.rules_name)
    game = seating.rematch(record.game, rules)
    evening = _planned(game, record.evening.games)
    return records.saved(Record(game, started=now, updated=now, rules_name=name, evening=evening))


def op_open(request: protocol.OpenRequest) -> protocol.Saved:
    record = records.read(request)
    # A damaged trail is no reason to refuse its game.
    with suppress(Refused):
        return records.saved(record, records.read_trail(request))
    return records.saved(record)


def op_events_since(request: protocol.EventsSinceRequest) -> list[protocol.GameEvent]:
    """For catching up with another tab. A new name or a mark of help is no move."""
    shown, record = records.recent.read(request["shown"]), records.read(request)
    if (shown.id, shown.game.rules) != (record.id, record.game.rules) or moves_name(shown) == moves_name(record):
        return []
    return what_happened(shown.game, record)


def op_roll(request: protocol.RollRequest) -> protocol.Saved:
    record = records.read(request)
    return records.moved(request, record, roll(record.game, request["held"]))


def op_score(request: protocol.ScoreRequest) -> protocol.Saved:
    record = records.read(request)
    return records.moved(request, record, score(record.game, request["box"]))


def op_leave(request: protocol.LeaveRequest) -> protocol.Saved:
    record, event = records.read(request), Left(request["seat"], request["computer"])
    return records.moved(request, record, apply(record.game, event), event.seat)


def op_drop_computer(request: protocol.PlayRequest) -> protocol.Saved:
    """Goes on without the computer that is to move, as when its rules can't be solved."""
    record = records.read(request)
    game = record.game
    if not game.computer_at(game.seat):
        raise IllegalMove("out_of_turn", "it is a person's turn", seat=game.seat + 1)
    return records.moved(request, record, apply(game, Left(game.seat)))


def op_rules(request: protocol.RulesRequest) -> protocol.Rules:
    return rules_view(*read_spec(request["rules"]))
