"""What a broker should hold, and on which topic."""

from functools import lru_cache

from fivedice.live.knowing import has_gone_on, is_finished_everywhere, is_finisher, owes_receipt
from fivedice.live.lists import SeatList
from fivedice.live.luck import digest
from fivedice.live.table import LiveTable

LIST = "list/"


@lru_cache(maxsize=16)
def by_topic(lists: tuple[SeatList, ...], game: int, me: str) -> dict[str, SeatList]:
    """The lists that this device sees to. Both versions of a rewritten one have a topic.

    A copy of another's list has a topic of its own, since the broker may hold a newer one that it hasn't shown yet.
    """
    topics: dict[str, SeatList] = {}
    for held in lists:
        if held.game <= game:
            topic = LIST + (digest(held.author, held.game, me) if held.signature else digest(held.author, held.game))
            topics[f"{topic}b" if topic in topics else topic] = held
    return topics


def to_retain(table: LiveTable) -> dict[str, SeatList]:
    """By topic. Once everyone has a game's end, all that is left to do is to let its finisher know."""
    finished = {each.game for each in (table.previous, table) if each and is_finished_everywhere(each)}
    if not table.previous:
        finished.add(table.game - 1)
    receipt = table.own if owes_receipt(table) else None
    topics = by_topic(table.lists, table.game, table.me).items()
    return {topic: held for topic, held in topics if held.game not in finished or held is receipt}


def may_clear(table: LiveTable, game: int) -> bool:
    """Whether nobody needs that game's lists from a broker any more."""
    then = {table.game: table, table.game - 1: table.previous}.get(game)
    if not then or not then.line or not is_finished_everywhere(then):
        return False
    return is_finisher(then) or has_gone_on(then, then.line.seats[then.line.finisher])
