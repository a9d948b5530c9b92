"""What may go wrong at a live table. What depends on the broker, its restarts and what it retains, is tried on both."""

import pytest
from playwright.sync_api import expect

from support.live import (
    TWO_BOXES,
    agree,
    finished_record,
    host,
    hurry,
    join,
    play_turn,
    reopened,
    roll,
    score,
    seated,
    start,
    stranger,
)
from support.screens import at, deafen, go, held, hold, second_tab, tap


@pytest.mark.host_engine
def test_a_reload_or_a_closed_tab_at_each_step_and_two_tabs_on_one_seat(open_page, brokers):
    mei, link = host(open_page, TWO_BOXES)
    mei.reload()
    bo = open_page(link[:-9])
    expect(at(bo, "problem")).to_contain_text("cut off")
    go(bo, link[2:] + "。快來玩")
    bo = reopened(join(bo, "Bo"))
    expect(at(bo, "lobby-status")).to_contain_text("You have a seat")
    start([mei, bo])
    mei = reopened(mei)
    roll(mei)
    hold(mei, 1, 3)
    bo.reload()
    expect(at(bo, "die").nth(3)).to_have_attribute("aria-pressed", "true")
    mei.reload()
    agree(bo, mei)
    assert held(mei) == [1, 3]

    # The whole turn, with the other away; and the other, with the mover gone.
    context, address = bo.context, bo.url
    bo.close()
    roll(mei)
    score(mei)
    go(mei, "")
    expect(at(mei, "my-table")).to_contain_text("Bo's turn")
    bo = context.new_page()
    bo.goto(address)
    expect(at(bo, "talk")).to_contain_text("While you were away: Mei: Chance")
    at(mei, "my-table").get_by_role("link").click()

    # Neither tab hears the other, so each takes the roll for the turn's first.
    twin = second_tab(bo)
    expect(at(twin, "roll")).to_be_enabled()
    deafen(bo, twin)
    brokers[0].stop()
    roll(twin)
    bo.bring_to_front()
    tap(bo, "roll")
    expect(at(bo, "problem")).to_contain_text("had moved on")
    expect(at(bo, "roll")).to_have_attribute("data-rolls-left", "2")
    brokers[0].start()
    hurry(mei, bo, twin)
    score(bo)
    agree(bo, twin, mei)
    twin.close()
    play_turn(mei)
    play_turn(bo)
    mei.reload()
    assert finished_record(mei) == finished_record(bo)
    assert len(finished_record(mei)["events"]) == 9


@pytest.mark.parametrize("brokers", ["aedes", "mosquitto"], indirect=True)
@pytest.mark.host_engine
def test_brokers_that_fail_and_strangers_on_them(open_page, brokers):
    brokers[1].start()
    mei, link = host(open_page, TWO_BOXES)
    bo = join(open_page(link), "Bartholomew")
    start([mei, bo])
    brokers[0].stop()
    play_turn(mei)
    agree(mei, bo)

    brokers[1].stop()
    play_turn(bo)
    bo.reload()
    expect(at(bo, "talk")).to_contain_text("Mei doesn't have this yet")
    expect(at(mei, "notice-unreachable")).to_contain_text("Links still work")
    brokers[0].start()
    agree(bo, mei)
    for page in (mei, bo):
        expect(at(page, "notice-unreachable")).to_have_count(0)

    retained = [(topic, payload) for topic, payload in stranger(brokers[0], link, "spoil") if topic.startswith("list/")]
    assert retained
    assert not any(word in payload for _, payload in retained for word in ("Bartholomew", "chance", "entries"))
    assert all(len(payload) % 250 == 0 for _, payload in retained)
    play_turn(mei)
    agree(mei, bo)
    expect(at(mei, "notice-newer")).to_have_count(0)
    stranger(brokers[0], link, "newer")
    expect(at(mei, "notice-newer")).to_contain_text("newer Five Dice")
    play_turn(bo)
    assert finished_record(mei) == finished_record(bo)


@pytest.mark.parametrize("brokers", ["mosquitto"], indirect=True)
@pytest.mark.host_engine
def test_two_who_take_one_name_or_the_last_seat_at_once(open_page, brokers):
    mei, link = host(open_page)
    rivals = [open_page(link) for _ in range(2)]

    def ask_at_once(*names):
        for page in rivals:
            expect(at(page, "join")).to_be_visible()
        brokers[0].stop()
        for page, name in zip(rivals, names, strict=True):
            join(page, name)
        brokers[0].start()
        hurry(mei, *rivals)
        expect(at(mei, "seat").last).to_contain_text(names[0][0])
        [winner] = [page for page, name in zip(rivals, names, strict=True) if name in seated(mei)]
        [loser] = set(rivals) - {winner}
        for page in rivals:
            expect(at(page, "seat").locator("bdi")).to_have_text(seated(mei))
        expect(at(winner, "lobby-status")).to_be_visible()
        return winner, at(loser, "turned-away").inner_text()

    winner, told = ask_at_once("Bo", "BO")
    assert "took that name" in told
    tap(winner, "quit")
    # The other's request still stood.
    [other] = set(rivals) - {winner}
    expect(at(mei, "seat").locator("bdi")).to_have_text(["Mei", "BO" if other is rivals[1] else "Bo"])
    tap(other, "quit")
    for count in range(2, 6):
        expect(at(mei, "seat")).to_have_count(count - 1)
        at(mei, "add-computer").dblclick(delay=40)
    for page in rivals:
        expect(at(page, "seat")).to_have_count(5)
    assert "All the seats are taken" in ask_at_once("Kai", "Kim")[1]
