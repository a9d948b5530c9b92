"""The daily game as a chain: passing a day's results on, and what a device makes of all that it has seen."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import if_sound
from fivedice.history.chain import ChainMaker
from fivedice.history.people import People, whose
from fivedice.history.results import Results
from fivedice.history.rivals import rivals, with_daily
from fivedice.history.weeks import week_view
from fivedice.rules.starters import ruleset
from fivedice.storage.kinds import PEOPLE


def op_chain(request: protocol.ChainRequest) -> protocol.MadeChain:
    day, me = (request["date"], ruleset(request["rules"]).id), whose(request["people"], request["person"])
    records = list(filter(None, map(if_sound, request["records"])))
    maker = ChainMaker(day, records, People(request["rows"], request["owner"]), request["now"])
    message = maker.message(Results.of(request).on(day), me, request["addressLength"])
    return {**message, "people": list(map(PEOPLE.thing, maker.introductions.new_rows))}


def op_friends(request: protocol.FriendsRequest) -> protocol.Friends:
    results, me = Results.of(request), whose(request["people"], request["person"])
    return {
        "week": week_view(results, me, request["today"], request["week"], request["rules"]),
        "rivals": rivals(with_daily(request["meetings"], results.meetings()), me),
    }
