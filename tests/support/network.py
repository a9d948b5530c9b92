"""Live tables without a browser: devices, and a seeded network that can lose, repeat, delay and reorder."""

import heapq
import random
from collections import Counter
from dataclasses import replace
from functools import cache

from fivedice import protocol, rules_from
from fivedice.api.checking import checker
from fivedice.live import device, seating
from fivedice.live.lists import key_id
from fivedice.live.receiving import Message
from fivedice.live.sending import GONE, Send
from fivedice.live.wire import Wire
from fivedice.live.writing import Moment
from fivedice.solver import solve
from fivedice.views.live import record_of, table_view

solved = cache(solve)
A_DAY = 86_400_000
SETTLED = 10_000
"""Long enough for a perfect network to fall silent, and too short for a hand-over."""
NAMES = ("Mei", "阿明", "Bo", "Ann", "Kai", "Zoe")
TWO_BOXES = rules_from({"boxes": [{"id": box, "needs": {}, "pays": "all"} for box in ("first", "second")]})


class Network:
    """Brokers that retain and keep wills, and a clock. With no `loss` and no `delay`, it is a perfect one."""

    def __init__(self, seed=0, brokers=1, loss=0.0, delay=0):
        self.chance, self.loss, self.delay = random.Random(seed), loss, delay
        self.retained = {str(number): {} for number in range(brokers)}
        self.down, self.phones, self.counts = set(), [], Counter()
        self.now, self._agenda, self._order = 1_000_000, [], 0
        self.largest = 0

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
        self.counts["sent"] += 1
        self.largest = max(self.largest, len(send.text.encode()))
        message = Message(send.broker, send.topic, send.key, send.text, send.signature or "signed")

        def arrive():
            if send.broker in self.down:
                return
            if send.retain:
                self.retained[send.broker][send.topic] = message
            for phone in self.phones:
                self.deliver(phone, message)

        self.carry(arrive)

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
        self.network, self.table, self.wire = network, table, Wire()
        self.connections, self.greetings, self.cut_off = {}, [], False
        self.on_step, self._wake_at, self._inbox = None, None, []
        network.phones.append(self)
        self.come_back()

    @classmethod
    def hosting(cls, network, name, rules):
        return cls(network, seating.founded(f"key-{len(network.phones)}", rules, "", name, network.moment()))

    @classmethod
    def invited(cls, network):
        return cls(network, seating.invited(f"key-{len(network.phones)}", key_id("key-0"), network.moment()))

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
        """Without the two things that are this device's own."""
        record = record_of(self.table, self.table.line)
        return replace(record, game=replace(record.game, elsewhere=frozenset()), updated=0).to_json()

    def do(self, op, **details):
        self.step(action={"op": op, "after": self.table.line and self.table.line.play.name, **details})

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
            network.publish(send)
        if step.wake_at and step.wake_at != self._wake_at:
            network.later(step.wake_at - network.now, lambda: self._wake_at == step.wake_at and self.step())
        self._wake_at = step.wake_at
        if self.on_step:
            self.on_step()

    def connect(self, broker):
        if broker not in self.connections and broker not in self.network.down:
            self.connections[broker] = self.network.moment().entropy
            self.step([device.Connected(broker, self.connections[broker])])
            for message in self.network.retained[broker].values():
                self.network.deliver(self, message)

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

    def reload(self):
        self.go_away()
        self.wire = Wire()
        self.come_back()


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
