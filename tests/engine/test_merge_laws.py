"""Three devices do all that a player can, with wrong clocks too. What they hold merges alike in any order."""

import os
import random
from contextlib import suppress
from itertools import permutations

import pytest

from fivedice import Record, Refused
from support.device import DAY, NEW_YEAR, Device, exchange

NAMES = ["Mei", "Bo", "阿明", "Cy"]
TINY = {
    "id": "own",
    "name": "Tiny",
    "sheet": {"boxes": [{"id": f"b{face}", "needs": {"face": face}, "pays": "used"} for face in (1, 2, 3)]},
}
SEEDS = range(int(os.environ.get("FIVEDICE_MERGES", "24")))
pytestmark = pytest.mark.slow


def pad_move(device, game_id, chance):
    view = device.view(game_id)
    seat, box = chance.randrange(len(view["players"])), chance.choice(view["rules"]["boxes"])["id"]
    dice = [chance.randint(1, 3) for _ in range(5)]
    open_box = chance.choice([*view["writable"]] or [box])
    moves = [
        *[("enter", {"box": open_box, "dice": dice, "turn": None})] * 5,
        *[("enter", {"box": box, "dice": dice, "turn": chance.randrange(max(1, view["turnCount"]))})] * 3,
        *[("undo", {})] * 3,
        ("redo", {}),
        ("enter_roll", {"dice": dice, "held": []}),
        *[("score", {"box": open_box})] * (6 if view["dice"] else 0),
        *[(op, {"seat": seat}) for op in ("turn_to", "skip", "leave", "come_back", "mark_helped")],
        *[(op, {"seat": seat, "player": {"name": chance.choice(NAMES)}}) for op in ("join", "rename_seat")],
    ]
    op, request = chance.choice(moves)
    device.move(game_id, op, **request)


def play(device, chance):
    game_id = chance.choice(sorted(device.stores["games"]))
    view = device.view(game_id)
    if view["disputes"] and chance.random() < 0.4:
        dispute = chance.choice(view["disputes"])
        device.settle(game_id, dispute, chance.randrange(len(dispute["options"])))
    elif view["realDice"]:
        pad_move(device, game_id, chance)
    elif view["dice"]:
        device.move(game_id, "score", box=chance.choice(sorted(view["offers"])))
    else:
        device.move(game_id, "roll", held=[])


def edit_rules(device, chance):
    rules = {
        "id": "bga",
        "switches": {"joker": chance.choice(["none", "forced"])},
        "name": chance.choice(["Ours", "Old"]),
    }
    device.keep_rules(rules, editing=chance.choice([None, *sorted(device.stores["houseRules"])]))


def change_people(device, chance):
    key, other = (chance.choice(sorted(device.directory)) for _ in range(2))
    chance.choice(
        [
            lambda: device.rename(key, chance.choice(NAMES) + chance.choice(["", "!"])),
            lambda: device.merge_people(key, other),
            lambda: device.change_person("separate_person", key=key),
        ]
    )()


def delete_or_restore(device, chance):
    things = [each for each in device.things() if each["kind"] in ("games", "houseRules", "people")]
    thing = chance.choice(things)
    (device.restore if "mark" in thing else device.delete)(thing["kind"], thing["key"])


def begin_daily(device, chance):
    device.move(device.begin(chance.choice(NAMES), daily="2026-01-01"), "roll", held=[])


def busy_devices(seed: int) -> list[Device]:
    chance = random.Random(seed)
    devices = [Device(NEW_YEAR + chance.choice([0, 0, 400, -9000]) * DAY) for _ in range(3)]
    first = devices[0]
    first.move(first.begin("Mei", "Bo", rules=TINY, realDice=True), "enter", box="b1", points="2", turn=None)
    first.move(first.begin("Mei", rules=TINY), "roll", held=[])
    exchange(*devices)
    for _ in range(70):
        device, other = chance.sample(devices, 2)
        deed = chance.choices(
            [play, edit_rules, change_people, delete_or_restore, begin_daily, None], [40, 3, 3, 3, 1, 7]
        )[0]
        if deed is None:
            assert device.take(other.export())["leftOut"] == []
        elif device.stores["games"] and device.directory:
            with suppress(Refused):
                deed(device, chance)
    return devices


def holdings(device: Device) -> dict:
    """Whose turn is entered next on a pad is each device's own affair."""

    def settled(thing):
        if thing["kind"] != "games" or not thing["text"]:
            return thing["text"]
        record = Record.from_json(thing["text"])
        game = record.game
        shown = game.players, game.sheets, dict(game.left), record.helped, record.started, record.updated
        return shown, record.all_edits

    return {(each["kind"], each["key"], str(each.get("mark"))): settled(each) for each in device.things()}


def merged(*files: bytes) -> Device:
    device = Device()
    for file in files:
        assert device.take(file)["leftOut"] == []
    return device


@pytest.fixture(autouse=True)
def seeded_ids(monkeypatch, request):
    """Ids and seeds come from the system, and must be the same each time that a case runs."""
    monkeypatch.setattr(os, "urandom", random.Random(request.node.name).randbytes)


@pytest.mark.parametrize("luck", SEEDS)
def test_a_merge_gives_one_result_in_any_order_any_grouping_and_any_number_of_times(luck):
    devices = busy_devices(luck)
    a, b, c = files = [device.export() for device in devices]
    expected = holdings(merged(*files))
    for order in list(permutations(files))[1:]:
        assert holdings(merged(*order)) == expected
    assert holdings(merged(a, merged(b, c).export())) == expected
    assert holdings(merged(merged(c, a).export(), merged(b, a).export(), b, c, a)) == expected

    exchange(*devices)
    exchange(*devices)
    assert [holdings(device) for device in devices] == [expected] * 3
    assert [report["taken"] for report in exchange(*devices)] == [[]] * 6


@pytest.mark.parametrize("luck", SEEDS[:8])
def test_a_change_outlasts_every_export_that_its_device_had_seen(luck):
    devices, chance = busy_devices(luck), random.Random(luck)
    exchange(*devices)
    older = [device.export() for device in devices]
    slowest = min(devices, key=lambda device: device.clock)
    for deed in chance.choices([play, edit_rules, change_people, delete_or_restore], [8, 1, 1, 1], k=20):
        if slowest.stores["games"] and slowest.directory:
            with suppress(Refused):
                deed(slowest, chance)

    def in_use(device):
        games = {key: device.record(key).game for key in device.stores["games"]}
        shown = {key: (game.players, game.sheets, dict(game.left)) for key, game in games.items() if game.events}
        return shown, device.kept_rules()["sheets"], device.directory

    expected = in_use(slowest)
    for file in older:
        slowest.take(file)
    assert in_use(slowest) == expected
