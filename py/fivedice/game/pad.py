"""What the score pad's keeper can do besides entering turns in order."""

from dataclasses import replace

from fivedice.errors import Refused
from fivedice.fields import bad_field
from fivedice.game.events import Entered, Joined, Rolled, Scored, Written
from fivedice.game.moves import apply, replay
from fivedice.game.players import Player
from fivedice.game.roster import check_on_pad
from fivedice.game.state import Game
from fivedice.names import name_key, same_name


def join(game: Game, player: Player) -> Game:
    """Seat a latecomer, after everyone else."""
    seat = len(game.players)
    joined = apply(replace(game, expected=()), Joined(seat))
    return rename(joined, seat, player) if player.name else joined


def rename(game: Game, seat: int, player: Player) -> Game:
    """In this game alone."""
    check_on_pad(game)
    if seat not in range(len(game.players)):
        raise bad_field("seat")
    before, after = game.players[:seat], game.players[seat + 1 :]
    if not player.name:
        raise Refused("empty_name", "a name can't be empty")
    others = [each for other in (*before, *after) for each in (name_key(other.name), other.person) if each]
    if name_key(player.name) in others or player.person in others:
        raise same_name(player.name)
    return replace(game, players=(*before, player, *after))


def enter(game: Game, entry: Entered | Written, *, first_roll: bool = False) -> Game:
    """Dice that are marked as the first roll tell all there is to know, so they are kept as a turn of one roll."""
    if not (first_roll and isinstance(entry, Entered)):
        return apply(game, entry)
    # Whatever refuses the plain entry refuses this one.
    apply(game, entry)
    return replay(game, (Rolled(entry.seat, entry.faces), Scored(entry.seat, entry.box)))
