"""Moving a seat to another browser, by a private link."""

from dataclasses import replace

from fivedice.errors import Refused
from fivedice.live.lists import SeatList, key_id, write_list
from fivedice.live.luck import chain
from fivedice.live.rematch import gone_on, later_game
from fivedice.live.table import LiveTable, with_list
from fivedice.live.writing import Moment, written


def offered(table: LiveTable, heir: str) -> LiveTable:
    """Lets whoever has the private half of `heir` take this device's seat."""
    known = table.own and key_id(heir) in table.own.said.heirs
    return table if known else written(table, f"heir {key_id(heir)}")


def on_offer(table: LiveTable, heir: str) -> SeatList | None:
    """The list of the seat that a private link would still give."""
    offers = (held for seat in table.people for held in seat.present_lists if key_id(heir) in held.said.heirs)
    return next(offers, None)


def followed_to_offer(table: LiveTable, heir: str, moment: Moment) -> LiveTable:
    """A private link may be for a later game than the one that this device was watching."""
    game = later_game(table) if table.name_of(table.me) is None else None
    is_there = game and any(key_id(heir) in held.said.heirs for held in table.of_game(game))
    return gone_on(table, game, moment) if game and is_there else table


def is_spent(table: LiveTable, heir: str, secret: str) -> bool:
    """Whether it is known to give no seat. Otherwise the offer may just not have arrived yet."""
    is_known = any(key_id(heir) in held.said.heirs for held in table.lists)
    is_of_this_game = any(held.commitment == chain(secret)[0] for held in table.current)
    return not on_offer(table, heir) and (is_known or (table.line is not None and not is_of_this_game))


def taken_over(table: LiveTable, heir: str, key: str, secret: str) -> LiveTable:
    """`key` is new, so that no two browsers ever sign for one list."""
    offer = on_offer(table, heir)
    if not offer or chain(secret)[0] != offer.commitment:
        raise Refused("live_link_used", "this link has been used, or is for an earlier game")
    claim = write_list(heir, table.game, 1, offer.links[:1], (f"pass {key_id(key)} {len(offer.entries)}",))
    return written(with_list(replace(table, key=key, secret=secret, told=0, sender=offer.sender), claim))
