"""Every kind of thing that is exported and merged. To add one, declare it here and give it a screen."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, Json, dump_json, parse_json
from fivedice.formats.record import Record, read_record
from fivedice.game.players import MAX_PAD_PLAYERS
from fivedice.history import attempts, copies, disputes, friends, house_rules, seen
from fivedice.history.house_rules import Kept
from fivedice.history.people import Person, heard_of, read_person
from fivedice.history.summary import accuracies_in, keep_findings, read_accuracies, summarise
from fivedice.links import DailyResult, Reply, decode, read_challenge
from fivedice.names import clean_name
from fivedice.storage.kind import Kind, Rows
from fivedice.strategy.puzzles import Puzzle, read_puzzle

_NO_EVENTS = re.compile(r'"events"\s*:\s*\[\s*]')


class Games(Kind[Record]):
    name = "games"
    other_stores = ("finished", "unfinished")

    def read(self, fields: Fields) -> Record:
        return read_record(fields)

    def write(self, value: Record) -> object:
        return value.to_data()

    def key(self, value: Record) -> str:
        return value.id

    def merge(self, ours: Record, theirs: Record) -> Record:
        return copies.merge(ours, theirs)

    def changed(self, value: Record) -> int:
        """A new name alone brings back no deleted game: naming the owner gives one to all of theirs."""
        return max(value.last_change, 0)

    def is_blank(self, text: str) -> bool:
        return bool(_NO_EVENTS.search(text)) and '"edits"' not in text

    def people(self, value: Record) -> Iterable[Person]:
        game, edits = value.game, value.edits
        # Not as a merge has seated and numbered them, which depends on the copies that have met so far.
        players = [each.player for each in edits.sitters.values()] if edits and game.real_dice else game.players
        for seat, player in enumerate(players):
            yield from heard_of(player.identity(seat, elsewhere=seat in game.elsewhere), player.name, value.started)
        if value.challenge:
            yield from friends.senders(read_challenge(value.challenge), value.started)

    def describe(self, value: Record) -> protocol.Description:
        return {"game": summarise(value)}

    def glance(self, text: str) -> protocol.Glance | None:
        with suppress(Refused):
            fields = Fields(parse_json(text))
            names = [clean_name(Fields(each).get("name", str) or "") for each in fields.need("players", list)]
            return {"started": fields.time("started"), "names": list(filter(None, names))[:MAX_PAD_PLAYERS]}
        return None

    def disputes(self, value: Record) -> list[protocol.Dispute]:
        return disputes.disputes(value)

    def rows(self, value: Record, stored: Rows, earlier: Record | None, accuracy: object) -> Rows:
        """A review and the way back by undo hold for as long as the moves do."""
        row, game, reviewed = {"record": value.to_json()}, value.game, None
        if earlier and earlier.game.spelled == game.spelled and isinstance(old := stored[self.name], dict):
            reviewed = stored["finished"]
            accuracy = accuracies_in(reviewed) or accuracy
            row |= {"trail": old["trail"]} if "trail" in old else {}
        summary = summarise(value, read_accuracies(accuracy, len(game.players)) if game.over else None)
        keep_findings(summary, reviewed)
        return {self.name: row, **dict.fromkeys(self.other_stores), "finished" if game.over else "unfinished": summary}

    def stored_thing(self, key: str, stored: Rows) -> protocol.Thing:
        row = stored[self.name]
        text = row["record"] if isinstance(row, dict) and isinstance(row.get("record"), str) else dump_json(row)
        return {"kind": self.name, "key": key, "text": text, "accuracy": accuracies_in(stored.get("finished"))}


class People(Kind[Person]):
    name = "people"

    def read(self, fields: Fields) -> Person:
        return read_person(fields)

    def write(self, value: Person) -> object:
        return value.to_data()

    def key(self, value: Person) -> str:
        return value.id

    def merge(self, ours: Person, theirs: Person) -> Person:
        return ours.merged(theirs)

    def changed(self, value: Person) -> int:
        return value.changed

    def is_news(self, value: Person, earlier: Person) -> bool:
        return any(fact.value != earlier.facts[name].value for name, fact in value.facts.items())

    def describe(self, value: Person) -> protocol.Description:
        return {"name": value.name.value}


class HouseRules(Kind[Kept]):
    name = "houseRules"
    other_lists = ("formerRules",)

    def read(self, fields: Fields) -> Kept:
        return house_rules.read_kept(fields)

    def write(self, value: Kept) -> object:
        return value.to_data()

    def key(self, value: Kept) -> str:
        return value.id

    def merge(self, ours: Kept, theirs: Kept) -> Kept:
        return ours.merged(theirs)

    def changed(self, value: Kept) -> int:
        return max(version.changed for version in value.versions)

    def describe(self, value: Kept) -> protocol.Description:
        return {"name": value.current.name}

    def lists(self, texts: Sequence[str]) -> Iterable[str]:
        rows = [Fields(parse_json(text)).data for text in texts]
        former = [row.id for sheet in house_rules.kept_sheets(rows) for row in sheet.rows[:-1]]
        lists = dict.fromkeys(former, "formerRules")
        return [lists.get(str(row.get("sheetId")), self.name) for row in rows]


class Puzzles(Kind[Puzzle]):
    name = "puzzles"

    def read(self, fields: Fields) -> Puzzle:
        return read_puzzle(fields)

    def write(self, value: Puzzle) -> object:
        return value.to_data()

    def key(self, value: Puzzle) -> str:
        return value.key

    def merge(self, ours: Puzzle, theirs: Puzzle) -> Puzzle:
        return max(ours, theirs, key=lambda each: each.progress)


class Replies(Kind[protocol.ReplyEntry]):
    """Replies to challenges, and the daily results that came in chains."""

    name = "replies"

    def read(self, fields: Fields) -> protocol.ReplyEntry:
        code, opened = fields.need("code", str), fields.time("opened")
        if isinstance(sent := _sent(code), DailyResult):
            return seen.entry(code, sent, opened)
        return {"code": code, "board": sent.game.board or "", "opened": opened}

    def write(self, value: protocol.ReplyEntry) -> object:
        return value

    def key(self, value: protocol.ReplyEntry) -> str:
        return value["code"]

    def merge(self, ours: protocol.ReplyEntry, theirs: protocol.ReplyEntry) -> protocol.ReplyEntry:
        return min(ours, theirs, key=lambda each: each["opened"])

    def people(self, value: protocol.ReplyEntry) -> Iterable[Person]:
        sent, opened = _sent(value["code"]), value["opened"]
        return friends.senders(sent, opened) if isinstance(sent, Reply) else seen.players_of(sent, opened)

    def describe(self, value: protocol.ReplyEntry) -> protocol.Description:
        return {"name": _sent(value["code"]).game.players[0].name}


def _sent(code: str) -> Reply | DailyResult:
    return shared if isinstance(shared := decode(code), Reply) else seen.read_result(code)


class Dailies(Kind[protocol.Attempt]):
    name = "dailies"

    def read(self, fields: Fields) -> protocol.Attempt:
        return attempts.read_attempt(fields)

    def write(self, value: protocol.Attempt) -> object:
        return value

    def key(self, value: protocol.Attempt) -> str:
        return attempts.note_key(value)

    def merge(self, ours: protocol.Attempt, theirs: protocol.Attempt) -> protocol.Attempt:
        return attempts.merged_attempt(ours, theirs)


class SetAside(Kind[Json]):
    """Whatever was found damaged, and the moves that a tab couldn't save. It may have any shape."""

    name = "setAside"

    def read(self, fields: Fields) -> Json:
        return fields.data

    def write(self, value: Json) -> object:
        return value

    def key(self, value: Json) -> str:
        return f"{value.get('from', '')}/{value.get('at') or dump_json(value)}"

    def merge(self, ours: Json, theirs: Json) -> Json:
        return max(ours, theirs, key=dump_json)


GAMES, PEOPLE, HOUSE_RULES, PUZZLES = Games(), People(), HouseRules(), Puzzles()
REPLIES, DAILIES, SET_ASIDE = Replies(), Dailies(), SetAside()
_ALL: tuple[Kind[Any], ...] = (PEOPLE, HOUSE_RULES, PUZZLES, REPLIES, DAILIES, SET_ASIDE, GAMES)
KINDS: Mapping[str, Kind[Any]] = {kind.name: kind for kind in _ALL}
BIN = "bin"
"""The store of deletions, and of what they hide."""
STORES = (*(store for kind in _ALL for store in (kind.name, *kind.other_stores)), BIN, "liveTables", "tables", "device")
"""The last three are one device's own."""
DATABASE_VERSION = 2
"""Raise it with any new store."""
