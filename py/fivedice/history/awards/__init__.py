"""Gives every player of some games an award that is true of them, and that nobody else is given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import get_args

from fivedice import protocol
from fivedice.game import MAX_PAD_PLAYERS, Game
from fivedice.history.awards.entrants import Entrant, entrants
from fivedice.history.awards.feats import Feat, contested_feats, own_feats
from fivedice.history.summary import who_data
from fivedice.protocol.awards import AwardKind
from fivedice.rules.spec import rules_data

_RANK = {kind: rank for rank, kind in enumerate(get_args(AwardKind))}
_CONSOLATIONS = ("streak", "best_box")
"""Nearly everyone has these, so even a box's best score that is shared with a rival comes before them."""


def awards(
    games: Sequence[Game], keys: Sequence[Sequence[str]] = (), challenges: Sequence[Game] = ()
) -> list[protocol.Award]:
    """A challenger gets none, but is someone to beat."""
    everyone = [*entrants(games, keys), *(replace(each, is_stand_in=True) for each in entrants(challenges))]
    contested = {each: contested_feats(each) for each in everyone}
    players = [each for each in everyone if not each.is_stand_in]
    given: dict[Entrant, Feat] = {}
    # Those with least to celebrate choose first, and computers last.
    for player in sorted(players, key=lambda each: (each.is_computer, -each.mean_place)):
        rivals = [feat for each in everyone if each is not player for feat in contested[each]]
        taken = {feat.title for feat in given.values()}
        given[player] = next(feat for feat in _choices(player, contested[player], rivals) if feat.title not in taken)
    return [_award(player, given[player]) for player in players]


def _choices(player: Entrant, contested: list[Feat], rivals: list[Feat]) -> Iterator[Feat]:
    """All that is true of the player, best first. It never ends, since someone may not have scored at all."""
    to_beat: dict[tuple[str, object], int] = {}
    for feat in rivals:
        to_beat[feat.title] = max(feat.figure, to_beat.get(feat.title, 0))
    margins = [(feat, feat.figure - to_beat.get(feat.title, 0)) for feat in contested if feat.figure]
    margins += [(feat, feat.figure) for feat in own_feats(player)]
    margins.sort(key=lambda pair: (not pair[1] or pair[0].kind in _CONSOLATIONS, _RANK[pair[0].kind], -pair[1]))
    yield from (feat for feat, margin in margins if margin > 0 or (margin == 0 and feat.kind == "master"))
    yield from (Feat("company", len(player.seats), variant=number) for number in count())


def _award(player: Entrant, feat: Feat) -> protocol.Award:
    turn = feat.turn
    return {
        "player": who_data(*player.seats[-1]),
        "kind": feat.kind,
        "title": f"company.{feat.variant % MAX_PAD_PLAYERS}" if feat.kind == "company" else feat.kind,
        "count": feat.figure,
        "box": {"id": turn.ending.box, "points": turn.points, "rules": rules_data(turn.after.rules)} if turn else None,
    }
