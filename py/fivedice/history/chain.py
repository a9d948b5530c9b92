"""The message that passes a day's results on: whom it carries, and how their names are listed."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.formats.record import Record
from fivedice.game.luck import daily_seed
from fivedice.history.naming import Introductions
from fivedice.history.numbering import number_names
from fivedice.history.people import People
from fivedice.history.results import Result, places_of
from fivedice.history.seen import DayKey, read_result
from fivedice.links import Chain, DailyResult, encode
from fivedice.links.chains import MOST_RESULTS
from fivedice.rules.starters import BUILT_IN
from fivedice.strategy.same_dice import solo

_MESSAGE_LENGTH, _PEOPLE_IN_A_MESSAGE = 1600, 12
# The most that the page's own words take, in any language: around the list, and beside each name.
_WORDS, _WORDS_IN_A_LINE = 160, len("12. " + " 300\n")
_WORD_FOR_NO_NAME = 8
_SHORTEST_NAME = 4


class ChainMaker:
    def __init__(self, day: DayKey, records: Sequence[Record], people: People, now: int) -> None:
        """`records` are the games that were played here."""
        self._day, self._people, self._directory = day, people, people.directory()
        self._records = {record.id: record for record in records}
        self.introductions = Introductions(people, now)

    def message(self, results: list[Result], me: str, address_length: int) -> protocol.ChainMessage:
        """If there are too many, the best are carried, and the sender."""
        carried = {each: sent for each in results if (sent := self._as_sent(each))}
        kept = sorted(carried, key=lambda each: each.key != me)[:MOST_RESULTS]
        listed = [each for each in carried if each in kept]
        if not listed:
            return {"code": None, "lines": []}
        code = encode(Chain(*self._day, tuple(map(carried.__getitem__, listed))))
        length = _MESSAGE_LENGTH * max(len(listed), _PEOPLE_IN_A_MESSAGE) // _PEOPLE_IN_A_MESSAGE
        room = length - _WORDS - _WORDS_IN_A_LINE * len(listed) - address_length - len(code)
        # Namesakes are numbered as on the sender's screen, and not by today's scores.
        people = sorted(listed, key=lambda each: (each.key != me, not each.game, each.key))
        names = dict(zip(people, _fitted([carried[each].game.players[0].name for each in people], room), strict=True))
        places = dict(zip(results, places_of(results), strict=True))
        return {
            "code": code,
            "lines": [
                {"place": places[each], "name": names[each], "total": each.total, "isSender": each.key == me}
                for each in listed
            ],
        }

    def _as_sent(self, result: Result) -> DailyResult | None:
        """A friend's goes on as it came, so a name that they were given here stays here."""
        with suppress(Refused):
            return self._own(result) or (read_result(result.code) if result.code else None)
        return None

    def _own(self, result: Result) -> DailyResult | None:
        record = self._records.get(result.game or "")
        if not record or not record.game.over:
            return None
        game = solo(record.game, result.name)
        if (game.seed, game.rules, game.totals) != (daily_seed(*self._day), BUILT_IN[self._day[1]], (result.total,)):
            return None
        if result.key not in self._directory:
            return DailyResult(game, result.tag)
        person = self._people.rows[result.key]
        renamed = max(person.name.stamp, person.look.stamp)
        return DailyResult(game, result.tag, self.introductions.sender(result.key), renamed)


def _fitted(names: list[str], room: int) -> list[str]:
    """With no two alike, and the longest cut short until they fit."""
    for most in range(max(*map(len, names), _SHORTEST_NAME), _SHORTEST_NAME - 1, -1):
        numbered = iter(number_names(name if len(name) <= most else name[: most - 1] + "…" for name in names if name))
        shown = [name and next(numbered) for name in names]
        # A chat counts an emoji as two characters.
        if sum(len(name.encode("utf-16-be")) // 2 or _WORD_FOR_NO_NAME for name in shown) <= room:
            break
    return shown
