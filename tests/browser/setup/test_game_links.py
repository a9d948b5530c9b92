"""Links that begin a game."""

from playwright.sync_api import expect

from fivedice.game.luck import seeded_face
from support.playing import NEW_GAME, play_turn, roll, table, wait_for_rolls_left
from support.screens import at, go, held, hold, stored_games, tap


def test_a_seed_link_gives_the_seeds_dice_and_held_ones_stay(open_page):
    page = open_page(NEW_GAME + "&seed=%E5%BF%AB%E8%89%87。")
    first, second, third = ([seeded_face("快艇", 1, number, die) for die in range(1, 6)] for number in (1, 2, 3))
    assert roll(page)["faces"] == first
    assert held(page) == []
    hold(page, 0, 1, 3, 1)
    assert held(page) == [0, 3]
    assert roll(page)["faces"] == [first[0], *second[1:3], first[3], second[4]]
    hold(page, 1, 2, 4)
    expect(at(page, "roll")).to_be_disabled()
    hold(page, 0)
    assert roll(page)["faces"] == [third[0], *second[1:3], first[3], second[4]]
    expect(at(page, "roll")).to_be_disabled()


def test_a_link_asks_before_it_replaces_a_game_in_progress(open_page):
    page = open_page(NEW_GAME)
    wait_for_rolls_left(page, 3)
    go(page, "new?rules=yacht&players=1")
    expect(at(page, "rules-name")).to_have_text("Yacht")
    before = roll(page)
    go(page, NEW_GAME[2:])
    tap(page, "keep-game")
    assert table(page) == before
    go(page, NEW_GAME[2:])
    tap(page, "start-new")
    play_turn(page, {})
    assert [game.rules.id for game in stored_games(page)] == ["yacht", "chaser"]


def test_bad_game_links_name_their_fault(page):
    faults = {
        "rules=poker": "no rule set called “poker”",
        "players=7": "1 to 6 players",
        "players=2&seed=x": "for one person",
        "rules=own&sheet=%7Bcut": "boxes",
        "rules=chaser&joker=free": "no switch “joker”",
    }
    for query, message in faults.items():
        go(page, f"new?{query}")
        expect(at(page, "problem")).to_contain_text(message)
    assert stored_games(page) == []
