"""The race for first place: when the lead has changed hands, and what a player needs in their last turn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.views import narration


def totals_in_race(record: Record) -> dict[int, int]:
    """By seat, of those who can still win. A challenger's is from as many rounds as the player has finished."""
    game = record.game
    dropped = game.dropped
    totals = {seat: total for seat, total in enumerate(game.totals) if seat not in dropped}
    for turn in narration.challengers_turns(record)[-1:]:
        totals[len(game.players)] = turn.after.total
    return totals


def leaders(totals: Mapping[int, int]) -> list[int]:
    best = max(totals.values(), default=0)
    return [seat for seat, total in sorted(totals.items()) if total == best]


def lead_changes(record: Record) -> dict[int, list[int]]:
    """The new leaders, by the index of the turn that made them so. The first round's have taken over from nobody."""
    changes: dict[int, list[int]] = {}
    former: list[int] = []
    for index, rounds, totals in _level_moments(record):
        ahead = leaders(totals)
        if rounds > 1 and ahead != former and any(totals.values()):
            changes[index] = ahead
        former = ahead
    return changes


def _level_moments(record: Record) -> Iterator[tuple[int, int, Mapping[int, int]]]:
    """After each turn that leaves all with as many entries: its index, that number, and the totals.

    At any other moment someone may be ahead only for having had a turn more.
    """
    game, theirs = record.game, narration.challengers_turns(record)
    dropped = game.dropped
    entries = {seat: 0 for seat in range(game.starters) if seat not in dropped}
    totals: dict[int, int] = {}
    for index, turn in enumerate(game.turns):
        if turn.seat in dropped:
            continue
        rounds = entries[turn.seat] = len(turn.after.entries)
        totals[turn.seat] = turn.after.total
        for rival in theirs[rounds - 1 : rounds]:
            totals[len(game.players)] = rival.after.total
        if len(set(entries.values())) == 1:
            yield index, rounds, totals


def is_level(game: Game) -> bool:
    """Whether all who are still playing have had as many turns."""
    return len({len(game.sheets[seat].entries) for seat in game.staying}) == 1


def new_lead(totals: Mapping[int, int]) -> protocol.Phrase:
    ahead = leaders(totals)
    best, second = sorted(totals.values(), reverse=True)[:2]
    if len(ahead) > 1:
        return {"key": "news.level", "names": ahead, "values": {"total": best}}
    return {"key": "news.lead", "names": ahead, "values": {"points": best - second}}


def need(record: Record) -> list[protocol.Phrase]:
    """What is at stake in the mover's last turn: the best that it can still bring, and the points that this takes."""
    game = record.game
    if game.over or len(game.sheet.open_boxes) != 1:
        return []
    rivals = totals_in_race(record)
    own = rivals.pop(game.seat)
    if not rivals:
        return []
    # A challenger's last entry is a secret until the player has made theirs.
    is_final = not record.challenge and len(game.to_finish) == 1
    gap = max(rivals.values()) - own
    if gap < 0:
        return [narration.about_mover(game, "need.safe" if is_final else "need.ahead", points=-gap)]
    goals = [("win" if is_final else "lead", gap + 1, []), ("tie" if is_final else "level", gap, leaders(rivals))]
    for total in sorted({total for total in rivals.values() if total >= own}, reverse=True)[1:]:
        goals.append(("pass", total - own + 1, [seat for seat in rivals if rivals[seat] == total]))
    for goal, gain, seats in goals:
        if phrases := _way_to_gain(game, gain, goal):
            return [{**phrases[0], "names": seats}, *phrases[1:]]
    return [{**narration.about_mover(game, "need.beyond"), "names": leaders(rivals)}]


def _way_to_gain(game: Game, gain: int, goal: str) -> list[protocol.Phrase]:
    """The fewest points in the last box that raise the total by `gain`, and any bonus that they count on."""
    sheet, rules = game.sheet, game.rules
    [box] = sheet.open_boxes
    missed = box.first_roll if len(game.rolls) > 1 else 0
    by_five_alike = max(sheet.writable(box.id, five_alike=True), default=0) - missed
    most = max(by_five_alike, max(sheet.writable(box.id, five_alike=False), default=0) - missed)
    points = gain
    if box.face and sheet.bonus_undecided:
        points = min(gain, max(rules.upper_target - sheet.upper, gain - rules.upper_bonus))
    if points <= most:
        bonus: list[protocol.Phrase] = [{"key": "need.withBonus"}] if points < gain else []
        return [narration.about_mover(game, f"need.{goal}", points=points), *bonus]
    extra = sheet.most_extra(box)
    if extra and sheet.write(box.id, by_five_alike, extra).total - sheet.total >= gain:
        return [narration.about_mover(game, f"need.{goal}", points=gain), {"key": "need.withExtra"}]
    return []
