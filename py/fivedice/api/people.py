"""People: who they are, and what a player decides about them."""

from __future__ import annotations

from collections import Counter

from fivedice import protocol
from fivedice.api.damage import trusting_history
from fivedice.fields import Fields
from fivedice.game.people import COLOURS, Look, is_id
from fivedice.game.players import UNNAMED, player_data, read_player
from fivedice.history import naming
from fivedice.history.ledger import Ledger
from fivedice.history.people import Fact, People, Person, whose
from fivedice.names import check_distinct
from fivedice.storage.kinds import PEOPLE


def _people(request: protocol.PeopleRequest) -> People:
    return People(request["rows"], request["owner"])


def op_directory(request: protocol.PeopleRequest) -> protocol.Directory:
    return _people(request).directory()


def op_introduce(request: protocol.IntroduceRequest) -> protocol.Introduced:
    """Who some seats are. The first name that is given as the owner's, while they have none, names them."""
    people, now = _people(request), request["now"]
    players = [read_player(Fields(seat, "players")) for seat in request["players"]]
    check_distinct(player.name for player in players)
    humans = [player for player in players if not player.computer]
    names_owner = (
        request["mayBeOwner"]
        and people.owner == request["player"] == UNNAMED
        and len(humans) == 1
        and bool(humans[0].name)
    )
    known = naming.Introductions(people, now)
    seated = [
        (each.name and known.at_a_table(each.name, request["player"], request["table"]))
        or known.seated(each, is_owner=names_owner or bool(request["table"]))
        for each in players
    ]
    lone = next((each.person for each in seated if not each.computer), None) if len(humans) == 1 else None
    sender = known.sender(lone) if lone and request["sends"] else None
    if lone and (other := request["alsoSentAs"]) and is_id(other) and other not in people.rows:
        known.new_rows.append(Person(other, into=Fact(True, now, lone), here=True))
    return {
        "players": list(map(player_data, seated)),
        "sender": sender and str(sender),
        "things": list(map(PEOPLE.thing, known.new_rows)),
        "owner": lone if names_owner else None,
    }


def op_change_person(request: protocol.ChangePersonRequest) -> list[protocol.Thing]:
    look = Look(request["look"]["colour"] % COLOURS, request["look"]["face"])
    return list(
        map(PEOPLE.thing, naming.changed(_people(request), request["key"], request["name"], look, request["now"]))
    )


def op_merge_people(request: protocol.MergePeopleRequest, attachment: bytes) -> list[protocol.Thing]:
    """Two who have sat at one table are not one person."""
    history = request["history"]
    with trusting_history(request):
        ledger = Ledger(history, attachment)
        one, other = (set(ledger.games_of(whose(history["people"], key))) for key in (request["key"], request["into"]))
    if one & other:
        raise naming.have_met()
    return list(map(PEOPLE.thing, naming.merged(_people(request), request["key"], request["into"], request["now"])))


def op_separate_person(request: protocol.PersonRequest) -> list[protocol.Thing]:
    return list(map(PEOPLE.thing, naming.separated(_people(request), request["key"], request["now"])))


def op_keep_namesakes_apart(request: protocol.OwnerChangeRequest) -> list[protocol.Thing]:
    """For before the owner changes, after which their name alone would make a friend's games theirs."""
    people = _people(request)
    return [
        PEOPLE.thing(row) for each in people.namesakes() for row in naming.separated(people, each.id, request["now"])
    ]


def op_roster(request: protocol.RosterRequest, attachment: bytes) -> protocol.Roster:
    """Everyone the device knows, the busiest first, and then the guests who gave no name."""
    people = _people(request)
    directory = people.directory()
    with trusting_history(request):
        ledger = Ledger(request["history"], attachment)
        begun = ledger.rows_of([game for game, state in enumerate(ledger.history["states"]) if state != "new"])
        counts = Counter(ledger.key[row] for row in begun)
        latest = {ledger.key[row]: row for row in begun}
        guests = [ledger.person(row) for key, row in sorted(latest.items()) if key not in directory]
    profiles = {each["id"]: each for each in directory.values()}
    return {
        "people": [
            {
                **profiles[key],
                "games": counts[key],
                "merged": [
                    {"key": each.id, "name": each.name.value}
                    for each in people.members(key)
                    if each.id != key and each.name.value and not each.is_alias
                ],
            }
            for key in sorted(profiles, key=lambda key: (key != people.owner, -counts[key], profiles[key]["name"]))
        ],
        "guests": [{**each, "games": counts[each["key"]]} for each in guests if not each["computer"]],
    }
