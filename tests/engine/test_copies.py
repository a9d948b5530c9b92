"""Two copies of a game become one. Both sides' changes are kept, and only a clash is asked about."""

import json

import pytest

from fivedice import Record, Refused, Written, new_game, replay, ruleset
from fivedice.history.copies import merge
from fivedice.links import decode, encode
from fivedice.sync.digests import digest
from support.device import DAY, NEW_YEAR, Device, exchange, taken
from support.games import FIXTURES, played, refused

BOXES = list(ruleset("chaser").index)


def pad(turns, names=("Mei", "Bo"), **fields) -> Record:
    events = (Written(turn % 2, BOXES[turn // 2], 0) for turn in range(turns))
    game = replay(new_game(ruleset("chaser"), names, real_dice=True), events)
    return Record(game, "g", **{"updated": 100} | fields)


def two_phones(record: Record, wrong_by=0) -> tuple[Device, Device]:
    phones = Device(NEW_YEAR + wrong_by * DAY), Device()
    for phone in phones:
        phone.keep(record)
    return phones


def enter(phone, box: str, points: int, turn=None):
    phone.move("g", "enter", box=box, points=str(points), turn=turn)


def sheets(*phones) -> list[dict]:
    """They must all agree."""
    [filled, *others] = [[dict(sheet.filled) for sheet in phone.record("g").game.sheets] for phone in phones]
    assert others == [filled] * len(others)
    return filled


def names(phone) -> list[str]:
    return [player.name for player in phone.record("g").game.players]


def offered(dispute) -> list:
    return [(option.get("box"), option.get("points")) for option in dispute["options"]]


@pytest.mark.parametrize("wrong_by", [-400, 0, 400])
def test_one_phone_corrects_an_entry_while_another_enters_the_next_turn(wrong_by):
    one, other = two_phones(pad(2), wrong_by)
    enter(one, "twos", 4, turn=0)
    enter(other, "sixes", 18)
    assert [report["disputed"] for report in exchange(one, other)] == [[], []]
    assert sheets(one, other) == [{"twos": 4, "sixes": 18}, {BOXES[0]: 0}]


@pytest.mark.parametrize("turns", [1, 5, 9])
def test_an_older_export_does_not_cancel_an_undo_or_a_correction(turns):
    phone, _ = two_phones(pad(turns, updated=NEW_YEAR + DAY))
    older = phone.export()
    for change in (
        lambda: phone.move("g", "undo"),
        lambda: enter(phone, BOXES[-2], 0),
        lambda: enter(phone, BOXES[-3], 0, 0),
    ):
        change()
        before = dict(phone.stores["games"])
        report = phone.take(older)
        assert (phone.stores["games"], taken(report), report["disputed"]) == (before, {}, [])


def test_an_undo_reaches_the_other_phone_and_a_redo_too():
    one, other = two_phones(pad(3))
    one.move("g", "undo")
    other.take(one.export())
    assert len(other.record("g").game.turns) == 2
    one.move("g", "redo")
    other.take(one.export())
    assert other.record("g").game == pad(3).game


@pytest.mark.parametrize("option", [0, 1])
def test_two_changes_to_one_entry_are_asked_about_by_name_and_one_answer_serves_both(option):
    one, other = two_phones(pad(4))
    enter(one, "sixes", 12, turn=3)
    enter(other, "sixes", 18, turn=3)
    enter(other, "fives", 5)
    [[ours], [theirs]] = [report["disputed"] for report in exchange(one, other)]
    [dispute] = ours["disputes"]
    assert (theirs["disputes"], dispute["seat"], dispute["round"]) == ([dispute], 1, 2)
    assert sorted(offered(dispute)) == [("sixes", 12), ("sixes", 18)]
    one.settle("g", dispute, option)
    assert [report["disputed"] for report in exchange(one, other)][1:] == [[]]
    assert (sheets(one, other)[1]["sixes"], sheets(one)[0]["fives"]) == (offered(dispute)[option][1], 5)
    assert one.view("g")["disputes"] == other.view("g")["disputes"] == []
    with refused("settled_elsewhere"):
        other.settle("g", dispute, 0)


def test_the_same_entry_made_on_both_phones_is_one_and_an_undo_against_a_correction_is_asked_about():
    one, other = two_phones(pad(2))
    for phone in (one, other):
        enter(phone, "sixes", 18)
    assert [report["disputed"] for report in exchange(one, other)] == [[], []]
    one.move("g", "undo")
    enter(other, "sixes", 12, turn=2)
    exchange(one, other)
    assert [offered(each) for each in one.view("g")["disputes"]] == [[("sixes", 12), (None, None)]]


@pytest.mark.parametrize("way", ["answering", "correcting"])
def test_an_entry_in_a_box_that_a_correction_has_taken_waits_until_there_is_room(way):
    one, other = two_phones(pad(2))
    enter(one, "sixes", 12, turn=0)
    enter(other, "sixes", 18)
    exchange(one, other)
    [dispute] = one.view("g")["disputes"]
    assert (offered(dispute), sheets(one, other)[0]) == ([(None, None), ("sixes", 18)], {"sixes": 12})
    if way == "answering":
        one.settle("g", dispute, 1)
    else:
        enter(one, "fives", 10, turn=0)
    exchange(one, other)
    assert sheets(one, other)[0] == {"sixes": 18} | ({"fives": 10} if way == "correcting" else {})
    assert other.view("g")["disputes"] == []


def test_an_entry_for_someone_who_left_meanwhile_can_be_made_once_they_are_back():
    one, other = two_phones(pad(2))
    one.move("g", "leave", seat=1)
    for box in ("fours", "fives", "sixes", "threes"):
        enter(other, box, 0)
    exchange(one, other)
    dispute = one.view("g")["disputes"][0]
    with refused("entry_does_not_fit"):
        one.settle("g", dispute, 1)
    one.move("g", "come_back", seat=1)
    one.settle("g", dispute, 1)
    assert "fives" in sheets(one)[1]


def test_two_phones_that_give_one_name_to_different_seats_end_up_alike():
    one, other = two_phones(pad(4))
    one.move("g", "rename_seat", seat=0, player={"name": "Al"})
    other.clock += DAY
    other.move("g", "rename_seat", seat=1, player={"name": "Al"})
    exchange(one, other)
    assert names(one) == names(other) == ["Al (2)", "Al"]
    assert one.stores["games"]["g"]["record"] == other.stores["games"]["g"]["record"]


def test_each_phones_latecomer_gets_a_seat_and_one_who_was_renamed_keeps_theirs():
    one, other = two_phones(pad(2))
    for phone, name, box in ((one, "Di", "fives"), (other, "Ed", "sixes")):
        phone.move("g", "join", player={"name": name})
        phone.move("g", "turn_to", seat=2)
        enter(phone, box, 0)
    older = one.export()
    one.move("g", "rename_seat", seat=2, player={"name": "Diana"})
    exchange(one, other)
    other.take(older)
    assert names(one) == names(other) == ["Mei", "Bo", "Diana", "Ed"]
    assert sheets(one, other)[2:] == [{"fives": 0}, {"sixes": 0}]


def test_a_copy_that_continues_the_other_keeps_its_moves_whichever_was_changed_later():
    for short, long in (
        (pad(3, changed=900), pad(24, updated=200)),
        (Record(played(moves=3), "g", updated=900), Record(played(), "g")),
    ):
        assert merge(short, long).game == merge(long, short).game == long.game


@pytest.mark.parametrize("change", ["undo", "correction"])
def test_a_change_made_before_there_were_edits_outlasts_an_export_from_its_last_move(change):
    original, text = pad(4), pad(4, changed=900).to_json().replace(f"{BOXES[0]} 0", f"{BOXES[0]} 50", 1)
    changed = pad(3, changed=900) if change == "undo" else Record.from_json(text)
    for first, second in ((original, changed), (changed, original)):
        phone = Device()
        for record in (first, second, original):
            phone.keep(record)
        assert (phone.record("g").game, phone.view("g")["disputes"]) == (changed.game, [])


@pytest.mark.parametrize(("updated", "points"), [(101, 50), (99, 0)])
def test_copies_of_version_1_show_the_one_played_later_and_ask(updated, points):
    theirs = Record.from_json(pad(4, updated=updated).to_json().replace(f"{BOXES[0]} 0", f"{BOXES[0]} 50", 1))
    phone, _ = two_phones(pad(4))
    phone.keep(theirs)
    assert (sheets(phone)[0][BOXES[0]], len(phone.view("g")["disputes"])) == (points, 1)


def test_a_game_that_was_played_on_in_two_ways_shows_the_finished_one_and_keeps_the_other_to_choose():
    one, other = two_phones(Record(played("chaser", moves=1), "g"))
    one.finish("g")
    other.move("g", "score", box="sixes")
    exchange(one, other)
    [dispute] = other.view("g")["disputes"]
    assert ([option["round"] for option in dispute["options"]], other.record("g").game.over) == ([None, 2], True)
    other.settle("g", dispute, 1)
    other.move("g", "roll", held=[])
    exchange(one, other)
    assert (list(sheets(one, other)[0]), one.view("g")["disputes"]) == (["sixes"], [])


def test_a_different_game_under_the_same_id_is_left_out():
    phone, _ = two_phones(pad(2))
    [outcome] = phone.merge([{"kind": "games", "key": "g", "text": Record(played(), "g").to_json()}])
    assert (outcome["reason"]["code"], phone.record("g")) == ("other_game", pad(2))


def test_accuracy_comes_along_and_stays_for_as_long_as_the_moves_do():
    def accuracy(phone, record, given=None):
        phone.merge([{"kind": "games", "key": "g", "text": record.to_json(), "accuracy": given}])
        [summary] = phone.values("finished")
        return [player["accuracy"] for player in summary["players"]] if summary["reviewed"] else None

    phone, other = Device(), Device()
    assert accuracy(phone, pad(24), [91.5, None]) == [91.5, None]
    assert accuracy(phone, pad(24, ["May", "Bo"], renamed=(5, 0))) == [91.5, None]
    other.take(phone.export())
    assert accuracy(other, pad(24)) == [91.5, None]
    enter(other, BOXES[0], 50, turn=0)
    assert accuracy(phone, other.record("g")) is None
    assert [accuracy(Device(), pad(24), odd) for odd in ([1], [101, 1], ["9", 1], 7)] == [None] * 4


def test_a_damaged_copy_of_ours_is_set_aside_and_a_newer_releases_is_left_alone():
    text, phone = pad(4).to_json(), Device()
    phone.stores["games"]["g"] = {"record": text[:-9]}
    phone.keep(pad(4))
    assert (phone.record("g"), [item["value"] for item in phone.values("setAside")]) == (pad(4), [text[:-9]])
    newer = phone.stores["games"]["g"] = {"record": text.replace('"version":1', '"version":9')}
    [outcome] = phone.merge([{"kind": "games", "key": "g", "text": text}])
    assert (outcome["reason"]["code"], phone.stores["games"]["g"]) == ("newer_version", newer)


@pytest.mark.parametrize(
    "damage",
    [
        {"seated": ["1"]},
        {"seated": ["2", "1"]},
        {"sitters": []},
        {"versions": [["9", "turn", 0, 0, "", 1, 0, False]]},
        {"versions": [[]]},
    ],
)
def test_a_record_whose_edits_are_damaged_is_refused(damage):
    phone, _ = two_phones(pad(2))
    phone.move("g", "undo")
    data = phone.record("g").to_data()
    with refused("bad_field"):
        Record.from_json(json.dumps(data | {"edits": data["edits"] | damage}))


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


def test_whose_turn_a_pad_enters_next_is_nothing_to_sync():
    one, other = two_phones(pad(2))
    other.move("g", "turn_to", seat=1)
    texts = [phone.stores["games"]["g"]["record"] for phone in (one, other)]
    assert (len(set(texts)), len({digest({"kind": "games", "key": "g", "text": text}) for text in texts})) == (2, 1)
