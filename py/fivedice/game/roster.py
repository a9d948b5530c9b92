"""The players change: someone leaves or, on the score pad, joins, comes back or is skipped."""

from dataclasses import replace

from fivedice.errors import IllegalMove, shown
from fivedice.game.events import Change, Joined, Left, Returned, Skipped
from fivedice.game.order import TurnPointer, next_turn
from fivedice.game.players import LEVELS, MAX_PAD_PLAYERS, Player
from fivedice.game.state import Game
from fivedice.game.turns import Departure
from fivedice.rules.sheet import Sheet

_MOST_EVENTS = 2000
"""Skipping and coming back could go on for ever, and a record of nothing else would take minutes to read."""


def after_change(game: Game, event: Change) -> Game:
    if not isinstance(event, Left):
        check_on_pad(game)
        if len(game.events) >= _MOST_EVENTS:
            raise IllegalMove("game_too_long", f"a game can't be interrupted after {_MOST_EVENTS} events")
    # The change counts from here: nobody gets a turn in the part of the round that has passed.
    before = replace(game, since=game.due, out_of_order=game.out_of_order or not isinstance(event, Left))
    match event:
        case Left():
            after = _after_leaving(before, event)
        case Joined():
            after = _after_joining(before, event)
        case Skipped():
            after = _after_skipping(before, event)
        case Returned():
            after = _after_returning(before, event)
    # No round begins until someone who still plays has finished the one before it.
    furthest = max(len(after.sheets[seat].entries) for seat in after.staying)
    after = replace(after, since=TurnPointer(min(after.due.round, furthest + 1), after.due.seat))
    current = game.cut_in if game.cut_in in after.to_finish and not isinstance(event, Skipped) else None
    return after.with_turn_of(current, (*game.events, replace(event, seat=int(event.seat))))


def check_on_pad(game: Game) -> None:
    if not game.real_dice:
        raise IllegalMove("only_on_the_pad", "with the page's own dice, the players and their order are fixed")


def _after_leaving(game: Game, event: Left) -> Game:
    playing = game.playing
    drops_computer = not event.computer and event.seat in game.to_finish and game.computer_at(int(event.seat))
    if event.seat not in playing and not drops_computer:
        raise IllegalMove("not_playing", "only a person who is still playing can leave, or a computer be dropped")
    if not playing or playing == [event.seat]:
        raise IllegalMove("last_player", "the last person at the table can't leave")
    if event.computer not in (None, *LEVELS):
        level = shown(event.computer)
        raise IllegalMove("unknown_level", f"a computer is {', '.join(LEVELS)}, not {level!r}", name=level)
    if event.computer and game.real_dice:
        raise IllegalMove("computer_at_real_table", "a computer can't roll real dice")
    departure = Departure(replace(event, seat=int(event.seat)), len(game.turns))
    left = replace(game, departures=(*game.departures, departure))
    return left if event.computer else _without_rolls(left, event.seat)


def _after_joining(game: Game, event: Joined) -> Game:
    seats, most = len(game.players), MAX_PAD_PLAYERS
    if seats == most:
        raise IllegalMove("table_full", f"the score pad has {most} seats, and all are taken", most=most)
    if event.seat != seats:
        raise IllegalMove("not_the_next_seat", f"a latecomer takes seat {seats + 1}", seat=seats + 1)
    newcomer = game.expected[0] if game.expected else unnamed_latecomer(game)
    sheets = (*game.sheets, Sheet(game.rules))
    return replace(game, players=(*game.players, newcomer), sheets=sheets, expected=game.expected[1:])


def unnamed_latecomer(game: Game) -> Player:
    """After a rematch, someone else may go by their seat's number."""
    seat, taken = len(game.players), {player.identity(each) for each, player in enumerate(game.players)}
    numbers = (None, *range(1, MAX_PAD_PLAYERS + 1))
    return next(player for number in numbers if (player := Player(number=number)).identity(seat) not in taken)


def _after_skipping(game: Game, event: Skipped) -> Game:
    if event.seat != game.due.seat:
        raise IllegalMove("out_of_turn", f"it is seat {game.due.seat + 1}'s turn", seat=game.due.seat + 1)
    following = turn_after_skip(game)
    if following is None:
        raise IllegalMove("nobody_to_pass_to", "nobody else has a turn left")
    return replace(_without_rolls(game, event.seat), since=following)


def turn_after_skip(game: Game) -> TurnPointer | None:
    return next_turn(game.due, {seat: count for seat, count in game.to_finish.items() if seat != game.due.seat})


def _after_returning(game: Game, event: Returned) -> Game:
    if event.seat not in game.left:
        raise IllegalMove("has_not_left", "only someone who has left can come back")
    return replace(game, departures=tuple(each for each in game.departures if each.event.seat != event.seat))


def _without_rolls(game: Game, seat: int) -> Game:
    """The rolls of a turn that is given up are never scored."""
    rolls, paused = (tuple(roll for roll in some if roll.seat != seat) for some in (game.rolls, game.paused_rolls))
    return replace(game, rolls=rolls, paused_rolls=paused)
