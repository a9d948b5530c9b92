"""A group chat that carries a table. Whoever acts opens its newest link, and no other."""

from fivedice.game.people import read_sender
from support.network import Network, Phone

LONG_NAMES = (
    "陳大文的媽媽愛玩骰子",
    "Christopher Columbus",
    "林志玲 Chiling 🎲",
    "歐陽小美（台中）",
    "Grandma Rosalind",
    "張家阿公",
)
AROUND_A_CODE = len("?openExternalBrowser=1#/live/")


class Chat:
    """It begins with a game that has just started."""

    def __init__(self, rules, names, computers=0, seed=0):
        self.network, self.codes, self.names = Network(seed, brokers=0), [], names
        self.post(host := Phone.hosting(self.network, names[0], rules, self._sender(0)))
        for number, name in enumerate(names[1:], 1):
            guest = self.read(Phone.invited(self.network))
            guest.do("join", name=name, sender=str(self._sender(number)))
            self.post(guest)
        self.phones = [*self.network.phones]
        self.read(host)
        for _ in range(computers):
            host.do("add_computer", level="casual")
        host.do("start")
        self.post(host)

    @staticmethod
    def _sender(number):
        return read_sender(f"{number:012x} {number} tiger")

    @property
    def longest(self):
        """What a link adds to the site's address."""
        return AROUND_A_CODE + max(map(len, self.codes))

    def post(self, phone):
        self.codes.append(phone.link())
        phone.do("shared")
        self.finisher = phone

    def read(self, phone):
        assert phone.open(self.codes[-1]) is None, "the newest link left a gap"
        return phone

    def play(self, turns=999):
        """Every turn has all its rolls, which makes the longest links."""
        chance = self.network.chance
        for _ in range(turns):
            line = self.finisher.table.line
            if line.play.game.over:
                return
            phone = self.read(next(each for each in self.phones if each.table.me == line.seats[line.play.awaited].key))
            while "computer" in phone.actions:
                phone.do("computer")
            while not phone.game.over and phone.game.rolls_left:
                phone.do("roll", held=chance.sample(range(5), chance.randint(0, 4)) if phone.game.dice else [])
            if not phone.game.over:
                phone.do("score", box=chance.choice(sorted(phone.game.offers)))
            while "computer" in phone.actions:
                phone.do("computer")
            self.post(phone)

    def rematch(self):
        """The finisher asks before anyone else has seen the end, and whoever lacks most of it comes last."""
        for phone in sorted(self.phones, key=lambda each: -each.table.seat):
            self.read(phone).do("rematch")
            self.post(phone)
