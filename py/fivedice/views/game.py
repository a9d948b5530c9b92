"""The game screen."""

from __future__ import annotations

from itertools import takewhile
from typing import Unpack

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import Game, Turn, places
from fivedice.game.events import Left, Skipped, Written
from fivedice.game.players import CHAMPION, Player
from fivedice.game.roster import unnamed_latecomer
from fivedice.game.undo import Trail
from fivedice.history.summary import who_data
from fivedice.rules.calls import called_box
from fivedice.rules.dice import Dice, is_five_alike
from fivedice.rules.sheet import Sheet
from fivedice.views.actions import MOST_HELD, may_coach_for_win, may_leave, may_turn_to, open_actions
from fivedice.views.meter import meter_view
from fivedice.views.rules import rules_view


def game_view(record: Record, trail: Trail | None = None) -> protocol.GameView:
    game, trail = record.game, trail or Trail()
    events = game.events
    latest = events[-1] if events else None
    view: protocol.GameView = {
        "id": record.id,
        "rules": rules_view(game.rules, record.rules_name),
        "players": [
            player_view(game, seat, place=place, helped=seat in record.helped) for seat, place in enumerate(game.places)
        ],
        "seat": game.seat,
        "round": game.round,
        "over": game.over,
        "wonHere": is_won_here(game),
        "actions": open_actions(record, trail),
        "undoesCorrection": trail.undoes_correction(game),
        "undoesRename": trail.undoes_rename,
        "undoesLeaving": game.real_dice and isinstance(latest, Left),
        "skipped": latest.seat if isinstance(latest, Skipped) else None,
        "due": game.due.seat,
        "turnsDue": game.round - len(game.sheets[game.due.seat].entries),
        "mayTurnTo": may_turn_to(game),
        "mayLeave": may_leave(game),
        "eventCount": len(events),
        "moves": f"{len(events)}/{game.seat}/{record.last_change}",
        "mostHeld": MOST_HELD,
        "localSeats": game.local_seats,
        "seededSeat": None if game.seed is None else game.people[0],
        "realDice": game.real_dice,
        "daily": record.daily,
        "again": record.again,
        "coachAllowed": record.allows_coach,
        "meter": meter_view(record),
        "championChooses": game.champion_chooses,
        "hasChampion": CHAMPION in game.levels,
        "mayCoachForWin": may_coach_for_win(record),
        "dice": game.dice,
        "held": game.rolls[-1].held if game.rolls else (),
        "rollsLeft": game.rolls_left,
        "offers": offers_view(game.sheet, game.dice, first_roll=game.first_roll) if game.dice else {},
        "called": called_box(game.rules, game.dice, game.offers) if game.dice else None,
        "turnCount": len(game.turns),
        "last": played_view(game, -1) if game.turns else None,
        "computersLast": [played_view(game, index) for index in _since_a_person(game)],
        "rival": _rival_view(record.challenge, game) if record.challenge else None,
        "turns": [],
        "writable": {},
    }
    if game.real_dice:
        view["turns"] = list(map(_turn_view, game.turns))
        view["writable"] = writable_view(game)
        view["asksFirstRoll"] = game.rules.rolls > 1 and any(box.first_roll for box in game.rules.boxes)
        view["latecomer"] = seat_view(unnamed_latecomer(game), len(game.players))
    return view


def writable_view(game: Game) -> protocol.Writable:
    sheet = game.sheet
    return {
        box.id: {
            "points": sorted(sheet.writable(box.id, five_alike=False) | sheet.writable(box.id, five_alike=True)),
            "fiveAlike": sorted(sheet.writable(box.id, five_alike=True)),
        }
        for box in map(game.rules.boxes.__getitem__, game.rules.available(sheet.mask))
    }


def is_won_here(game: Game) -> bool:
    """Whether a person at this device has finished first among rivals, and by their own play."""
    ours = set(game.people).intersection(game.local_seats).difference(game.cut_short)
    return game.over and len(game.players) > 1 and any(game.places[seat] == 1 for seat in ours)


def seat_view(player: Player, seat: int) -> protocol.Who:
    """For someone who is in no game yet."""
    return {"name": player.name, "computer": player.computer, "number": player.number, "seat": seat}


def who_view(game: Game, seat: int) -> protocol.Who:
    return who_data(game, seat)


def player_view(game: Game, seat: int, **marks: Unpack[protocol.PlayerMarks]) -> protocol.Player:
    return {**who_view(game, seat), **sheet_view(game.sheets[seat]), **marks, "key": game.players[seat].identity(seat)}


def sheet_view(sheet: Sheet) -> protocol.Sheet:
    return {
        "filled": sheet.filled,
        "upper": sheet.upper,
        "toBonus": max(0, sheet.rules.upper_target - sheet.upper),
        "bonus": sheet.bonus,
        "bonusState": "earned" if sheet.bonus else "open" if sheet.bonus_in_reach else "missed",
        "extra": sheet.extra,
        "total": sheet.total,
    }


def offers_view(sheet: Sheet, dice: Dice, *, first_roll: bool = False) -> protocol.Offers:
    ordered = tuple(sorted(dice))
    extra = sheet.extra_for(dice)
    return {
        box: {
            "points": points,
            "extra": extra,
            "bonus": sheet.write(box, points).bonus - sheet.bonus,
            "joker": points != sheet.rules.box(box).points(ordered, first_roll=first_roll),
        }
        for box, points in sheet.offers(dice, first_roll=first_roll).items()
    }


def _turn_view(turn: Turn) -> protocol.Entry:
    return {
        "seat": turn.seat,
        "box": turn.ending.box,
        "points": turn.points,
        "bonus": turn.after.bonus - turn.before.bonus,
        "extra": turn.after.extra - turn.before.extra,
        "dice": turn.dice,
        "firstRoll": len(turn.rolls) == 1,
        "fiveAlike": is_five_alike(turn.dice)
        if turn.dice
        else isinstance(turn.ending, Written) and turn.ending.five_alike,
    }


def played_view(game: Game, index: int) -> protocol.Entry:
    return {**_turn_view(game.turns[index]), "standIn": game.stand_in(index)}


def _since_a_person(game: Game) -> list[int]:
    """The indexes of the computers' turns that follow the last person's, one round of them at most."""

    def by_computer(index: int) -> str | None:
        return game.players[game.turns[index].seat].computer or game.stand_in(index)

    latest_first = range(len(game.turns))[: -len(game.players) - 1 : -1]
    return list(takewhile(by_computer, latest_first))[::-1]


def _rival_view(code: str, game: Game) -> protocol.Rival:
    """The challenger's sheet, never more rounds than the player has finished."""
    from fivedice.links import read_challenge  # most games never need links

    challenge = read_challenge(code)
    turns = challenge.game.turns[: len(game.sheets[0].entries)]
    sheet = turns[-1].after if turns else Sheet(game.rules)
    return {
        **player_view(challenge.game, 0),
        **sheet_view(sheet),
        "seat": len(game.players),
        "helped": challenge.helped,
        "again": challenge.again,
        "places": places((game.totals[0], sheet.total)),
        "last": _turn_view(turns[-1]) if turns else None,
    }
