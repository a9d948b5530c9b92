"""Adding to this device's own list."""

from dataclasses import dataclass

from fivedice.live.lists import write_list
from fivedice.live.luck import LINKS, chain, digest, first_salt
from fivedice.live.setups import Setup
from fivedice.live.table import LiveTable, with_list


@dataclass(frozen=True)
class Moment:
    """All that the protocol needs from outside."""

    now: int
    entropy: str

    def fresh(self, purpose: str) -> str:
        return digest(self.entropy, purpose)


def written(table: LiveTable, *entries: str, setup: Setup | None = None, reveal: int = 0, end: str = "") -> LiveTable:
    """With more `entries`, another `setup`, the chain revealed up to that link, or the `end` that was seen."""
    own, revision = table.own, 1
    links = chain(table.secret)[: max(reveal + 1, len(own.links) if own else 0)]
    if own:
        revision, entries, setup, end = own.revision + 1, own.entries + entries, setup or own.setup, end or own.end
    return with_list(table, write_list(table.key, table.game, revision, links, entries, setup, table.sender, end))


def next_salt(table: LiveTable) -> str:
    """Each is the hash of the next. So nobody else can foresee one, and a link needs to carry only the last."""
    if not table.own:
        return first_salt(commitment(table))
    lap, place = divmod(len(table.own.said.salts), LINKS)
    return chain(digest(table.secret, table.key, "salts", lap))[place]


def commitment(table: LiveTable) -> str:
    return chain(table.secret)[0]
