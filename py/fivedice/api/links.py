"""Reading and making links."""

from __future__ import annotations

import re

from fivedice import protocol
from fivedice.api import records
from fivedice.api.analyser_form import form_of
from fivedice.errors import Refused
from fivedice.formats.record import Record
from fivedice.game.people import read_sender
from fivedice.history import seen
from fivedice.history.friends import senders
from fivedice.history.present_names import with_present_names
from fivedice.links import Analysis, Chain, Challenge, HouseRules, Replay, Reply, decode, encode, read_challenge
from fivedice.rules.spec import rules_data
from fivedice.storage.kinds import PEOPLE, REPLIES
from fivedice.strategy.same_dice import solo
from fivedice.views.game import sent_who


def op_read_link(request: protocol.ReadLinkRequest) -> protocol.Link:
    shared = decode(request["text"])
    code = encode(shared)
    match shared:
        case HouseRules(rules, name):
            return {"kind": "house", "code": code, "rules": rules_data(rules, name)}
        case Analysis():
            return {"kind": "analysis", "code": code, "form": form_of(shared)}
        case Replay(game, name, helped):
            record = Record(game, "link", rules_name=name, helped=helped)
            return {"kind": "replay", "code": code, "game": records.saved(record)}
        case Challenge(game, name, greeting):
            return {
                "kind": "challenge",
                "code": code,
                "rules": rules_data(game.rules, name),
                "sender": sent_who(shared),
                "people": list(map(PEOPLE.thing, senders(shared, request["now"]))),
                "greeting": greeting,
                "board": game.board or "",
            }
        case Reply():
            return {
                "kind": "reply",
                "code": code,
                "board": shared.game.board or "",
                "challenge": encode(shared.challenge),
            }
        case Chain(day, rules_id):
            results = list(map(REPLIES.thing, seen.entries(shared, request["now"])))
            return {"kind": "chain", "code": code, "date": day, "rules": rules_id, "results": results}


def op_pasted_route(request: protocol.PastedRouteRequest) -> str:
    """Where some text leads: any link of ours with words around it, or a bare code."""
    text, fragment = request["text"], request["fragment"]
    if fragment and request["routeName"] != "l":
        return re.split(r"\s", fragment)[0].removeprefix("#").removeprefix("/")
    if not fragment and request["site"] in text:
        return ""
    if not fragment and not re.match(r"\s*[0-9][0-9A-Za-z]", text):
        raise Refused("no_link", "this text has no Five Dice link")
    # A code may have been wrapped, so all that follows it is read too.
    return f"l/{encode(decode(fragment or text))}"


def op_replay_link(request: protocol.ReplayLinkRequest) -> str:
    record = records.read(request)
    return encode(Replay(with_present_names(record.game, request["people"]), record.rules_name, record.helped))


def op_challenge_link(request: protocol.ChallengeLinkRequest) -> str:
    """A challenge; or a reply, if the game was played for one, or `answers` one that came later."""
    record = records.read(request)
    game, greeting = solo(record.game, request["name"]), request["greeting"] or ""
    marks = record.game.people[0] in record.helped, record.again, read_sender(request["sender"])
    if not (code := request["answers"] or record.challenge):
        return encode(Challenge(game, record.rules_name, greeting, *marks))
    challenge = read_challenge(code)
    if challenge.game.board != game.board:
        raise Refused("other_dice", "that game was not played on this challenge's dice")
    return encode(Reply(challenge, game, greeting, *marks))
