"""Adding to this device's own list."""

from dataclasses import dataclass

from fivedice.live.lists import write_list
from fivedice.live.luck import chain, digest
from fivedice.live.setups import Setup
from fivedice.live.table import LiveTable, with_list


@dataclass(frozen=True)
class Moment:
    """All that the protocol needs from outside."""

    now: int
    entropy: str

    def fresh(self, purpose: str) -> str:
        return digest(self.entropy, purpose)


def written(table: LiveTable, *entries: str, setup: Setup | None = None, reveal: int = 0) -> LiveTable:
    """With more `entries`, another `setup`, or the chain revealed up to that link."""
    own = table.own
    links = chain(table.secret)[: max(reveal + 1, len(own.links) if own else 0)]
    if own:
        return with_list(
            table,
            write_list(
                table.key, table.game, own.revision + 1, links, own.entries + entries, setup or own.setup, table.sender
            ),
        )
    return with_list(table, write_list(table.key, table.game, 1, links, entries, setup, table.sender))


def commitment(table: LiveTable) -> str:
    return chain(table.secret)[0]
