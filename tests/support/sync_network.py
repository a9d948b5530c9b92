"""Devices that sync through simulated brokers, on a simulated clock. Each does for Python what the page does."""

import heapq
import json
import random
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from support.games import ask

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
DAY_ONE = 1_767_268_800_000


def games(numbers, size=2000) -> dict[str, str]:
    return {f"g{number}": f"{number:x>{size}}" for number in numbers}


@dataclass
class Broker:
    loss: float = 0
    doubling: float = 0
    delay: tuple[int, int] = (20, 80)
    is_up: bool = True
    passed: list[int] = field(default_factory=list)
    """When each message came that the limit of five a second, for all devices together, let through."""
    dropped: int = 0


class Network:
    def __init__(self, seed=0, brokers=1, **faults):
        self.chance, self.time = random.Random(seed), 0
        self.brokers = {f"broker{number}": Broker(**faults) for number in range(brokers)}
        self.devices, self.sent = [], []
        self._agenda, self._order = [], count()

    def later(self, delay, work):
        heapq.heappush(self._agenda, (self.time + delay, next(self._order), work))

    def run(self, seconds, until=lambda: False):
        end = self.time + round(1000 * seconds)
        while self._agenda and self._agenda[0][0] <= end:
            if until():
                return
            self.time, _, work = heapq.heappop(self._agenda)
            work()
        self.time = end

    def until(self, condition, seconds=600):
        self.run(seconds, condition)
        assert condition(), [device.view for device in self.devices]

    def finish(self, *devices, seconds=600):
        self.until(lambda: all(device.phase == "done" for device in devices), seconds)

    def switch(self, name, is_up):
        self.brokers[name].is_up = is_up
        for device in self.devices:
            device.step({"kind": "broker", "broker": name, "connected": is_up})

    def publish(self, sender, send, load):
        self.sent.append((sender, send, load))
        for name in send["brokers"]:
            broker = self.brokers[name]
            if sum(self.time - when < 1000 for when in broker.passed[-5:]) == 5:
                broker.dropped += 1
                continue
            broker.passed.append(self.time)
            for device in self.devices:
                copies = 0 if self.chance.random() < broker.loss else 1 + (self.chance.random() < broker.doubling)
                for _ in range(copies):
                    self.later(self.chance.randint(*broker.delay), lambda to=device, by=name: to.hear(by, send, load))


class Device:
    """A thing is a set of words, and merging is their union. A seat is a table's id."""

    def __init__(self, network, things=(), seats=(), *, ahead=0, agent=SAFARI, installed=False, owner=""):
        self.network, self.things, self.seats, self.ahead = network, dict(things), set(seats), ahead
        self.browser = {"owner": owner, "userAgent": agent, "hasTouch": True, "isInstalled": installed}
        self.leaving, self.receipts, self.taken = {}, set(), []
        self.book = self.meeting = self.view = self.about = None
        self.lines, self.is_frozen, self.redials = [], False, 0
        self._tab = self._timer = self._busy_until = 0
        network.devices.append(self)

    @property
    def phase(self):
        return self.view and self.view["phase"]

    def _ask(self, op, **request):
        return ask(op, book=self.book, now=DAY_ONE + self.network.time + self.ahead, **request)

    def _wish(self, **wish):
        # With no cipher here, a key's two halves are the same.
        key = "".join(self.network.chance.choices("abcXYZ019-_", k=86))
        self.book = self._ask("sync_ask", wish={"privateKey": key, **wish})
        self.reload()

    def invite(self) -> str:
        self._wish(to="invite")
        return self.view["code"]

    def join(self, code, moving=False):
        self._wish(to="join", code=code, moving=moving)

    def call(self, moving=False):
        self._wish(to="call", pair=self.pairs()[0]["id"], moving=moving)

    def pairs(self):
        return self._ask("sync_pairs")["pairs"]

    def end_pair(self):
        self.leave()
        self.book = self._ask("sync_pairs", end=self.pairs()[0]["id"])["book"]

    def standing(self, text):
        return self._ask("sync_link", text=text)["standing"]

    def answer(self, kind="allow", moving=False):
        self.network.until(lambda: self.phase == "asking")
        self.step({"kind": kind, "guest": self.view["guests"][0]["key"], "moving": moving})

    def leave(self):
        self.meeting, self.view, self.lines = None, None, []
        self._tab += 1

    def reload(self):
        self.leave()
        if begun := self._ask("sync_begin", browser=self.browser):
            self.book, self.meeting, self.lines = begun["book"], begun["meeting"], begun["lines"]
            self.step({"kind": "time"})
            self.connect()

    def connect(self):
        for name, broker in self.network.brokers.items():
            self.step({"kind": "broker", "broker": name, "connected": False})
            self.step({"kind": "broker", "broker": name, "connected": broker.is_up})

    def thaw(self):
        self.is_frozen = False
        self.connect()

    def hear(self, broker, send, load):
        opens = any(line["topic"] == send["topic"] and line["privateKey"] == send["peer"] for line in self.lines)
        if opens and self.network.brokers[broker].is_up:
            message = {"broker": broker, "topic": send["topic"], "sender": send["privateKey"], "text": send["text"]}
            self.step({"kind": "message", **message}, load)

    def step(self, event, load=None):
        if not self.meeting or self.is_frozen:
            return
        step = self._ask("sync_step", meeting=self.meeting, event=event, tick=self.network.time)
        self.book, self.meeting, self.view = step["book"], step["meeting"], step["view"]
        self.redials += step["redial"]
        if send := step["send"]:
            self.network.publish(self, send, self._load if send["hasLoad"] else None)
        for job in step["jobs"]:
            cost = 10 + (4 * len(load["things"]) if job["do"] == "store" else 0)
            self._busy_until = max(self._busy_until, self.network.time) + cost
            work = lambda job=job, tab=self._tab: self._do(tab, job, load, step["exchange"])  # noqa: E731
            self.network.later(self._busy_until - self.network.time, work)
        self._timer += 1
        if step["wakeIn"] is not None:
            self.network.later(
                step["wakeIn"], lambda own=self._timer: own == self._timer and self.step({"kind": "time"})
            )

    def _do(self, tab, job, load, exchange):
        if self.is_frozen:
            self.network.later(1000, lambda: self._do(tab, job, load, exchange))
        elif tab == self._tab and (outcome := getattr(self, f"_{job['do']}")(job, load)):
            self.step({"kind": "job", "exchange": exchange, "outcome": outcome})

    def _digested(self):
        things = [{"kind": "games", "key": key, "text": text} for key, text in self.things.items()]
        return list(zip(ask("sync_digests", things=things), things, strict=True))

    def _index(self, job, _):
        seats = {"all": [*self.leaving, *self.seats], "leaving": [*self.leaving], "none": []}[job["seats"]]
        about = json.dumps({"owner": self.browser["owner"]})
        return {"kind": "indexed", "digests": [each for each, _ in self._digested()], "about": about, "seats": seats}

    def _gather(self, job, _):
        wanted = set(job["digests"])
        self._things = [thing for digest, thing in self._digested() if digest in wanted]
        self._seats, self._size = sorted(job["seats"]), job["size"]

    def _pack(self, *_):
        self._load, size = defaultdict(list), 0
        while self._things and size < self._size:
            self._load["things"].append(self._things.pop())
            size += len(self._load["things"][-1]["text"])
        if self._seats and not self._things:
            table = self._seats.pop()
            self.seats.discard(table)
            self._load["seats"].append((table, self.leaving.setdefault(table, f"{self.network.chance.random()}")))
        handovers, is_last = [each for _, each in self._load["seats"]], not (self._things or self._seats)
        return {"kind": "packed", "things": len(self._load["things"]), "handovers": handovers, "isLast": is_last}

    def _store(self, _, load):
        for thing in load["things"]:
            self.taken.append(thing["key"])
            if thing["text"] != "damaged":
                words = {*thing["text"].split(), *self.things.get(thing["key"], "").split()}
                self.things[thing["key"]] = " ".join(sorted(words))
        for table, handover in load["seats"]:
            if handover not in self.receipts and table not in self.seats:
                self.seats.add(table)
                self.receipts.add(handover)
        return {"kind": "stored", "declined": [each for _, each in load["seats"] if each not in self.receipts]}

    def _settle(self, job, _):
        self.seats |= {table for table, handover in self.leaving.items() if handover in job["declined"]}
        self.leaving = {table: handover for table, handover in self.leaving.items() if handover not in job["handovers"]}

    def _adopt(self, job, _):
        self.about = json.loads(job["about"])

    def _finish(self, job, _):
        self._adopt(job, _)
        return {"kind": "finished"}


def pair_up(first: Device, second: Device, moving=False) -> str:
    """Up to the tap on Allow. Gives the link's code."""
    second.join(code := first.invite())
    first.answer(moving=moving)
    return code
