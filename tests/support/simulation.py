"""Whole live games in which everything goes wrong that may."""

import random
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from fivedice import PRESETS
from fivedice.live.limits import HAND_OVER_WAIT
from fivedice.live.moving import on_offer
from support.network import Network, Phone, key_of
from support.sheets import made_up

SHORT_SHEETS = [made_up(seed) for seed in range(8)]


@dataclass
class Player:
    """Does what the table allows after a little thought. Now and then they are cut off, leave or change phones."""

    phone: Phone
    name: str
    people: int
    troubled: bool
    made: list = field(default_factory=list)
    """The name of the state after each move of theirs."""
    thinking: bool = False

    def __post_init__(self):
        self.network, self.chance = self.phone.network, self.phone.network.chance
        self.offer = None
        self.phone.on_step = self.notice
        self.notice()

    def notice(self):
        if not self.thinking and self.wish():
            self.thinking = True
            self.network.later(self.chance.randrange(100, 3000), self.act)

    def wish(self):
        actions, table = self.phone.actions, self.phone.table
        if self.offer:
            return "take_seat" if table.line and on_offer(table, self.offer["heir"]) else None
        if "start" in actions and len(table.lobby.joined) == self.people:
            return "start"
        return next((name for name in ("join", "roll", "computer", "hand_over") if name in actions), None)

    def act(self):
        phone = self.phone
        phone.step()
        wish, self.thinking = self.wish(), False
        if wish == "take_seat":
            offer, self.offer = self.offer, None
            phone.go_away()
            phone.do(wish, key=key_of(phone.table.key), **offer)
            self.network.counts["seats moved"] += 1
            phone.come_back()
        elif wish in ("join", "start"):
            if wish == "start" and "add_computer" in phone.actions and self.chance.random() < 0.3:
                phone.do("add_computer", level="casual")
                phone.do("arrange", change="shuffle")
            phone.do(wish, name=self.name)
        elif wish and not (self.troubled and self.meets_trouble()):
            self.move(wish)

    def move(self, wish):
        phone, chance, game = self.phone, self.chance, self.phone.game
        if wish == "hand_over":
            self.network.counts["hand-overs"] += 1
            phone.do(wish, computer=chance.choice([None, "good"]))
        elif wish == "computer":
            phone.do(wish)
        elif game.dice and (not game.rolls_left or chance.random() < 0.4):
            phone.do("score", box=chance.choice(sorted(game.offers)))
        else:
            phone.do("roll", held=chance.sample(range(5), chance.randint(0, 4)) if game.dice else [])
        self.made.append(phone.table.own.said.moves[-1].after)
        if not phone.game.dice and chance.random() < (0.8 if phone.cut_off else 0.1):
            self.tell_the_chat()

    def tell_the_chat(self):
        """Some of the others open the link, some of them much later, or twice."""
        code, network = self.phone.link(), self.network
        network.counts["links"] += 1
        for reader in self.chance.choices(network.phones, k=2):
            network.later(int(5 * HAND_OVER_WAIT * self.chance.random() ** 3), partial(reader.open, code))

    def meets_trouble(self):
        """Whether the move is put off. A player who is cut off plays on, which is what races a hand-over."""
        phone, network, chance = self.phone, self.network, self.chance
        game = phone.game
        roll = chance.random() * len(game.rules.boxes) * len(game.players)
        if roll < 0.35 and not phone.cut_off:
            network.counts["cut off"] += 1
            phone.go_away()
            network.later(chance.randrange(2 * HAND_OVER_WAIT), phone.come_back)
        elif roll < 0.55:
            phone.reload()
        elif roll < 0.7:
            network.counts["brokers emptied"] += 1
            broker = chance.choice(sorted(network.retained))
            network.stop(broker)
            network.later(chance.randrange(30_000), lambda: network.start(broker))
        elif roll < 0.76 and "offer_seat" in phone.actions:
            heir = key_of(f"heir-{network.now}")
            phone.do("offer_seat", heir=heir)
            successor = Phone.invited(network)
            successor.player = Player(successor, self.name, self.people, self.troubled)
            successor.player.offer = {"heir": heir, "secret": phone.table.secret}
        elif roll < 0.79 and phone.table.seat == max(phone.table.line.play.present) and not network.counts["left"]:
            network.counts["left"] += 1
            phone.do("quit", computer=chance.choice([None, "good"]))
        else:
            return False
        self.notice()
        return True


def play_through_faults(seed: int) -> Counter:
    """One game, checked. One in eight is of a preset; the rest have short sheets, with as many faults."""
    chance = random.Random(seed)
    rules = PRESETS[chance.choice(["chaser", "bga"])] if seed % 8 == 0 else chance.choice(SHORT_SHEETS)
    people = chance.randint(2, 6)
    network = Network(seed, chance.randint(1, 3), chance.choice([0.02, 0.1, 0.2]), chance.choice([1000, 5000]))
    network.late = chance.choice([0, 500, 3000])
    for number in range(people):
        phone = Phone.invited(network) if number else Phone.hosting(network, "Person 0", rules)
        phone.player = Player(phone, f"Person {number}", people, troubled=True)
    assert network.run(), "the table never fell silent"
    while not _has_ended(network):
        # Every note that would have introduced two devices was lost. Someone gets impatient.
        network.counts["stalls"] += 1
        assert network.counts["stalls"] < 10, "the table is stuck"
        for phone in [*network.phones]:
            phone.reload()
        assert network.run()
    _check(network)
    return network.counts + Counter(games=1)


def _has_ended(network):
    lines = [phone.table.line for phone in network.phones]
    same = all(lines) and len({line.play.name for line in lines}) == 1
    return same and (lines[0].play.game.over or not any(map(lines[0].is_playing, range(len(lines[0].seats)))))


def _check(network):
    first = network.phones[0]
    assert len({phone.record for phone in network.phones}) == 1
    assert not first.table.line.rewriters, "an honest player was reported"
    for phone in network.phones:
        lost = set(phone.player.made) - first.table.line.states.keys() - first.table.line.errands
        assert phone.table.set_aside == len(lost)
        assert ("acknowledge" in phone.actions) == bool(lost)
        network.counts["moves"] += len(phone.player.made)
        network.counts["moves set aside"] += len(lost)
    latecomer = Phone.invited(network)
    assert latecomer.open(first.link(whole=True)) is None
    assert latecomer.record == first.record
