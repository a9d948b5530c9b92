"""Live tables without a browser: devices, and a seeded network that can lose, repeat, delay and reorder."""

import hashlib
import heapq
import random
from base64 import b64encode, urlsafe_b64decode
from collections import Counter
from dataclasses import replace
from functools import cache

from fivedice import protocol, rules_from
from fivedice.api.checking import checker
from fivedice.live import device, invitations, packed_keys, seating, table_links
from fivedice.live.invitations import Invitation, TableLink
from fivedice.live.lists import key_id
from fivedice.live.receiving import Message
from fivedice.live.retaining import LIST
from fivedice.live.sending import GONE, READ_BACK, Send
from fivedice.live.wire import Wire
from fivedice.live.writing import Moment
from fivedice.solver import solve
from fivedice.views.live import table_view
from fivedice.views.live_board import record_of

solved = cache(solve)
A_DAY = 86_400_000
SETTLED = 10_000
"""Long enough for a perfect network to fall silent, and too short for a hand-over."""
NAMES = ("Mei", "阿明", "Bo", "Ann", "Kai", "Zoe")
TWO_BOXES = rules_from({"boxes": [{"id": box, "needs": {}, "pays": "all"} for box in ("first", "second")]})


@cache
def key_of(label) -> str:
    """A public key as the page spells one."""
    for attempt in range(99):
        x = int.from_bytes(hashlib.sha256(f"{label}/{attempt}".encode()).digest()) // 2
        key = packed_keys.key_at(x, attempt % 2)
        y = int.from_bytes(urlsafe_b64decode(key[43:] + "="))
        if (y * y - (x**3 - 3 * x + packed_keys._B)) % packed_keys._P == 0:
            break
    return key


def signature_of(key: str, text: str) -> str:
    """Stands in for the page's, and has its size."""
    return b64encode(hashlib.sha512((key + text).encode(errors="replace")).digest()).decode()


class Network:
    """Brokers that retain and keep wills, and a clock. With no `loss` and no `delay`, it is a perfect one.

    Its brokers can be made to echo without storing, to hang, and to bring what they retain `late` milliseconds late.
    """

    def __init__(self, seed=0, brokers=1, loss=0.0, delay=0):
        self.chance, self.loss, self.delay = random.Random(seed), loss, delay
        self.retained = {str(number): {} for number in range(brokers)}
        self.down, self.phones, self.counts = set(), [], Counter()
        self.now, self._agenda, self._order = 1_000_000, [], 0
        self.largest = self.late = 0
        self.stores, self.hangs = True, False

    def later(self, wait, work):
        self._order += 1
        heapq.heappush(self._agenda, (self.now + wait, self._order, work))

    def run(self, milliseconds=A_DAY):
        """Whether all has gone quiet within that time."""
        until = self.now + milliseconds
        while self._agenda and self._agenda[0][0] <= until:
            self.now, _, work = heapq.heappop(self._agenda)
            work()
        if milliseconds < A_DAY:
            self.now = until
        return not self._agenda

    def moment(self):
        return Moment(self.now, f"{self.chance.getrandbits(128):032x}")

    def carry(self, work):
        """One hop."""
        roll = self.chance.random()
        fate = "lost" if roll < self.loss else "repeated" if roll > 1 - self.loss else "carried"
        self.counts[fate] += 1
        for _ in range({"lost": 0, "carried": 1, "repeated": 2}[fate]):
            self.later(int(self.delay * self.chance.random() ** 4), work)

    def publish(self, send):
        if self.hangs:
            return
        self.counts["sent"] += 1
        self.largest = max(self.largest, len(send.text.encode()))
        message = Message(
            send.broker, send.topic, send.key, send.text, send.signature or signature_of(send.key, send.text)
        )

        def arrive():
            if send.broker in self.down:
                return
            if send.retain and not send.text:
                self.retained[send.broker].pop(send.topic, None)
            elif send.retain and self.stores:
                self.retained[send.broker][send.topic] = replace(message, stored=True)
            for phone in self.phones:
                self.deliver(phone, message)

        self.carry(arrive)

    def subscribe(self, phone, broker):
        def bring():
            for message in self.retained[broker].values():
                self.deliver(phone, message)

        if not self.hangs:
            self.later(self.late, bring)

    def deliver(self, phone, message):
        if connection := phone.connections.get(message.broker):
            self.carry(lambda: phone.connections.get(message.broker) == connection and phone.hear(message))

    def stop(self, broker):
        self.down.add(broker)
        self.retained[broker] = {}
        for phone in self.phones:
            phone.disconnect(broker)

    def start(self, broker):
        self.down.discard(broker)
        for phone in self.phones:
            if not phone.cut_off:
                phone.connect(broker)


class Phone:
    """A device, as js/features/live drives it. `on_step` lets a player react."""

    def __init__(self, network, table):
        self.network, self.table, self.wire = network, table, Wire(network.now)
        self.connections, self.greetings, self.cut_off = {}, [], False
        self.on_step, self._wake_at, self._inbox = None, None, []
        network.phones.append(self)
        self.come_back()

    @classmethod
    def hosting(cls, network, name, rules, sender=None):
        return cls(network, seating.founded(key_of(len(network.phones)), rules, "", name, network.moment(), sender))

    @classmethod
    def invited(cls, network):
        return cls(network, seating.invited(key_of(len(network.phones)), key_id(key_of(0)), network.moment()))

    @property
    def actions(self):
        return device.open_actions(self.table, self.wire, self.network.now)

    @property
    def view(self):
        return table_view(self.table, self.wire, self.network.now)

    @property
    def notices(self):
        return {notice["id"]: notice["says"] for notice in self.view["notices"]}

    @property
    def lost_moves(self):
        return self.notices["lost-moves"]["values"]["count"] if "lost-moves" in self.notices else 0

    @property
    def game(self):
        return self.table.line.play.game

    @property
    def record(self):
        return shared_record(self.table)

    def do(self, op, **details):
        self.step(action={"op": op, "after": self.table.line and self.table.line.play.name, **details})

    def link(self, whole=False):
        signatures = {held.text: signature_of(held.key, held.text) for held in table_links.to_sign(self.table)}
        invitation = TableLink(Invitation("5" * 32, key_id(key_of(0))))
        return table_links.link_code(invitation, self.table, signatures, is_whole=whole)

    def open(self, code):
        """Whom to ask, if the link leaves a gap."""
        lists, gap = table_links.lists_in(invitations.decode(code), self.table)
        assert all(signature == signature_of(key, text) for key, text, signature in lists), "a list came out changed"
        self.step([Message("", LIST, *each) for each in lists])
        return gap

    def hear(self, message):
        """Whatever comes close together is dealt with in one step."""
        if not self._inbox:
            self.network.later(self.network.delay // 10, lambda: self._inbox and self.step())
        self._inbox.append(message)

    def step(self, events=(), action=None):
        network, moment = self.network, self.network.moment()
        events, self._inbox = [*self._inbox, *events], []
        table, wire = device.take_in(self.table, self.wire, events, moment)
        if action:
            table, wire = device.act(table, wire, checker(protocol.LiveAction)(action, "action"), moment, solved)
        step = device.finish(table, wire, moment, self.wire)
        self.table, self.wire = step.table, step.wire
        self.greetings += [word for _, word in step.greetings]
        for send in step.sends:
            if send.topic == READ_BACK:
                network.subscribe(self, send.broker)
            else:
                network.publish(send)
        # A table that only waits for tomorrow has fallen silent.
        if step.wake_at and step.wake_at != self._wake_at and step.wake_at < network.now + A_DAY // 24:
            network.later(step.wake_at - network.now, lambda: self._wake_at == step.wake_at and self.step())
        self._wake_at = step.wake_at
        if self.on_step:
            self.on_step()

    def connect(self, broker):
        if broker not in self.connections and broker not in self.network.down:
            self.connections[broker] = self.network.moment().entropy
            self.step([device.Connected(broker, self.connections[broker])])
            self.network.subscribe(self, broker)

    def disconnect(self, broker):
        if connection := self.connections.pop(broker, None):
            self.network.publish(Send(broker, GONE, self.table.key, connection))
            self.step([device.Connected(broker, None)])

    def go_away(self):
        self.cut_off = True
        for broker in [*self.connections]:
            self.disconnect(broker)

    def come_back(self):
        self.cut_off = False
        for broker in self.network.retained:
            self.connect(broker)

    def reload(self, quiet=False):
        self.go_away()
        self.wire = Wire(self.network.now, quiet)
        self.come_back()


def shared_record(table) -> str:
    """Without the things that are a device's own."""
    record = record_of(table, table.line)
    record = replace(record, evening=record.evening._replace(first=""))
    return replace(record, game=replace(record.game, elsewhere=frozenset()), updated=0).to_json()


def lobby_of(people: int, rules=TWO_BOXES, **faults):
    """The network, and its phones in the order in which they joined."""
    network = Network(**faults)
    Phone.hosting(network, NAMES[0], rules)
    for name in NAMES[1:people]:
        network.run(SETTLED)
        guest = Phone.invited(network)
        network.run(SETTLED)
        guest.do("join", name=name)
    network.run(SETTLED)
    return network, *network.phones


def table_of(people: int, rules=TWO_BOXES, **faults):
    network, host, *guests = lobby_of(people, rules, **faults)
    host.do("start")
    network.run(SETTLED)
    return network, host, *guests


def take_turns(*phones) -> None:
    """Each rolls once and writes the first box on offer, after any computer's turn that falls to them."""
    for phone in phones:
        while "computer" in phone.actions:
            phone.do("computer")
        phone.do("roll", held=[])
        phone.do("score", box=next(iter(phone.game.offers)))
        phone.network.run(SETTLED)
