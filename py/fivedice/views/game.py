"""The game screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import Game, Turn, places
from fivedice.game.events import Written
from fivedice.game.players import CHAMPION, Player
from fivedice.game.roster import unnamed_latecomer
from fivedice.game.undo import Trail
from fivedice.history.summary import who_data
from fivedice.rules.dice import Dice, is_five_alike
from fivedice.rules.sheet import Sheet
from fivedice.views import narration, race
from fivedice.views.actions import MOST_HELD, may_coach_for_win, may_leave, may_turn_to, open_actions
from fivedice.views.made_hand import made_hand
from fivedice.views.meter import meter_view
from fivedice.views.rules import rules_view
from fivedice.views.suspense import deciding_die
from fivedice.views.zeros import surprising_zeros

if TYPE_CHECKING:
    from fivedice.links import Challenge, Reply


def game_view(record: Record, trail: Trail | None = None) -> protocol.GameView:
    game, trail = record.game, trail or Trail()
    offers = offers_view(game.sheet, game.dice, first_roll=game.first_roll) if game.dice else {}
    on_pad = game.real_dice
    made = made_hand(game)
    hand = narration.hand_view(game.rules, game.dice, offers, made)
    return {
        **hand,
        "zeros": surprising_zeros(game.rules, game.dice, hand) if narration.is_person_here(game) else [],
        "made": made,
        "need": race.need(record),
        "id": record.id,
        "rules": rules_view(game.rules, record.rules_name),
        "players": [
            player_view(game, seat, place=place, helped=seat in record.helped) for seat, place in enumerate(game.places)
        ],
        "seat": game.seat,
        "round": game.round,
        "over": game.over,
        "actions": open_actions(record, trail),
        "caption": [*narration.caption(record), *_head_start(game)],
        "recap": narration.recap(record),
        "prompt": [] if game.over else narration.prompt(record),
        "attempt": narration.attempt(record),
        "outcome": narration.outcome(game.places, game.totals) if game.over else [],
        "undoWarning": narration.undo_warning(record, trail),
        "undoesCorrection": trail.undoes_correction(game),
        "due": game.due.seat,
        "mayTurnTo": may_turn_to(game),
        "mayLeave": may_leave(game),
        "moves": moves_name(record),
        "mostHeld": MOST_HELD,
        "localSeats": game.local_seats,
        "personHere": narration.is_person_here(game),
        "isLive": bool(game.elsewhere),
        "sharedDevice": sum(seat not in game.elsewhere for seat in game.playing) > 1,
        "seededSeat": None if game.seed is None else game.people[0],
        "realDice": game.real_dice,
        "daily": record.daily,
        "again": record.again,
        "coachAllowed": record.allows_coach and game.may_have_hints(game.seat),
        "meter": meter_view(record),
        "championChooses": game.champion_chooses,
        "hasChampion": CHAMPION in game.levels,
        "mayCoachForWin": may_coach_for_win(record),
        "dice": game.dice,
        "held": game.rolls[-1].held if game.rolls else (),
        "decidingDie": deciding_die(game),
        "rollsLeft": game.rolls_left,
        "turnCount": len(game.turns),
        "last": {**_turn_view(game.turns[-1]), "standIn": game.stand_in(-1)} if game.turns else None,
        "rival": _rival_view(record.challenge, game) if record.challenge else None,
        "turns": list(map(_turn_view, game.turns)) if on_pad else [],
        "writable": writable_view(game) if on_pad else {},
        "asksFirstRoll": on_pad and game.rules.rolls > 1 and any(box.first_roll for box in game.rules.boxes),
        "latecomer": seat_view(unnamed_latecomer(game), len(game.players)) if on_pad else None,
        "lesson": None,
        "disputes": _disputes(record),
    }


def _head_start(game: Game) -> list[protocol.Phrase]:
    """The mover's, since a phone's sheet has no line to spare for it."""
    points = 0 if game.over else game.sheet.head_start
    return [{"key": "handicap.headStartOf", "values": {"points": points}}] if points else []


def _disputes(record: Record) -> list[protocol.Dispute]:
    if not record.edits:
        return []
    from fivedice.history.disputes import disputes  # most games are never merged

    return disputes(record)


def sent_who(sent: Challenge | Reply) -> protocol.Person:
    """The player of a game that came in a link, and nothing of how they did."""
    player, sender = sent.game.players[0], sent.sender
    key = sender.id if sender else player.identity(0, elsewhere=True) if player.name else ""
    return {**seat_view(player, 0), "key": key, "look": sender.look.to_data() if sender else None}


def sent_player_view(sent: Challenge | Reply) -> protocol.Player:
    return {**player_view(sent.game, 0, helped=sent.helped, again=sent.again), **sent_who(sent)}


def moves_name(record: Record) -> str:
    return f"{len(record.game.events)}/{record.game.seat}/{record.last_change}"


def writable_view(game: Game) -> protocol.Writable:
    sheet = game.sheet
    return {
        box.id: {
            "points": sorted(sheet.writable(box.id, five_alike=False) | sheet.writable(box.id, five_alike=True)),
            "fiveAlike": sorted(sheet.writable(box.id, five_alike=True)),
        }
        for box in map(game.rules.boxes.__getitem__, game.rules.available(sheet.mask))
    }


def seat_view(player: Player, seat: int) -> protocol.Who:
    """For someone who is in no game yet."""
    return {"name": player.name, "computer": player.computer, "number": player.number, "seat": seat}


def player_view(game: Game, seat: int, **marks: Unpack[protocol.PlayerMarks]) -> protocol.Player:
    return {**who_data(game, seat), **sheet_view(game.sheets[seat]), **marks}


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
    ordered, paid = tuple(sorted(dice)), sheet.five_alike_paid
    offers: dict[str, protocol.Offer] = {}
    for box_id, points in sheet.offers(dice, first_roll=first_roll).items():
        box = sheet.rules.box(box_id)
        offers[box_id] = {
            "points": points,
            "extra": sheet.rules.extra_for(dice, sheet.rules.index[box_id], paid),
            "bonus": sheet.write(box_id, points).bonus - sheet.bonus,
            "joker": points != box.points(ordered, first_roll=first_roll) and not box.is_locked(paid),
        }
        if box.is_locked(paid):
            offers[box_id]["waitsFor"] = sheet.rules.five_alike_box
    return offers


def _turn_view(turn: Turn) -> protocol.Entry:
    return {
        "seat": turn.seat,
        "box": turn.ending.box,
        "points": turn.points,
        "bonus": turn.after.bonus - turn.before.bonus,
        "extra": turn.after.extra - turn.before.extra,
        "dice": turn.dice,
        "firstRoll": len(turn.rolls) == 1,
        "fiveAlike": ended_with_five_alike(turn),
    }


def ended_with_five_alike(turn: Turn) -> bool:
    return is_five_alike(turn.dice) if turn.dice else isinstance(turn.ending, Written) and turn.ending.five_alike


def _rival_view(code: str, game: Game) -> protocol.Rival:
    """The challenger's sheet, never more rounds than the player has finished."""
    from fivedice.links import read_challenge  # most games never need links

    challenge = read_challenge(code)
    turns = challenge.game.turns[: len(game.sheets[0].entries)]
    sheet = turns[-1].after if turns else Sheet(game.rules)
    totals = (game.totals[0], sheet.total)
    return {
        **sent_player_view(challenge),
        **sheet_view(sheet),
        "seat": len(game.players),
        "role": "challenger",
        "places": places(totals),
        "outcome": narration.outcome(places(totals), totals),
    }
