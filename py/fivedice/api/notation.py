"""Games as text: reading one, counting it for the rank, and writing one."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import Literal

from fivedice import protocol
from fivedice.api import records
from fivedice.api.analyser_address import sheets_to_query
from fivedice.api.damage import if_sound
from fivedice.api.solved_tables import table_for
from fivedice.errors import Refused, shown
from fivedice.fields import Fields, bad_field
from fivedice.formats.notation import BadLine, Reading, read_game, write_game
from fivedice.formats.notation.heading import Heading
from fivedice.formats.notation.words import BoxWords
from fivedice.formats.notation.writing import spell_turn
from fivedice.game import Game
from fivedice.game.events import Rolled
from fivedice.game.players import Player, read_player
from fivedice.history import pasted
from fivedice.history.present_names import with_present_names
from fivedice.history.summary import who_data
from fivedice.links import Replay, encode
from fivedice.names import name_key
from fivedice.rules.dice import Dice
from fivedice.rules.spec import read_spec, rules_data
from fivedice.storage.kinds import GAMES
from fivedice.strategy.advisor import Position, rank
from fivedice.strategy.chances.contest import rivals_of


def op_read_game_text(request: protocol.GameTextRequest) -> protocol.GameText:
    try:
        reading = _read(request)
    except BadLine as fault:
        then = fault.taken_for if fault.code == "box_filled" else None
        may_lack_players = fault.code == "box_filled" and not fault.heading.players and not then
        taken_for = who_data(then, then.due.seat) if then else None
        line: protocol.TextLine = {"number": fault.line.number, "text": shown(fault.line.text)}
        return {
            **_blank(fault.heading),
            "fault": {**line, "reason": fault.as_data(), "mayLackPlayers": may_lack_players, "takenFor": taken_for},
        }
    game, heading = reading.game, reading.heading
    view = _blank(heading)
    view["passedOver"] = [{"number": line.number, "text": shown(line.text)} for line in reading.passed_over]
    if not (game.turns or game.rolls):
        return view
    words, helped = BoxWords(game.rules, {}), frozenset(heading.helped)
    view["seats"] = [_seat_view(reading, seat) for seat in range(len(game.players))]
    view["lastTurn"] = _last_turn(game)
    view["mine"] = _likely_seat(game, _me(request))
    view["guessed"] = [
        {"number": number, "text": spell_turn(game.turns[turn], words)}
        for turn, number in reading.guessed.items()
        if turn < len(game.turns)
    ]
    view["stated"] = write_game(game, heading.rules_name, helped) if view["guessed"] else ""
    if game.over:
        view["replay"] = encode(Replay(game, heading.rules_name, helped))
    else:
        rivals = [game.sheets[seat] for seat in rivals_of(game, game.seat)]
        view["position"] = sheets_to_query(
            game.sheet, rivals, game.dice or (), game.rules.rolls - (len(game.rolls) or 1)
        )
    return view


def _read(request: protocol.GameTextRequest) -> Reading:
    rules, name = read_spec(request["rules"])
    return read_game(request["text"], rules, name, _guess, boxes=request["boxNames"], rule_sets=request["rulesNames"])


def _me(request: protocol.GameTextRequest) -> Player:
    return read_player(Fields(request["me"], "me"))


def _guess(game: Game, common: Dice) -> Dice:
    return _best_hold(Position(game.sheet, game.rolls[-1].faces, game.rolls_left), common)


# The whole text is read again at every keystroke.
@lru_cache(maxsize=512)
def _best_hold(position: Position, common: Dice) -> Dice:
    """Of the holds that fit the dice. The one that was made can't have been better, so nobody is blamed unjustly."""
    keeps = (move.keep for move in rank(table_for(position.sheet.rules), position) if move.keep is not None)
    return next(keep for keep in keeps if not Counter(keep) - Counter(common))


def _blank(heading: Heading) -> protocol.GameText:
    words = BoxWords(heading.rules, {})
    return {
        "boxWords": {box.id: words.short(box.id) for box in heading.rules.boxes if not box.face},
        "lastTurn": None,
        "rules": rules_data(heading.rules, heading.rules_name),
        "fingerprint": heading.rules.fingerprint,
        "namesRules": heading.names_rules,
        "fault": None,
        "seats": [],
        "mine": None,
        "passedOver": [],
        "guessed": [],
        "stated": "",
        "replay": None,
        "position": None,
    }


def _last_turn(game: Game) -> protocol.TextTurn:
    if game.rolls:
        return {"seat": game.seat, "rolls": list(map(_roll_view, game.rolls)), "box": None, "points": None}
    turn = game.turns[-1]
    rolls = turn.rolls or ([Rolled(turn.seat, turn.dice)] if turn.dice else [])
    return {"seat": turn.seat, "rolls": list(map(_roll_view, rolls)), "box": turn.ending.box, "points": turn.points}


def _roll_view(roll: Rolled) -> protocol.TextRoll:
    new = [face for die, face in enumerate(roll.faces) if die not in roll.held]
    return {"held": sorted(roll.faces[die] for die in roll.held), "new": new}


def _seat_view(reading: Reading, seat: int) -> protocol.TextSeat:
    game = reading.game
    return {
        **who_data(game, seat),
        "total": game.sheets[seat].total,
        "missing": [box.id for box in game.sheets[seat].open_boxes] if seat in game.to_finish else [],
        "finalOnly": game.over and seat in reading.final_only,
        "unranked": _unranked(reading, seat),
    }


def _unranked(
    reading: Reading, seat: int
) -> Literal["computer", "cutShort", "helped", "rollsMissing", "holdsGuessed"] | None:
    game = reading.game
    turns = {index: turn for index, turn in enumerate(game.turns) if turn.seat == seat}
    if game.players[seat].computer:
        return "computer"
    if seat in game.cut_short:
        return "cutShort"
    if seat in reading.heading.helped:
        return "helped"
    if not all(turn.rolls for turn in turns.values()):
        return "rollsMissing"
    # The benefit of the doubt would flatter a rank.
    return "holdsGuessed" if turns.keys() & reading.guessed.keys() else None


def _likely_seat(game: Game, me: Player) -> int | None:
    named = [seat for seat in game.people if me.name and name_key(game.players[seat].name) == name_key(me.name)]
    return next(iter(game.people if len(game.people) == 1 else named), None)


def op_count_game_text(request: protocol.CountGameRequest) -> protocol.CountedGame:
    reading, seat = _read(request), request["seat"]
    if not reading.game.over:
        raise Refused("not_finished", "only a finished game can count")
    if seat not in range(len(reading.game.players)) or _unranked(reading, seat):
        raise bad_field("seat")
    heading, stored = reading.heading, list(filter(None, map(if_sound, request["similar"])))
    claim = pasted.Claim(reading.game, seat, _me(request), request["now"])
    corrected = [each.id for each in stored if claim.corrects(each, request["people"])]
    others = (each for each in stored if each.id not in corrected)
    record, is_new = claim.record(others, request["people"], heading.rules_name, frozenset(heading.helped))
    return {"id": record.id, "thing": GAMES.thing(record) if is_new else None, "replaces": corrected if is_new else []}


def op_write_game_text(request: protocol.WriteGameRequest) -> str:
    record = records.read(request)
    return write_game(with_present_names(record.game, request["people"]), record.rules_name, record.helped)
