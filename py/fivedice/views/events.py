"""What happened between two states of a game. The page narrates, plays sounds and celebrates from this list alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import Game, places
from fivedice.game.events import Event, Rolled, Skipped
from fivedice.history.summary import who_data
from fivedice.rules.calls import called_box
from fivedice.rules.dice import is_five_alike
from fivedice.rules.sheet import Sheet
from fivedice.views import narration, race
from fivedice.views.game import ended_with_five_alike
from fivedice.views.reactions import reaction


def what_happened(before: Game, record: Record) -> list[protocol.GameEvent]:
    """From `before` to the record's game, which may be several moves on, or back.

    Entries come first, then changes to the players and their sheets, and last where the game stands. So the list is
    never empty. At most one event has a cheer or a sound.
    """
    after = record.game
    entries = list(_entries(before, record))
    edits = [*_roster_changes(before, after), *(() if entries else _amendments(before, after))]
    lead_changes = race.lead_changes(record) if entries else {}
    if entries and (reacted := reaction(after, lead_changes)):
        entries[-1]["reaction"] = reacted
    events = [*entries, *edits, *_bonuses(before, after), *_lead(before, record, lead_changes), *_draft(before, after)]
    if before.over and not after.over:
        events.append({"kind": "reopened", "says": []})
    events += _dice(before, after, has_edits=bool(edits)) if after.dice else [_pause(before, record)]
    _add_effect(events, before, record)
    return events


def _entries(before: Game, record: Record) -> Iterator[protocol.GameEvent]:
    """Only the last is spoken, and not even that once the next turn's dice are on the table."""
    after = record.game
    for index in range(len(before.turns), len(after.turns)):
        is_spoken = index == len(after.turns) - 1 and not after.dice
        yield {
            "kind": "written",
            "seat": after.turns[index].seat,
            "says": narration.last_entry(record) if is_spoken else [],
            "briefly": narration.scored_briefly(after, index),
            "remote": before.seat in before.elsewhere,
            "diceShown": index == len(before.turns) and bool(before.dice),
        }


def _roster_changes(before: Game, after: Game) -> Iterator[protocol.GameEvent]:
    def change(kind: protocol.SeatEventKind, seat: int, phrase: protocol.Phrase) -> protocol.GameEvent:
        return {"kind": kind, "seat": seat, "says": [{"seat": seat, **phrase}], "lasting": True}

    was_gone, gone = before.left, after.left
    newest = _newest_event(before, after)
    for seat, player in enumerate(after.players):
        if seat >= len(before.players):
            yield change("joined", seat, {"key": "say.joined"})
        elif seat in gone and (seat, gone[seat]) not in was_gone.items():
            level = who_data(after, seat)["standIn"]
            # If it is the seat's stand-in that goes, it is named.
            leaves: protocol.Phrase = {"key": "say.left", "standIn": was_gone.get(seat)}
            yield change("left", seat, {"key": "say.takesOver", "level": level} if level else leaves)
        elif seat in was_gone and seat not in gone:
            yield change("returned", seat, {"key": "say.back"})
        elif newest == Skipped(seat):
            yield change("skipped", seat, {"key": "say.skipped"})
        elif after.real_dice and player.name != before.players[seat].name:
            yield change("renamed", seat, {"key": "say.renamed", "former": who_data(before, seat)})
    for seat in range(len(after.players), len(before.players)):
        gone_again: protocol.Phrase = {"key": "say.unseated", "former": who_data(before, seat)}
        yield {"kind": "unseated", "seat": seat, "says": [gone_again], "lasting": True}


def _newest_event(before: Game, after: Game) -> Event | None:
    """On the score pad, the game's last event, if it is new: an undo can bring back dice, or lead back to a skip."""
    return after.events[-1] if after.real_dice and len(after.events) > len(before.events) else None


def _amendments(before: Game, after: Game) -> Iterator[protocol.GameEvent]:
    """Each line that an undo or a correction has changed. That can be a bonus, or a later entry that was a joker."""
    for seat, sheets in enumerate(zip(before.sheets, after.sheets, strict=False)):
        if sheets[0] is sheets[1]:
            continue
        old, new = map(_lines, sheets)
        for line, points in (each for each in new if each not in old):
            phrase: protocol.Phrase = {"key": "say.cleared", "seat": seat, "box": line}
            if points is not None:
                phrase |= {"key": "say.nowHolds", "values": {"points": points}}
            yield {"kind": "cleared" if points is None else "amended", "seat": seat, "says": [phrase], "lasting": True}


def _lines(sheet: Sheet) -> list[tuple[str, int | None]]:
    filled = sheet.filled
    return [
        *((box.id, filled.get(box.id)) for box in sheet.rules.boxes),
        ("bonus", sheet.bonus),
        ("extra", sheet.extra),
    ]


def _bonuses(before: Game, after: Game) -> Iterator[protocol.GameEvent]:
    """The entry or the amendment that earned one has the spoken words for it."""
    for seat, (old, new) in enumerate(zip(before.sheets, after.sheets, strict=False)):
        if new.bonus > old.bonus:
            won: protocol.Phrase = {"key": "news.bonus", "names": [seat], "values": {"points": new.bonus}}
            yield {
                "kind": "bonus",
                "seat": seat,
                "says": [],
                "headline": {"kind": "bonus", "seat": seat, "says": [won]},
            }
        elif (
            new is not old
            and old.bonus_in_reach
            and not new.bonus_in_reach
            and new.rules.upper_bonus
            and not after.over
        ):
            says: list[protocol.Phrase] = [{"key": "news.bonusLost", "names": [seat]}]
            headline: protocol.Headline = {"kind": "bonusLost", "seat": seat, "says": says}
            yield {"kind": "bonus_lost", "seat": seat, "says": says, "headline": headline}


def _lead(before: Game, record: Record, changes: Mapping[int, list[int]]) -> Iterator[protocol.GameEvent]:
    """By a new entry or a corrected one. At the end, the outcome says it."""
    after = record.game
    is_unchanged = all(old == new for old, new in zip(before.sheets, after.sheets, strict=False))
    if after.over or is_unchanged or len(after.turns) < len(before.turns):
        return
    totals = race.totals_in_race(record)
    leaders = race.leaders(totals)
    if len(after.turns) > len(before.turns):
        # Of several moves that come at once, only what is still true is told.
        is_news = [seats for index, seats in changes.items() if index >= len(before.turns)][-1:] == [leaders]
    else:
        is_news = race.is_level(before) and race.is_level(after) and leaders != _winners(before)
    if is_news and len(totals) > 1:
        says = [race.new_lead(totals)]
        headline: protocol.Headline = {"kind": "lead", "seat": leaders[0], "says": says}
        yield {"kind": "lead", "seats": leaders, "says": says, "headline": headline}


def _winners(game: Game) -> list[int]:
    return [seat for seat, place in enumerate(game.places) if place == 1]


def _draft(before: Game, after: Game) -> Iterator[protocol.GameEvent]:
    """What is half entered on the score pad outlasts a correction or a change of players, but not its turn or roll."""
    if not after.real_dice:
        return
    if len(after.turns) != len(before.turns):
        yield {"kind": "draft_void", "says": []}
    elif (after.seat, after.rolls_left) != (before.seat, before.rolls_left):
        only_the_sheet_changed = len(after.events) == len(before.events) and not after.dice and not before.dice
        yield {"kind": "draft_passed" if only_the_sheet_changed else "draft_void", "says": []}


def _dice(before: Game, after: Game, *, has_edits: bool) -> Iterator[protocol.GameEvent]:
    if after.real_dice:
        is_new = isinstance(_newest_event(before, after), Rolled)
    else:
        is_new = (len(after.turns), after.rolls) != (len(before.turns), before.rolls)
    # After a change on the score pad, the dice are told again, since they may be another player's or an earlier roll.
    is_told = is_new or after.real_dice or not has_edits
    rolled = narration.about_mover(after, "say.rolled") | {"dice": after.dice or ()}
    rolls_left: protocol.Phrase = {"key": "say.rollsLeft", "values": {"count": after.rolls_left}}
    call = narration.call(after.rules, after.dice, called_box(after.rules, after.dice or (), after.offers))
    if is_new:
        remote = before.seat in before.elsewhere
        yield {"kind": "rolled", "seat": after.seat, "says": [rolled, rolls_left], "remote": remote}
        if call:
            yield {"kind": "hand", "seat": after.seat, "says": call}
    else:
        yield {"kind": "resumed", "seat": after.seat, "says": [rolled, rolls_left, *call] if is_told else []}


def _pause(before: Game, record: Record) -> protocol.GameEvent:
    """Where a game stands that has no dice on the table."""
    after = record.game
    if after.over:
        return {"kind": "still_over" if before.over else "ended", "says": narration.outcome(after.places, after.totals)}
    kind: protocol.SeatEventKind = "same_player" if after.seat == before.seat else "next_player"
    return {"kind": kind, "seat": after.seat, "says": [*narration.next_turn(after), *race.need(record)]}


def _add_effect(events: list[protocol.GameEvent], before: Game, record: Record) -> None:
    """Only the best thing that happened gets one, and a computer's luck gets no cheer."""
    after, last = record.game, events[-1]
    entries = [event for event in events if event["kind"] == "written"]
    bonuses = [
        (event, event["seat"]) for event in events if event["kind"] == "bonus" and not after.computer_at(event["seat"])
    ]
    if last["kind"] == "ended" and _is_won_here(record):
        last["cheer"] = {"kind": "win", "occasion": str(_winners(after)), "says": []}
    elif entries and after.real_dice and not before.dice and ended_with_five_alike(after.turns[-1]):
        words: protocol.Phrase = {"key": "call.fiveAlike"}
        entries[-1]["cheer"] = {"kind": "fiveAlike", "occasion": str(len(before.turns)), "says": [words]}
    elif entries and bonuses:
        bonus, seat = bonuses[0]
        words = {"key": "cheer.bonus", "values": {"points": after.rules.upper_bonus}}
        bonus["cheer"] = {"kind": "bonus", "occasion": str(seat), "says": [words]}
        del bonus["headline"]
    elif entries:
        entries[-1]["sound"] = "finish" if after.over else "score"
    elif last["kind"] == "hand" and after.dice and not after.computer_at(after.seat):
        if is_five_alike(after.dice):
            last["cheer"] = {"kind": "fiveAlike", "occasion": str(len(after.turns)), "says": last["says"]}
        else:
            last["sound"] = "call"


def _is_won_here(record: Record) -> bool:
    """Whether a person at this device has finished first among rivals, and by their own play."""
    game = record.game
    if theirs := narration.challengers_turns(record):
        return places((game.totals[0], theirs[-1].after.total))[0] == 1
    ours = set(game.people).intersection(game.local_seats).difference(game.cut_short)
    dropped_computers = [seat for seat in game.dropped if game.players[seat].computer]
    return len(game.players) - len(dropped_computers) > 1 and any(game.places[seat] == 1 for seat in ours)
