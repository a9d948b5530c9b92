"""The short game."""

from fivedice import PRESETS, new_game
from fivedice.links import Replay, decode, encode
from fivedice.rules.starters import STARTERS
from fivedice.strategy.bots import play_out
from fivedice.views.live_board import record_of
from solver.solved import table_of
from support.games import ask, played
from support.network import table_of as live_table
from support.network import take_turns

SHORT = STARTERS["short"]


def test_even_casual_play_seldom_writes_a_zero():
    games = [play_out(table_of(SHORT), new_game(SHORT, ["A"], seed=str(seed)), "casual") for seed in range(60)]
    points = [turn.points for game in games for turn in game.turns]
    assert len(points) == 60 * 6
    assert points.count(0) / len(points) < 0.12


def test_it_travels_in_a_link_and_is_no_preset():
    game = played(SHORT, ["Mei", "Bo"])
    assert decode(encode(Replay(game))).game == game
    assert "short" not in PRESETS


def test_a_live_table_plays_it_and_every_device_gives_the_same_awards():
    _, *phones = live_table(3, SHORT)
    for _ in SHORT.boxes:
        take_turns(*phones)
    assert (phones[0].game.over, phones[0].game.rules) == (True, SHORT)
    records = [record_of(phone.table, phone.table.line).to_json() for phone in phones]
    given = [[(each["kind"], each["count"]) for each in ask("awards", records=[one])["awards"]] for one in records]
    assert (len(given[0]), given[1:]) == (3, [given[0]] * 2)
