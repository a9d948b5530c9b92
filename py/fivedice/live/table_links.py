"""What goes into a table's link, and what its reader makes of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from fivedice.links.packing import Packer
from fivedice.live import rematch, seating
from fivedice.live.invitations import Part, TableLink, encode
from fivedice.live.knowing import entries_known, without_the_end
from fivedice.live.limits import LINK_FOR_MORE, LINK_FOR_TWO
from fivedice.live.lists import SeatList, read_list
from fivedice.live.packed_lists import Carried, Signed, pack_lists
from fivedice.live.table import LiveTable, with_list

Signatures = Mapping[str, str]
"""By text, those of this device's own lists."""

_TELLER_LENGTH = 12


def to_sign(table: LiveTable) -> list[SeatList]:
    return [held for game in _games(table) for held in _needed(game) if not held.signature]


def link_code(link: TableLink, table: LiveTable, signatures: Signatures, *, is_whole: bool = False) -> str:
    """All of the game if that fits, or else only what the other players lack."""
    people = max(len(game.people) for game in _games(table))
    room, codes = LINK_FOR_TWO if people <= 2 else LINK_FOR_MORE, []
    teller = (table.name_of(table.me) or "")[:_TELLER_LENGTH]
    lists = [held for game in _games(table) for held in _needed(game)]
    for number, parts in enumerate(_choices(table, signatures, is_whole=is_whole)):
        is_partial = number > 0 or (len(parts) > 1 and not is_whole)
        codes.append(encode(replace(link, parts=parts, teller=teller if is_partial else ""), lists))
        if is_whole or len(codes[-1]) <= room:
            return codes[-1]
    return min(codes, key=len)


def _choices(table: LiveTable, signatures: Signatures, *, is_whole: bool) -> Iterator[tuple[Part, ...]]:
    """From the most that a link may carry to the least."""
    line, whole, before = table.line, _part(table, signatures), []
    for previous in _games(table)[:-1]:
        lacking = [seat.key or "" for seat in without_the_end(previous)]
        before.append(_part(previous, signatures, () if is_whole else lacking))
    yield *before, whole
    if line:
        yield (whole,)
        for readers in (line.people, line.play.present):
            yield (_part(table, signatures, [line.seats[seat].key or "" for seat in readers], with_receipts=True),)
    elif table.previous:
        # The end stays in, since nobody can join a rematch without it.
        yield *before, _part(table, signatures, met={held.author: held for held in table.previous.current})


def _games(table: LiveTable) -> list[LiveTable]:
    """With the one before, while someone may lack its end."""
    previous = table.previous
    return [previous, table] if previous and previous.line and without_the_end(previous) else [table]


def _needed(table: LiveTable) -> list[SeatList]:
    """The lists that have a bearing on the game or the lobby, in the order of play."""
    line, lobby = table.line, table.lobby
    if line:
        lists = [*(held for seat in line.seats for held, _ in seat.lists), line.host]
        lists += (held for held in table.current if held.author in seating.asked_for_next(table))
    elif lobby:
        seated = (lobby.joined[holder] for holder in lobby.seats if holder in lobby.joined)
        lists = [*(held for seat in seated for held, _ in seat.lists), lobby.host]
        # Those who have left must be seen to have.
        lists += (held for held in table.current if held.author in lobby.setup.seats)
    else:
        lists = [held for held in table.current if held.setup]
    claims = (held for held in table.current if held.said.passed or held is table.own)
    return [*dict.fromkeys([*lists, *claims])]


def _part(
    table: LiveTable,
    signatures: Signatures,
    readers: Sequence[str] = (),
    *,
    met: Mapping[str, SeatList] | None = None,
    with_receipts: bool = False,
) -> Part:
    """Without what all the `readers` have, nor the keys and names in the lists that they have `met` a game ago."""
    lists, others = _needed(table), [key for key in readers if key != table.me]

    def carried(held: SeatList) -> Carried:
        is_rewritten = sum(each.author == held.author for each in table.current) > 1
        known = 0 if is_rewritten else min((entries_known(table, held, key) for key in others), default=0)
        has_more = known < len(held.entries) or not known or (with_receipts and held.end)
        signature = held.signature or signatures[held.text] if has_more else ""
        return Carried(held, signature, known, met.get(held.author) if met and held.author in table.host_keys else None)

    packer = Packer()
    pack_lists(packer, [carried(held) for held in lists])
    return Part(table.game, packer.number)


def lists_in(link: TableLink, table: LiveTable) -> tuple[list[Signed], str | None]:
    """What a link brings. If that leaves a gap, also the name of someone who has the rest, which may be empty."""
    brought: list[Signed] = []
    is_missing = False
    for part in link.parts:
        lists = part.lists(table.lists)
        is_missing |= lists is None and part.game >= table.game
        for each in lists or ():
            table = with_list(table, read_list(*each))
        brought += lists or ()
    newest = max((part.game for part in link.parts), default=0)
    if not is_missing and (newest <= table.game or rematch.later_game(table)):
        return brought, None
    names = (join.name for held in table.of_game(newest) if held.author != table.me for join in held.said.joins)
    return brought, link.teller or next(names, "")
