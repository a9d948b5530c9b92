"""Everyone keeps their own games, and a device keeps its owner."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import ruleset
from fivedice.links import Challenge, decode, encode
from support.games import played
from support.live import ADJUSTABLE_CLOCK, TWO_BOXES, finished_record, join, play_turn, start
from support.playing import roll, table, wait_for_rolls_left
from support.runtime import until
from support.screens import (
    PHONE,
    at,
    bring,
    check_accessible,
    fragment,
    go,
    hand_to_someone_new,
    open_person,
    overwrite,
    people_in_statistics,
    rename_person,
    second_tab,
    shared_link,
    stored,
    stored_games,
    tap,
)

CHASER = ruleset("chaser")
MONTH = 30 * 86_400_000


def seated(page):
    return page.locator(".player bdi")


def faces(page, within: str) -> list[str]:
    """The face and colour of each mark."""
    expect(page.locator(f"{within} .seat-mark use").first).to_be_attached()
    read = "(all) => all.map((mark) => mark.dataset.animal + mark.style.cssText)"
    return page.locator(f"{within} .seat-mark").evaluate_all(read)


def test_a_shared_game_with_someone_else_in_the_first_seat_leaves_the_owner_as_they_were(open_page):
    page = open_page("#/setup/alone", **PHONE)
    at(page, "name-1").fill("Al")
    tap(page, "start")
    [own] = faces(page, ".player")
    go(page, "setup/together")
    at(page, "name-1").fill("Bo")
    at(page, "name-2").fill("")
    at(page, "known-name").filter(has_text="Al").tap()
    tap(page, "start")
    expect(seated(page)).to_have_text(["Bo", "Al"])
    assert faces(page, ".player")[1] == own != faces(page, ".player")[0]

    go(page, "setup/pad")
    expect(at(page, "name-2")).to_have_value("Al")
    for route, button in (("", "play-alone"), ("daily", "play")):
        go(page, route)
        tap(page, button)
        table(page)
        expect(seated(page)).to_have_text(["Al"])


@pytest.mark.host_engine
def test_a_challenge_accepted_under_another_name_is_that_persons_and_the_phone_stays_its_owners(open_page):
    page = open_page(**PHONE)
    hand_to_someone_new(page, "Mei")
    go(page, f"l/{encode(Challenge(played(CHASER, ['Al'], seed='s')))}")
    at(page, "my-name").fill("Bo")
    expect(at(page, "someone-else")).to_contain_text("Mei's games stay Mei's")
    tap(page, "accept")
    expect(seated(page).first).to_have_text("Bo")
    go(page, "")
    expect(at(page, "who-plays")).to_have_text("Mei")
    go(page, "people")
    expect(at(page, "person").filter(has_text="Owns this device")).to_contain_text("Mei")
    expect(at(page, "person")).to_have_count(3)


@pytest.mark.host_engine
def test_a_visitor_does_not_become_the_owner_of_a_phone_that_has_games_but_no_name(open_page):
    page = open_page(**PHONE)
    bring(page, played(CHASER, [""], moves=2), to=f"l/{encode(Challenge(played(CHASER, ['Al'], seed='s')))}")
    at(page, "my-name").fill("Bo")
    expect(at(page, "my-device")).not_to_be_checked()
    tap(page, "accept")
    expect(seated(page).first).to_have_text("Bo")
    go(page, "")
    expect(at(page, "who-plays")).to_have_text("Who's playing?")


@pytest.mark.host_engine
def test_a_guests_challenge_goes_under_their_own_id_and_not_the_owners(page):
    hand_to_someone_new(page, "Mei")
    bring(page, played(CHASER, [""], seed="s"))
    tap(page, "challenge")
    owners = decode(at(page, "share-text").input_value()).sender
    at(page, "my-name").fill("Granny")
    at(page, "my-name").blur()
    until(page, "() => localStorage.getItem(`fivedice:${location.pathname}:people`).includes('Granny')")
    sent = decode(shared_link(page))
    assert (sent.game.players[0].name, sent.sender == owners) == ("Granny", False)


@pytest.mark.host_engine
def test_the_home_screen_offers_whoever_takes_the_tablet_none_of_the_last_persons_games(page):
    hand_to_someone_new(page, "Mei")
    tap(page, "to-computer", "start")
    roll(page)
    go(page, "")
    expect(at(page, "continue")).to_be_visible()
    hand_to_someone_new(page, "Bo")
    expect(at(page, "play")).to_contain_text("Bo, Mochi")
    expect(at(page, "continue")).to_have_count(0)
    tap(page, "who-plays")
    at(page, "switch-to").filter(has_text="Mei").click()
    expect(at(page, "continue")).to_contain_text("Mei")


def test_a_tablet_changes_hands_in_two_taps_in_every_tab_and_each_has_their_own_daily_game(open_page):
    page = open_page(**PHONE)
    for name in ("Mei", "Bo"):
        hand_to_someone_new(page, name)
    other = second_tab(page, "")
    go(page, "daily")
    tap(page, "play")
    play_turn(page)
    go(page, "")
    tap(page, "who-plays")
    check_accessible(page)
    at(page, "switch-to").filter(has_text="Mei").click()
    for tab in (page, other):
        expect(at(tab, "who-plays")).to_have_text("Mei")
    go(page, "daily")
    tap(page, "play")
    wait_for_rolls_left(page, 3)
    expect(seated(page)).to_have_text(["Mei"])
    play_turn(page)
    assert len({note["person"] for note in stored(page, "dailies")}) == 2


def test_one_screen_renames_merges_and_separates_and_moves_a_game(open_page):
    page = open_page(**PHONE)
    names = (["O'Neil"], ["O’Neil"], ["Pat"], ["Bo", "Pat"])
    bring(page, *(played(CHASER, each) for each in names), to="", accuracy={"g3": [80.0, 70.0]})
    # An older release told the two spellings apart.
    old = stored(page, "finished")[1]
    old["players"][0]["key"] = "name:o’neil"
    overwrite(page, "finished", "g1", {key: old[key] for key in old if key not in ("version", "challenge", "again")})
    page.reload()
    rename_person(page, "O’Neil", "Neil")
    assert people_in_statistics(page) == {"Neil": 2, "Pat": 2, "Bo": 1}

    open_person(page, "Pat")
    page.get_by_role("radio", name="Dragon").check()
    at(page, "person-name").fill("bo")
    tap(page, "save-person")
    expect(at(page, "problem")).to_contain_text("merge them instead")
    check_accessible(page)
    at(page, "person-name").fill("Pat")
    at(page, "same-as").select_option(label="Bo")
    tap(page, "merge", "dialog-yes")
    expect(at(page, "problem").last).to_contain_text("have sat at one table")
    at(page, "same-as").select_option(label="Neil")
    tap(page, "merge", "dialog-yes")
    expect(at(page, "merged")).to_contain_text("Neil")
    tap(page, "save-person")
    expect(at(page, "person")).to_have_count(2)
    assert people_in_statistics(page) == {"Pat": 4, "Bo": 1}
    assert any("dragon" in mark for mark in faces(page, "[data-testid=player-statistics]"))

    open_person(page, "Pat")
    tap(page, "separate", "dialog-yes")
    expect(at(page, "own-game")).to_have_count(2)
    at(page, "own-game").last.check()
    at(page, "known-name").filter(has_text="Bo").tap()
    tap(page, "give-games")
    expect(at(page, "own-game")).to_have_count(1)
    assert people_in_statistics(page) == {"Neil": 2, "Pat": 1, "Bo": 2}


def test_the_first_name_given_takes_the_solo_games_and_a_corrected_one_is_the_same_person(page):
    solo = [played(CHASER, [""], seed=seed) for seed in "st"]
    bring(page, *solo, played(CHASER, ["", ""]), accuracy={"g2": [80.0, 70.0]})
    tap(page, "challenge")
    senders = set()
    for name in ("Me", "Mei"):
        last_link = at(page, "share-text").input_value()
        at(page, "my-name").fill(name)
        at(page, "my-name").blur()
        expect(page.locator("thead")).to_contain_text(re.compile(rf"{name}\b"))
        expect(at(page, "share-text")).not_to_have_value(last_link)
        senders.add(decode(at(page, "share-text").input_value()).sender.id)
    assert (decode(shared_link(page)).game.players[0].name, len(senders)) == ("Mei", 1)
    assert [bool(game.players[0].person) for game in stored_games(page)] == [True, True, False]
    assert people_in_statistics(page) == {"Mei*": 2, "Player 1": 1, "Player 2": 1}


@pytest.mark.host_engine
def test_a_namesake_with_a_wrong_clock_is_a_friend_with_their_own_face_and_dates_nobody_elses_game(open_page, brokers):
    fast = f"{ADJUSTABLE_CLOCK}; ahead = {MONTH}"
    host = open_page(f"#/live/new?name=Mei&rules={TWO_BOXES}", init_script=fast, **PHONE)
    guest = open_page(**PHONE)
    hand_to_someone_new(guest, "Mei")
    [own] = faces(guest, "[data-testid=who-plays]")
    go(guest, fragment(at(host, "invite").get_attribute("data-link"))[2:])
    tap(guest, "join")
    expect(at(guest, "problem")).to_contain_text("Mei")
    start([host, join(guest, "Mei 2")])
    assert faces(host, ".player") == faces(guest, ".player")
    assert faces(guest, ".player")[1] == own
    for page in (host, guest) * 2:
        play_turn(page)
    assert finished_record(host)["started"] - finished_record(guest)["started"] == pytest.approx(MONTH, abs=600_000)
    for page, seat in ((host, 0), (guest, 1)):
        [game] = stored_games(page)
        assert sorted(people_in_statistics(page).values()) == [1, 1]
        mine = page.locator("[data-me]")
        expect(at(mine, "stat-best")).to_have_text(str(game.totals[seat]))
        expect(mine.locator("bdi")).to_have_text("Mei")
