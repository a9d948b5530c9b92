"""The story that a review opens on."""

from __future__ import annotations

from collections.abc import Mapping

from fivedice import protocol
from fivedice.game import Game
from fivedice.strategy.story import Highlight, Moment, Story


def story_view(
    game: Game, story: Story, decision_places: Mapping[int, int], written_places: Mapping[int, int]
) -> protocol.Story:
    """The places among the review's moves are by a decision's `id`, and by a written turn's index."""

    def place(moment: Moment) -> int:
        return decision_places[id(moment.decision)] if moment.decision else written_places[moment.turn]

    highlight = story.highlight
    return {
        "highlight": _highlight(game, highlight, place(highlight.moment)) if highlight else None,
        "moves": list(map(place, story.moments)),
        "awaited": list(dict.fromkeys(turn for turn, decision in story.shown if decision and decision.waiting)),
    }


def _highlight(game: Game, highlight: Highlight, place: int) -> protocol.StoryHighlight:
    turn = game.turns[highlight.moment.turn]
    first, count = len(turn.after.entries), highlight.length
    return {
        "praise": highlight.praise,
        "figures": {
            "round": first,
            "count": count,
            "last": first + count - 1,
            "bonus": turn.after.bonus,
            "points": turn.after.total - turn.before.total,
        },
        "showsDice": not count,
        "move": place,
    }
