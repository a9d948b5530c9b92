"""A game in sentences: which messages apply, and what goes in their blanks. The page translates them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import Game, Turn
from fivedice.game.events import Left
from fivedice.game.luck import DAILY_PREFIX
from fivedice.game.undo import Trail
from fivedice.rules import RuleSet
from fivedice.rules.calls import called_box
from fivedice.rules.dice import Dice, is_five_alike
from fivedice.views.actions import may_turn_to


def hand_view(
    rules: RuleSet, dice: Dice | None, offers: protocol.Offers, made: protocol.MadeHand | None = None
) -> protocol.Hand:
    called = called_box(rules, dice, {box: offer["points"] for box, offer in offers.items()}) if dice else None
    return {
        "offers": offers,
        "called": made["box"] if made else called,
        "call": call(rules, dice, called),
        "fiveAlike": bool(dice and is_five_alike(dice)),
    }


def call(rules: RuleSet, dice: Dice | None, called: str | None) -> list[protocol.Phrase]:
    """Five alike is always called: by the name of its own box while that is open."""
    if dice and is_five_alike(dice) and not (called and rules.box(called).needs_five_alike):
        return [{"key": "call.fiveAlike"}]
    return [{"key": "call", "box": called}] if called else []


def about_mover(game: Game, key: str, **values: int) -> protocol.Phrase:
    return {"key": key, "seat": game.seat, "standIn": game.left.get(game.seat), "values": values}


def scored(turn: Turn, seat: int, stand_in: protocol.Level | None = None) -> list[protocol.Phrase]:
    entry: protocol.Phrase = {"key": "say.scored", "seat": seat, "standIn": stand_in, "box": turn.ending.box}
    bonuses = {"bonus": turn.after.bonus - turn.before.bonus, "extra": turn.after.extra - turn.before.extra}
    phrases = [entry | {"values": {"points": turn.points}}]
    phrases += [{"key": f"say.{name}", "values": {name: points}} for name, points in bonuses.items() if points]
    return phrases


def scored_briefly(game: Game, index: int) -> protocol.Phrase:
    turn = game.turns[index]
    bonuses = (turn.after.bonus - turn.before.bonus, turn.after.extra - turn.before.extra)
    return {
        "key": "say.scoredBriefly",
        "seat": turn.seat,
        "standIn": game.stand_in(index),
        "box": turn.ending.box,
        "values": {"points": " + ".join(map(str, (turn.points, *filter(None, bonuses))))},
    }


def last_entry(record: Record) -> list[protocol.Phrase]:
    """In a challenge, with the challenger's entry of the same round."""
    game = record.game
    own = scored(game.turns[-1], game.turns[-1].seat, game.stand_in(-1)) if game.turns else []
    return own + [phrase for turn in challengers_turns(record)[-1:] for phrase in scored(turn, len(game.players))]


def challengers_turns(record: Record) -> Sequence[Turn]:
    """Never more than the player has finished."""
    if not record.challenge:
        return ()
    from fivedice.links import read_challenge  # most games never need links

    return read_challenge(record.challenge).game.turns[: len(record.game.sheets[0].entries)]


def recap(record: Record) -> list[protocol.Phrase]:
    """What was written before this turn. A person at this device hears each computer's entry since a person's."""
    game = record.game
    if game.dice or game.cut_in is not None:
        return []

    def by_computer(index: int) -> str | None:
        return game.players[game.turns[index].seat].computer or game.stand_in(index)

    last_round_backwards = range(len(game.turns))[: -len(game.players) - 1 : -1]
    computers = list(takewhile(by_computer, last_round_backwards))[::-1]
    if len(computers) > 1 and is_person_here(game):
        return [scored_briefly(game, index) for index in computers]
    return last_entry(record)


def is_person_here(game: Game) -> bool:
    """Whether the player to move is a person at this device."""
    return game.seat not in game.elsewhere and not game.computer_at(game.seat)


def prompt(record: Record) -> list[protocol.Phrase]:
    """What is to happen next. With a person's dice on the table, that depends on which they hold: the page says it."""
    game = record.game
    if game.real_dice:
        return odd_turn(game)
    if not is_person_here(game):
        return [about_mover(game, "prompt.computer")]
    if game.dice:
        return []
    roll = about_mover(game, "prompt.rollNamed" if len(game.players) > 1 else "prompt.roll")
    return [roll] if game.turns else attempt(record) or [roll]


def odd_turn(game: Game) -> list[protocol.Phrase]:
    """Why the turn is not simply the next player's."""
    if game.seat != game.due.seat:
        return [about_mover(game, "say.outOfTurn")]
    if (turns_due := game.round - len(game.sheet.entries)) > 1:
        return [about_mover(game, "say.catchingUp", count=turns_due)]
    goes_again = game.turns and game.turns[-1].seat == game.seat and may_turn_to(game)
    return [about_mover(game, "say.again")] if goes_again else []


def next_turn(game: Game) -> list[protocol.Phrase]:
    whose = (odd_turn(game) or [about_mover(game, "say.turn")]) if len(game.players) > 1 else []
    return [*whose, {"key": "say.round", "values": {"round": game.round, "rounds": len(game.rules.boxes)}}]


def outcome(places: Sequence[int], totals: Sequence[int]) -> list[protocol.Phrase]:
    winners = [seat for seat, place in enumerate(places) if place == 1]
    key = "say.won" if len(places) > 1 else "say.finished"
    return [{"key": key, "names": winners, "values": {"count": len(winners), "total": totals[winners[0]]}}]


def attempt(record: Record) -> list[protocol.Phrase]:
    """Whether the game counts, where that is in question."""
    if record.again:
        return [{"key": "say.repeat" if record.daily else "say.secondTry"}]
    game = record.game
    if game.over or not (game.seed or "").startswith(DAILY_PREFIX):
        return []
    if record.daily:
        return [{"key": "say.counts", "date": record.daily}]
    from fivedice.history.daily_dice import day_of  # an ordinary game starts without it

    day = day_of(game.seed or "")
    return [{"key": "say.notDaily", "date": day[0]}] if day else []


def caption(record: Record) -> list[protocol.Phrase]:
    """How far the game has got, and what kind it is unless it is an ordinary one."""
    game = record.game
    progress: protocol.Phrase = {
        "key": "game.over" if game.over else "game.round",
        "values": {"round": game.round, "rounds": len(game.rules.boxes)},
    }
    if record.again:
        return [progress, {"key": "game.repeat" if record.daily else "game.secondTry"}]
    if record.daily:
        return [progress, {"key": "game.daily", "date": record.daily}]
    return [progress, {"key": "game.challenge"}] if record.challenge else [progress]


def undo_warning(record: Record, trail: Trail) -> list[protocol.Phrase]:
    """What an undo would do to a finished game's result. A new name is no part of that."""
    game = record.game
    if not game.real_dice or not game.over or trail.undoes_rename:
        return []
    if trail.undoes_correction(game):
        return [{"key": "pad.undoCorrection"}]
    if isinstance(game.events[-1], Left):
        return [{"key": "pad.undoLeaving"}]
    return [*last_entry(record), {"key": "pad.undoEntry"}]
