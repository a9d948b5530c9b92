"""People: who a name is, who owns a device, and what becomes of games from before there were people."""

import json
from dataclasses import replace

import pytest

from fivedice import Player, Record
from fivedice.game.people import COLOURS
from fivedice.links import Challenge, Reply, decode, encode
from sitebuild.pyodide.rehearsal import export_text
from support.device import DAY, NEW_YEAR, Device, exchange, taken
from support.games import FIXTURES, ask, played, refused


def owned_by(name: str, clock=NEW_YEAR) -> Device:
    device = Device(clock)
    device.introduce(name, mayBeOwner=True)
    return device


def games_by_name(device) -> dict:
    roster = device.ask_history("roster", **device.people)
    return {each["name"] or each["key"]: each["games"] for each in (*roster["people"], *roster["guests"])}


def play(device, *names, **setup) -> str:
    return device.move(device.begin(*names, **setup), "roll", held=[])["id"]


def give(device, key: str, person: str, *ids: str):
    to = {"name": device.directory[person]["name"], "person": person}
    records = [device.stores["games"][each]["record"] for each in ids]
    device.merge(device.ask("give_games", records=records, key=key, to=to, people=device.directory))


def test_a_name_is_one_person_however_it_is_typed_and_a_guest_needs_none():
    device = Device()
    first, again = (device.introduce(*names)["players"] for names in (["Mei", ""], ["", " ＭＥＩ"]))
    assert (first[0], first[1], len(device.stores["people"])) == (again[1], {"name": "", "computer": None}, 1)


def test_new_people_get_looks_of_their_own():
    device = Device()
    device.introduce(*"ABCDEFGH")
    looks = device.directory.values()
    assert len({each["colour"] for each in looks}) == len({each["face"] for each in looks}) == COLOURS


def test_only_the_first_name_given_alone_as_the_owners_names_them():
    device = Device()
    for names, options in (
        (["B", "A"], {"mayBeOwner": True}),
        (["C"], {}),
        (["C"], {"mayBeOwner": True, "player": "x"}),
    ):
        device.introduce(*names, **options)
    assert device.owner == "seat:1"
    for name in ("A", "B"):
        device.introduce(name, mayBeOwner=True)
    assert device.directory[device.owner]["name"] == "A"


def test_a_rename_changes_no_game_frees_the_old_name_and_reaches_another_device():
    device, other = owned_by("Mei", NEW_YEAR + 400 * DAY), Device()
    game = play(device, "Mei", "Bo")
    other.take(device.export())
    stored = dict(other.stores["games"])
    other.rename(other.owner, "May")
    play(other, "Mei")
    device.take(other.export())
    assert (games_by_name(device), other.stores["games"][game]) == ({"May": 1, "Bo": 1, "Mei": 1}, stored[game])
    for name, code in (("bo", "person_has_name"), (" ", "empty_name")):
        with refused(code):
            device.rename(device.owner, name)


def test_a_replay_link_has_the_present_names():
    device = owned_by("Mei")
    game = device.finish(device.begin("Mei", "Bo"))["id"]
    device.rename(device.owner, "May")
    code = ask("replay_link", record=device.record(game).to_json(), people=device.directory)
    assert [player.name for player in decode(code).game.players] == ["May", "Bo"]


def test_two_people_are_merged_and_separated_again_unless_they_have_met():
    device = Device()
    for names in (["Mei"], ["小美"], ["小美"], ["Mei", "Bo"]):
        play(device, *names)
    mei, other, bo = map(device.person, ["Mei", "小美", "Bo"])
    device.merge_people(other, mei)
    assert games_by_name(device) == {"Mei": 4, "Bo": 1}
    assert device.ask_history("roster", **device.people)["people"][0]["merged"] == [{"key": other, "name": "小美"}]
    with refused("have_met"):
        device.merge_people(bo, other)
    device.change_person("separate_person", key=other)
    assert games_by_name(device) == {"Mei": 2, "小美": 2, "Bo": 1}


def test_two_devices_that_merge_two_people_in_opposite_ways_have_one():
    one, other = Device(), Device()
    a, b = map(one.person, "AB")
    other.take(one.export())
    one.merge_people(a, b)
    other.merge_people(b, a)
    exchange(one, other)
    assert one.directory == other.directory
    assert len({each["id"] for each in one.directory.values()}) == 1


def test_two_devices_that_give_one_name_to_different_people_agree_and_tell_them_apart():
    one, other = Device(), Device()
    a, b = map(one.person, "AB")
    other.take(one.export())
    one.rename(a, "X")
    other.rename(b, "X")
    exchange(one, other)
    assert games_by_name(one) == games_by_name(other) == {"X": 0, "X (2)": 0}


def test_games_that_were_someone_elses_go_to_them_with_their_daily_attempt_and_puzzles():
    device = owned_by("Mei")
    daily, _, both = play(device, "Mei", daily="2026-01-01"), play(device, "Mei"), play(device, "Mei", "Bo")
    bo, older = device.person("Bo"), device.export()
    puzzle = json.loads((FIXTURES / "export-1.json").read_bytes())["puzzles"][0] | {
        "person": device.owner,
        "game": daily,
    }
    device.take(export_text([], puzzles=[puzzle]).encode())
    give(device, device.owner, bo, daily)
    stored = {"noted": device.values("dailies"), "puzzles": device.values("puzzles"), "people": device.directory}
    device.merge(device.ask("give_progress", key=device.owner, to=bo, games=[daily], **stored))
    device.take(older)
    assert games_by_name(device) == {"Mei": 2, "Bo": 2}
    assert [each["person"] for store in ("dailies", "puzzles") for each in device.values(store)] == [bo, bo]
    with refused("have_met"):
        give(device, device.owner, bo, both)


def test_an_unnamed_owners_games_are_those_that_seat_nobody_else():
    device = Device()
    for number, players in enumerate([[""], ["", ""], ["", Player(computer="good")], ["Mei"]]):
        device.keep(Record(played(players=players, moves=2), f"g{number}", updated=number))
    assert [device.ask_history("games_of", key="seat:1", soloOnly=only) for only in (True, False)] == [
        [2, 0],
        [2, 1, 0],
    ]


def test_a_fresh_device_takes_the_files_owner_and_any_other_is_only_asked():
    mei, fresh, unnamed, bo = owned_by("Mei"), Device(), Device(), owned_by("Bo")
    play(unnamed, "")
    owners = [unnamed.owner, bo.owner]
    asked = [device.take(mei.export())["otherOwner"] for device in (fresh, unnamed, bo, fresh)]
    assert [each and each["name"] for each in asked] == [None, "Mei", "Mei", None]
    assert [fresh.owner, unnamed.owner, bo.owner] == [mei.owner, *owners]


def older_file(*tables, **settings) -> bytes:
    """A name in brackets was played on another device."""
    games = (
        replace(
            played(players=[name.strip("()") for name in names], moves=2),
            elsewhere=frozenset(seat for seat, name in enumerate(names) if name.startswith("(")),
        )
        for names in tables
    )
    texts = [Record(game, f"g{number}", number).to_json() for number, game in enumerate(games)]
    return export_text(texts, settings=settings).encode()


OLDER = older_file(["mei"], ["Mei", "Bo"], ["(Bo)", "Mei"], ["(Mei)", "Mei 2"], ["", ""], myName="Mei")


def test_older_games_go_by_their_names_but_a_seat_played_elsewhere_is_never_the_owner():
    device = Device()
    device.take(OLDER)
    assert games_by_name(device) == {"Mei": 3, "Bo": 2, "Mei (2)": 1, "Mei 2": 1, "seat:1": 1, "seat:2": 1}
    assert [device.directory[key]["name"] for key in (device.owner, "away:mei")] == ["Mei", "Mei (2)"]


def test_two_devices_give_the_same_older_data_the_same_people():
    one, other = Device(), Device(NEW_YEAR + DAY)
    for device in (one, other):
        device.take(OLDER)
    assert one.things() == other.things()


def test_older_games_join_the_person_of_that_name_and_stay_with_them():
    device = owned_by("Mei")
    play(device, "Mei")
    assert device.take(OLDER)["otherOwner"] is None
    device.rename(device.owner, "May")
    device.merge(
        device.ask("introduce", players=[{"name": "Mei"}], player="", table=[{"name": "Al"}], **device.people)["things"]
    )
    assert [games_by_name(device)[name] for name in ("May", "Mei", "Mei (2)")] == [4, 0, 1]


def test_someone_known_only_by_name_sends_an_id_that_no_namesake_has_and_keeps_it():
    devices = Device(), Device()
    for device in devices:
        device.take(OLDER)
    sent = [[device.introduce("Mei", sends=True)["sender"] for _ in range(2)] for device in devices]
    assert sent[0][0] == sent[0][1] != sent[1][0]
    exchange(*devices)
    assert {devices[0].directory[each[0].split()[0]]["id"] for each in sent} == {devices[0].owner}


def test_a_friend_is_known_by_the_id_in_their_link_and_keeps_the_name_that_was_chosen_here():
    friend, device = owned_by("Mei"), owned_by("Mei")
    sender = friend.introduce("Mei", sends=True)["sender"]
    record = Record(played(seed="s", luck=1), challenge=encode(Challenge(played(players=[""], seed="s")))).to_json()

    def hear(name):
        code = ask("challenge_link", record=record, name=name, sender=sender)
        assert isinstance(decode(code), Reply)
        device.clock += 1000
        device.merge([{"kind": "replies", "key": code, "text": json.dumps({"code": code, "opened": device.clock})}])
        return device.directory[friend.owner]

    assert hear("Mei") == friend.directory[friend.owner] | {"name": "Mei (2)", "isFriend": True}
    assert hear("May")["name"] == "May"
    device.rename(friend.owner, "Auntie")
    assert hear("Mei-mei")["name"] == "Auntie"


@pytest.mark.parametrize(
    ("seated", "typed", "is_owner"),
    [("Mei", "Mei 2", True), ("Al", "Mei 2", False), ("Mei", "Bo", False), ("own", "Mei 2", False)],
)
def test_another_name_at_a_live_table_is_still_the_owner_only_if_someone_else_has_theirs(seated, typed, is_owner):
    device = owned_by("Mei")
    device.person("Bo")
    table = [{"name": "Mei", "person": device.owner} if seated == "own" else {"name": seated, "person": "f" * 12}]
    found = device.introduce(typed, sends=True, table=table)
    assert (found["sender"].startswith(device.owner), found["players"][0]["name"]) == (is_owner, typed)


def test_a_seat_that_is_moved_here_is_the_person_who_takes_it():
    device = owned_by("Mei")
    device.introduce("Mei", alsoSentAs="f" * 12)
    assert device.directory["f" * 12]["id"] == device.owner


def test_a_device_of_an_older_release_gets_new_keys_and_its_owner_the_daily_notes_and_puzzles():
    stored = json.loads((FIXTURES / "device-1.json").read_bytes())
    device, stores = Device(), ("houseRules", "puzzles", "dailies", "replies")
    device.stores |= {name: dict(stored["indexedDB"][name]) for name in stores}
    for _ in range(2):
        texts = {f"{name}/{key}": json.dumps(row) for name in stores for key, row in device.stores[name].items()}
        upgraded = ask("upgrade_rows", stored=texts, settings=stored["settings"] | {"myName": "Mei"})
        assert [each for each in device.merge(upgraded["things"]) if "reason" in each] == []
        assert [len(device.stores[name]) for name in stores] == [len(stored["indexedDB"][name]) for name in stores]
    assert {each["person"] for name in ("puzzles", "dailies") for each in device.values(name)} == {upgraded["owner"]}
    assert (device.directory[upgraded["owner"]]["name"], device.stores["setAside"]) == ("Mei", {})


def hear_from(device, friend: Device) -> None:
    name = friend.directory[friend.owner]["name"]
    sender = friend.introduce(name, sends=True)["sender"]
    code = ask("challenge_link", record=Record(played(seed="s")).to_json(), name=name, sender=sender)
    device.merge(device.ask("read_link", text=code)["people"])


def test_a_friend_who_is_merged_into_someone_known_by_name_can_be_separated_and_their_id_is_never_sent():
    device, bo = Device(), owned_by("Bo")
    device.take(OLDER)
    hear_from(device, bo)
    device.merge_people(bo.owner, "name:bo")
    [merged] = [each["merged"] for each in device.ask_history("roster", **device.people)["people"] if each["merged"]]
    assert bo.owner in [each["key"] for each in merged]
    assert bo.owner not in device.introduce("Bo", sends=True)["sender"]


def test_a_friend_stays_a_friend_when_renamed_and_ones_own_name_is_free_though_a_friend_has_it():
    device, mei = owned_by("Mei 2"), owned_by("Mei")
    hear_from(device, mei)
    device.rename(device.owner, "Mei")
    assert games_by_name(device) == {"Mei": 0, "Mei (2)": 0}
    device.rename(mei.owner, "Auntie")
    assert device.directory[mei.owner]["isFriend"]
    device.merge_people(device.person("Al"), mei.owner)
    assert not device.directory[mei.owner]["isFriend"]


def test_someone_who_was_removed_is_back_when_they_play_again_and_that_is_no_news_of_others():
    device, bo = owned_by("Mei"), owned_by("Bo")
    device.take(bo.export())
    device.delete("people", bo.owner)
    device.take(bo.export())
    assert bo.owner not in device.directory
    for expected in ({"games": 1, "people": 1}, {"games": 1}):
        bo.clock += DAY
        play(bo, "Bo")
        assert (taken(device.take(bo.export())), device.directory[bo.owner]["name"]) == (expected, "Bo")


def test_a_new_owner_leaves_the_former_ones_namesake_a_friend():
    device = Device()
    device.take(OLDER)
    device.change_person("keep_namesakes_apart")
    device.owner = device.person("Cy")
    assert games_by_name(device)["Mei"] == 3


@pytest.mark.parametrize(
    ("seated", "alone", "owner"),
    [(["Bo", "Al"], ["Al"], "Al"), (["Bo", "Cy"], ["Al"], "Al"), (["Bo", "Al"], [""], "Bo"), (["Bo"], ["Al"], "Bo")],
)
def test_an_older_device_is_not_a_visitors_for_having_had_them_in_the_first_seat(seated, alone, owner):
    device = Device()
    device.take(older_file(alone, seated, setup={"players": [{"name": name} for name in seated]}))
    assert device.directory[device.owner]["name"] == owner


def test_ones_own_challenge_in_an_older_reply_is_nobody_but_a_challenger_whom_one_answered_is():
    challenge = Challenge(played(players=["Mei"], seed="s"))
    code = encode(Reply(challenge, played(players=["Bo"], luck=1, seed="s")))
    stored = {f"replies/{code}": json.dumps({"code": code, "opened": 1})}
    found = (
        ask("upgrade_rows", **request)["things"]
        for request in ({"stored": stored}, {"stored": {}, "challenges": [{"code": encode(challenge), "started": 1}]})
    )
    assert [[each["key"] for each in things if each["kind"] == "people"] for things in found] == [
        ["away:bo"],
        ["away:mei"],
    ]


def test_naming_the_owner_brings_back_no_game_that_was_deleted_elsewhere():
    one, other = Device(), Device(NEW_YEAR + DAY)
    game = play(one, "")
    other.take(one.export())
    one.delete("games", game)
    give(other, "seat:1", other.person("Mei"), game)
    exchange(one, other)
    assert one.stores["games"] == other.stores["games"] == {}


def test_a_report_counts_a_person_once_however_many_names_they_have_had():
    device = owned_by("Mei")
    device.merge_people(device.person("小美"), device.owner)
    assert taken(Device().take(device.export())) == {"people": 1}
