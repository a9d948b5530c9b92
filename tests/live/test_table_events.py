"""What each step of a live table says has happened, and what its screens say."""

from fivedice.live.limits import HAND_OVER_WAIT
from fivedice.live.stored import write_table
from fivedice.views.table_events import table_events
from support.games import ask
from support.network import SETTLED, lobby_of, table_of, take_turns


class Page:
    """Asks for steps as js/features/live/room.js does, whenever a test chooses to look."""

    def __init__(self, phone):
        self.phone, self.shown, self.game = phone, None, None
        self.look()

    def look(self):
        table, wire, game = write_table(self.phone.table), self.phone.wire.to_json(), self.game
        shown_game = game and {"record": game["record"], "localSeats": game["view"]["localSeats"]}
        step = ask(
            "live_step", table=table, wire=wire, shown=self.shown, shownGame=shown_game, now=self.phone.network.now
        )
        self.shown, self.game = step["shown"], step["game"] or game
        return step["events"] + (step["game"]["events"] if step["game"] else [])


def facts(events, kind, *names):
    return [tuple(event[name] for name in names) for event in events if event["kind"] == kind]


def keys(phrases):
    return [phrase["key"] for phrase in phrases]


def test_moves_are_told_once_however_many_have_passed():
    network, host, guest, third = table_of(3)
    own, other = Page(host), Page(third)
    host.do("roll", held=[])
    network.run(SETTLED)
    assert [facts(page.look(), "rolled", "remote") for page in (own, other)] == [[(False,)], [(True,)]]
    host.do("score", box="first")
    network.run(SETTLED)
    take_turns(guest)
    events = other.look()
    assert facts(events, "written", "seat", "remote", "diceShown") == [(0, True, True), (1, True, False)]
    assert facts(events, "next_player", "seat") == [(2,)]
    assert other.look() == Page(third).look() == []


def test_a_rematch_carries_no_events_over():
    network, *phones = table_of(2)
    take_turns(*phones * 2)
    page = Page(phones[0])
    assert phones[0].view["nextStep"]["label"] == "result.rematch"
    phones[1].do("rematch")
    network.run(SETTLED)
    assert (keys(phones[0].view["status"]), phones[0].view["nextStep"]["label"]) == (
        ["live.wantRematch"],
        "live.joinRematch",
    )
    phones[0].do("rematch")
    network.run(SETTLED)
    assert (page.look(), page.game["view"]["turnCount"]) == ([], 0)


def test_holds_and_comings_and_goings_are_told_once():
    network, host, guest = table_of(2)
    told, last = [], [guest.table, guest.wire]

    def listen():
        told.extend(event["kind"] for event in table_events(*last, guest.table, guest.wire))
        last[:] = guest.table, guest.wire

    guest.on_step = listen
    for act in (host.go_away, host.come_back, lambda: host.do("roll", held=[]), lambda: host.do("hold", held=[0])):
        act()
        network.run(SETTLED)
    assert told == ["away", "back", "held"]
    guest.go_away()
    guest.come_back()
    assert told[3:] == ["online"]


def test_the_table_says_whom_it_waits_for():
    network, host, guest = table_of(2)
    assert guest.view["status"] == []
    host.go_away()
    network.run(SETTLED)
    assert keys(guest.view["status"]) == ["live.waitingFor", "live.handOverLater"]
    network.run(HAND_OVER_WAIT)
    assert keys(guest.view["status"]) == ["live.noNews"]
    assert [[seat["presence"] for seat in phone.view["seats"]] for phone in (host, guest)] == [
        [None, None],
        ["away", "here"],
    ]


def test_the_lobby_says_what_it_waits_for_and_tells_a_new_order():
    assert keys(lobby_of(1)[1].view["status"]) == ["live.needsTwo"]
    network, host, guest = lobby_of(2)
    assert keys(host.view["status"] + guest.view["status"]) == ["live.startWhenReady", "live.hostStarts"]
    page = Page(guest)
    host.do("arrange", change="up", seat=1, holder=host.view["seats"][1]["holder"])
    network.run(SETTLED)
    assert ([event["kind"] for event in page.look()], page.look()) == (["reordered"], [])
