"""One state of a live game, and the one function that turns it into the next."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from fivedice.errors import IllegalMove, Refused
from fivedice.game import Game, apply, new_game, score
from fivedice.game.events import Left
from fivedice.game.handicaps import Handicap
from fivedice.game.players import Player, read_level
from fivedice.game.setup import with_handicaps
from fivedice.live.luck import digest, link_index, thrown
from fivedice.rules import RuleSet


@dataclass(frozen=True, eq=False)
class Play:
    game: Game
    name: str
    """The hash of all the entries that led here. A move names the state that it follows by it."""
    salts: tuple[tuple[int | None, str], ...]
    """The last salt and whose it is, and before it the last one of anybody else's."""
    actor: int
    """The seat that made the last entry."""
    excused: frozenset[int] = frozenset()
    """People who went away with a full sheet. Their result stands, but they roll for no computer."""
    link: str = ""
    """The last that a turn has revealed."""

    @cached_property
    def present(self) -> list[int]:
        return [seat for seat in self.game.playing if seat not in self.excused]

    @cached_property
    def is_closing(self) -> bool:
        """Whether only computers are still to play. Anyone's device may then play for them, with the same dice."""
        return not self.game.over and not any(self.game.sheets[seat].open_boxes for seat in self.present)

    @cached_property
    def awaited(self) -> int:
        """Whose device must act. A computer's turn falls to the next person, whom the table needs anyway."""
        game, seats = self.game, len(self.game.players)
        to_come = (seat for seat in self.present if game.sheets[seat].open_boxes)
        last_resort = self.actor if self.actor in self.present else self.present[0]
        return min(to_come, key=lambda seat: (seat - game.seat) % seats, default=last_resort)

    @cached_property
    def link_index(self) -> int:
        return link_index(self.game)


@lru_cache(maxsize=8)
def opening(
    rules: RuleSet,
    players: tuple[Player, ...],
    handicaps: tuple[Handicap, ...],
    name: str,
    starter: int,
    salt: str,
    others: str,
) -> Play:
    """The starter's `salt` followed everyone's commitment, and the `others`' salts followed the host's."""
    return Play(with_handicaps(new_game(rules, players), handicaps), name, ((None, others), (starter, salt)), starter)


def advance(play: Play, seat: int, text: str, name: str, link: str) -> Play:
    """The state, called `name`, after an entry of that seat's, or IllegalMove. `link` is its link for this turn."""
    game, (word, _, detail) = play.game, text.partition(" ")
    if game.over:
        raise IllegalMove("game_over", "the game is over")
    if word == "out":
        if seat not in play.present or seat == play.awaited:
            raise IllegalMove("live_not_now", "only another player can hand a seat over")
        return replace(_without_awaited(play, detail or None), name=name, actor=seat)
    closes = play.is_closing and seat in play.present
    if word == "drop":
        if not closes and (seat != play.awaited or seat == game.seat):
            raise IllegalMove("live_not_now", "only the person who rolls for a computer can drop it")
        return replace(play, game=apply(game, Left(game.seat)), name=name, actor=seat)
    if closes and word[0] != "r":
        link = play.link
    elif seat != play.awaited or not link or word[0] == "c":
        raise IllegalMove("out_of_turn", f"it is seat {game.seat + 1}'s turn", seat=game.seat + 1)
    salts = play.salts
    other = next(each for each in reversed(salts) if each[0] != seat)
    if word[0] in "rc":
        # A closing roll's dice owe nothing to whoever makes it, nor to the salt that the last person chose.
        luck = (link, other[1]) if word[0] == "r" else (digest(link, game.seat), salts[0][1])
        game = apply(game, thrown(game, *luck, tuple(int(die) - 1 for die in word[1:])))
    elif int(word[1:]) >= len(game.rules.boxes) or bool(detail) != (seat == game.seat):
        raise IllegalMove("live_not_now", "a score names a box, and a person's own also gives a salt")
    else:
        game, salts = score(game, game.rules.boxes[int(word[1:])].id), (other, (seat, detail)) if detail else salts
    return Play(game, name, salts, seat, play.excused, link)


@lru_cache(maxsize=2048)
def if_legal(play: Play, seat: int, text: str, name: str, link: str) -> Play | None:
    """Remembered, so that a merge works out only the moves that are new."""
    try:
        return advance(play, seat, text, name, link)
    except Refused:
        return None


@lru_cache(maxsize=1024)
def after_quitting(play: Play, stand_in: str | None) -> Play | None:
    """When the awaited person has left of their own accord. The last one stays on the sheet."""
    if play.game.over or len(play.present) == 1:
        return None
    return replace(_without_awaited(play, stand_in), name=digest(play.name, "quit", stand_in))


def _without_awaited(play: Play, stand_in: str | None) -> Play:
    if play.game.sheets[play.awaited].open_boxes:
        return replace(play, game=apply(play.game, Left(play.awaited, read_level(stand_in))))
    return replace(play, excused=play.excused | {play.awaited})
