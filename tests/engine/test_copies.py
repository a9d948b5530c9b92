"""A second import: two copies of a game become one, and nothing is destroyed."""

import json
import random
from dataclasses import replace

import pytest

from fivedice import Record, Refused, Written, new_game, replay, ruleset
from fivedice.history.copies import merge
from fivedice.links import decode, encode
from support.games import FIXTURES, ask, played, rename

BOXES = list(ruleset("chaser").index)


def pad(turns, names=("Mei", "Bo"), **fields) -> Record:
    events = (Written(turn % 2, BOXES[turn // 2], 0) for turn in range(turns))
    game = replay(new_game(ruleset("chaser"), names, real_dice=True), events)
    return Record(game, "g", **{"updated": 100} | fields)


def corrected(record: Record, now: int, turn=0) -> Record:
    request = {"turn": turn, "box": BOXES[0], "points": "50", "now": now}
    return Record.from_json(ask("enter", record=record.to_json(), **request)["record"])


def renamed(record: Record, old: str, new: str, now: int) -> Record:
    game = rename(record.to_json(), f"name:{old.lower()}", new, now=now)
    return Record.from_json(game["record"])


def imported(theirs: Record, ours: Record | None, accuracy=None, our_accuracy=None) -> dict:
    known = {"g": {"text": ours.to_json(), "accuracy": our_accuracy}} if ours else {}
    [outcome] = ask("merge_games", games=[{"id": "g", "text": theirs.to_json(), "accuracy": accuracy}], known=known)
    return outcome


def aside(outcome: dict) -> list[Record]:
    return [Record.from_json(item["value"]["record"]) for item in outcome.get("setAside", {}).values()]


def names(record: Record) -> list[str]:
    return [player.name for player in record.game.players]


def test_a_later_correction_wins_keeps_the_date_and_sets_the_other_aside():
    old = pad(24)
    new = corrected(old, 500)
    taken, kept = imported(new, old), imported(old, new)
    assert (taken["result"], taken["game"]["record"], taken["game"]["summary"]["updated"]) == (
        "updated",
        new.to_json(),
        100,
    )
    assert (kept["result"], "game" in kept) == ("ours", False)
    assert aside(taken) == aside(kept) == [old]
    assert list(taken["setAside"]) == list(kept["setAside"])
    assert (taken["about"]["updated"], [each["name"] for each in taken["about"]["players"]]) == (100, ["Mei", "Bo"])


def test_a_copy_that_continues_the_other_keeps_its_moves_whichever_was_changed_later():
    short, long = pad(3, changed=900), pad(24)
    assert merge(short, long) == merge(long, short)
    assert (merge(short, long).record, merge(short, long).loser) == (long, None)


@pytest.mark.parametrize(("updated", "winner"), [(101, "theirs"), (100, "ours"), (99, "ours")])
def test_copies_of_version_1_go_by_when_they_were_played(updated, winner):
    copies = {"ours": pad(4), "theirs": replace(corrected(pad(4, ["May", "Bo"]), 0), changed=0, updated=updated)}
    assert merge(**copies).record == copies[winner]


def test_names_merge_apart_from_moves_and_seat_by_seat():
    ours, theirs = corrected(renamed(pad(4), "Bo", "阿波", 200), 900), renamed(pad(4), "Mei", "May", 300)
    outcome = imported(theirs, ours)
    record = Record.from_json(outcome["game"]["record"])
    assert (names(record), record.game.events, record.updated) == (["May", "阿波"], ours.game.events, 100)
    assert outcome["renames"] == [{"key": "name:mei", "from": "Mei", "to": "May"}]
    assert imported(pad(4), renamed(pad(4), "Mei", "May", 300))["result"] == "here"


def test_one_name_given_to_two_seats_leaves_a_game_that_opens():
    merged = merge(renamed(pad(4), "Mei", "Al", 200), renamed(pad(6), "Bo", "Al", 300)).record
    assert names(Record.from_json(merged.to_json())) == ["Mei", "Al"]


def test_devices_that_exchange_files_end_up_alike():
    chance = random.Random(0)
    for _ in range(40):
        copies = [pad(2 * chance.randint(1, 12), updated=100 + side) for side in range(2)]
        for now in range(200, 204):
            side = chance.randrange(2)
            name = chance.choice(names(copies[side]))
            change = chance.random() < 0.5
            copies[side] = (
                corrected(copies[side], now, now % 2) if change else renamed(copies[side], name, f"N{now}", now)
            )
        one, other = merge(*copies), merge(*copies[::-1])
        assert (one.record.game, one.loser) == (other.record.game, other.loser)
        assert all(merge(one.record, copy).record == one.record for copy in copies)


def test_a_copy_that_is_brought_back_stays_through_the_next_import():
    old = pad(24)
    new = corrected(old, 500)
    outcome = ask("bring_back", key="was", record=old.to_json(), ours=new.to_json(), noted={}, now=10)
    back = Record.from_json(outcome["games"][0]["record"])
    assert outcome["rows"]["setAside"].pop("was") is None
    assert (back.game, aside(outcome["rows"]), imported(new, back)["result"]) == (old.game, [new], "ours")


def test_accuracy_comes_along_and_stays_for_as_long_as_the_moves_do():
    def accuracy(outcome):
        summary = outcome["game"]["summary"]
        return [player["accuracy"] for player in summary["players"]] if summary["reviewed"] else None

    game = pad(24)
    assert accuracy(imported(game, None, [91.5, None])) == [91.5, None]
    assert accuracy(imported(renamed(game, "Mei", "May", 200), game, None, [80, 70])) == [80, 70]
    assert accuracy(imported(corrected(game, 200), game, None, [80, 70])) is None
    assert [accuracy(imported(game, None, odd)) for odd in ([1], [101, 1], ["9", 1], 7)] == [None] * 4


def test_a_damaged_copy_of_ours_is_set_aside_and_a_newer_releases_is_left_alone():
    text = pad(4).to_json()
    games = [{"id": "g", "text": text}]
    [mended] = ask("merge_games", games=games, known={"g": {"text": text[:-9]}})
    assert (mended["result"], [item["value"] for item in mended["setAside"].values()]) == (
        "new",
        [{"record": text[:-9]}],
    )
    [newer] = ask("merge_games", games=games, known={"g": {"text": text.replace('"version":1', '"version":9')}})
    assert (newer["result"], newer["reason"]["code"]) == ("refused", "newer_version")


def test_a_batch_may_hold_a_game_twice_one_with_no_move_and_one_that_is_damaged():
    texts = [
        pad(2).to_json(),
        pad(4).to_json(),
        pad(4).to_json(),
        pad(0).to_json(),
        pad(4).to_json().replace("2 w", "1 w"),
    ]
    outcomes = ask("merge_games", games=[{"id": "g", "text": text} for text in (*texts, "[]")], known={})
    assert [outcome["result"] for outcome in outcomes] == ["new", "updated", "here", "empty", "refused", "refused"]
    assert [len(outcome["about"]["players"]) for outcome in outcomes[-2:]] == [2, 0]


def test_what_is_stored_about_changes_and_second_tries_opens_whole():
    fixture = json.loads((FIXTURES / "changes-2.json").read_text(encoding="utf-8"))
    assert [Record.from_json(json.dumps(data)).to_data() for data in fixture["records"]] == fixture["records"]
    reply = decode(fixture["reply"])
    assert (reply.challenge.again, reply.helped, reply.again, encode(reply)) == (False, True, True, fixture["reply"])


@pytest.mark.parametrize(
    "fields", [{"started": 1.5}, {"updated": 1e12 + 0.25}, {"rules_name": " Ours\n"}, {"helped": {0}}]
)
def test_a_record_writes_only_what_it_can_read(fields):
    record = Record(played(moves=3), **fields)
    assert Record.from_json(record.to_json()).to_json() == record.to_json()


@pytest.mark.parametrize(
    "fields",
    [
        {"started": -1},
        {"updated": float("nan")},
        {"id": "my game"},
        {"helped": {3}},
        {"daily": "today"},
        {"challenge": "x"},
    ],
)
def test_a_record_that_could_not_be_read_is_refused_when_it_is_written(fields):
    with pytest.raises(Refused):
        Record(played(moves=3), **fields).to_json()


def test_whole_numbers_of_another_type_are_written_as_whole_numbers():
    game = replay(new_game(ruleset("bga"), ["A"], real_dice=1), [Written(0.0, "ones", 2.0)])
    assert Record.from_json(Record(game).to_json()).game.totals == (2,)
