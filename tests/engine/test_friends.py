"""Leaderboards, second tries and the head-to-head."""

import pytest

from fivedice import Record
from fivedice.game.people import Look, Sender
from fivedice.history.summary import summarise
from fivedice.links import Challenge, Reply, decode, encode
from fivedice.names import name_key
from support.games import ask, ask_history, played, refused, statistics


def game(name, luck=0):
    return played("chaser", [name], luck=luck, seed="s")


CHALLENGE = Challenge(game("Mei"))
CODE = encode(CHALLENGE)


def reply(name, luck, challenge=CHALLENGE, **marks):
    return encode(Reply(challenge, game(name, luck), **marks))


def board(*codes, own=(), **request):
    return ask("leaderboard", codes=codes, records=[record.to_json() for record in own], **request)


def names(standing):
    return sorted((row["name"], row["role"], row["again"]) for row in standing["rows"])


def test_two_who_match_move_for_move_have_a_row_each_and_share_a_place():
    rows = {row["name"]: row for row in board(reply("Bo", 1), reply("Twin", 0), reply("Bo", 1))["rows"]}
    assert set(rows) == {"Mei", "Twin", "Bo"}
    assert rows["Mei"]["place"] == rows["Twin"]["place"] != rows["Bo"]["place"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("other", ["", "bo", "Bo\ufe0f"])
def test_a_game_sent_twice_is_one_row_that_has_its_name_and_goes_with_both_codes(other, order):
    codes = [reply(other, 1), reply("Bo", 1, greeting="gg")][::order]
    [row] = [row for row in board(*codes)["rows"] if row["role"] == "friend"]
    assert (name_key(row["name"]), sorted(row["removable"]), row["again"]) == ("bo", sorted(codes), False)


def test_a_challenge_sent_without_a_name_and_then_with_one_is_one_row():
    standing = board(reply("Al", 1, Challenge(game(""))), reply("Bo", 2))
    assert [name for name, *_ in names(standing)] == ["Al", "Bo", "Mei"]


BO, TWIN = (Sender(digit * 12, Look(1, "ox")) for digit in "ab")


@pytest.mark.parametrize("name", ["Bp", "Bo"])
def test_a_reply_sent_again_under_a_corrected_name_is_one_row_and_one_meeting(name):
    own = Record(game("Mei"))
    standing = board(reply(name, 1, sender=BO), reply("Bo", 1, sender=BO), own=[own])
    assert (names(standing), len(standing["meetings"])) == ([("Bo", "friend", False), ("Mei", "own", False)], 1)


@pytest.mark.parametrize("order", [1, -1])
def test_a_reply_that_an_older_release_sent_and_that_comes_again_with_an_id_and_another_name_is_one_row(order):
    standing = board(*[reply("Bp", 1), reply("Bo", 1, sender=BO)][::order])
    assert [role for _, role, _ in names(standing)] == ["friend", "challenger"]


def test_someone_elses_game_on_this_device_makes_the_dice_known_but_is_not_ones_own_to_answer_with():
    profile = {"isFriend": False, "colour": 0, "face": "ox"}
    people = {f"name:{name}": {"id": f"name:{name}", "name": name, **profile} for name in ("al", "bo")}
    known = {"games": [summarise(Record(game("Al", 1), "g"))], "people": people, "noted": [], "today": "2026-12-25"}
    offers = [ask("known_dice", challenge=CODE, person=key, **known) for key in people]
    assert [(each["finished"], each["warning"]) for each in offers] == [("g", "isSecondTry"), (None, "isSecondTry")]


def test_friends_who_share_a_name_and_even_their_moves_are_two_and_a_second_game_is_a_second_try():
    standing = board(reply("Bo", 1, sender=BO), reply("Bo", 1, sender=TWIN), reply("Robert", 2, sender=BO))
    assert names(standing) == [("Bo", "friend", False)] * 2 + [("Mei", "challenger", False), ("Robert", "friend", True)]


def test_a_second_try_is_marked_by_its_link_or_else_by_its_name():
    standing = board(reply("Al", 3, again=True), reply("Al", 4), reply("Bo", 1), reply("BO", 2))
    marked = {row["total"] for row in standing["rows"] if row["again"]}
    assert marked == {game("", 3).totals[0], game("", 2).totals[0]}


@pytest.mark.parametrize("marks", [{}, {"again": True}, {"helped": True}])
def test_marks_travel_and_only_they_need_version_2(marks):
    shared = Reply(Challenge(game("Mei"), again="again" in marks), game("Bo", 1), **marks)
    assert (decode(encode(shared)), encode(shared)[0]) == (shared, "2" if marks else "1")


def test_ones_own_game_is_on_the_board_once():
    answer = Record(game("Bo", 2), "answer", challenge=CODE)
    expected = [("Al", "friend", False), ("Bo", "own", False), ("Mei", "challenger", False)]
    assert names(board(reply("Al", 1), own=[answer])) == expected
    assert names(board(reply("Al", 1), reply("Bo", 2), own=[answer])) == expected
    assert names(board(reply("Al", 1), own=[Record(game("小美"))])) == [("Al", "friend", False), ("小美", "own", False)]


def test_a_reply_made_here_is_still_ones_own_after_a_new_name_and_ones_own_challenge_is_known():
    renamed = Record(game("May", 2), renamed=(5,))
    assert names(board(reply("Bo", 2), own=[renamed])) == [("May", "own", False), ("Mei", "challenger", False)]
    for name, is_own in (("mei", True), ("Twin", False)):
        known = ask("known_dice", challenge=CODE, today="2026-12-25", noted=[], games=[summarise(Record(game(name)))])
        assert (known["earlier"], known["mayAnswer"]) == ("yours" if is_own else "played", not is_own)


def test_challenges_count_head_to_head_on_both_sides_but_second_tries_do_not():
    def versus(record, *codes):
        details = statistics([summarise(record)], meetings={"b": board(*codes, own=[record])["meetings"]})["details"]
        return [(row["name"], row["ahead"], row["behind"]) for row in details["versus"]]

    won = int(game("Mei").totals > game("Bo", 1).totals)
    assert versus(Record(game("Mei")), reply("Bo", 1), reply("Bo", 2, again=True)) == [("Bo", won, 1 - won)]
    assert versus(Record(game("Bo", 1), challenge=CODE)) == [("Mei", 1 - won, won)]


def test_a_game_played_earlier_can_answer_a_challenge_on_its_dice_alone():
    earlier = Record(game("Bo", 1), helped=frozenset({0}))
    assert decode(ask("challenge_link", record=earlier.to_json(), answers=CODE)) == Reply(
        CHALLENGE, earlier.game, helped=True
    )
    with refused("other_dice"):
        ask("challenge_link", record=Record(played("chaser", seed="t")).to_json(), answers=CODE)


@pytest.mark.parametrize(
    ("states", "replies", "spoils", "again"),
    [([], 0, True, False), (["open"], 0, True, True), (["over", "open"], 0, False, True), ([], 1, False, True)],
)
def test_what_a_device_knows_of_some_dice(states, replies, spoils, again):
    known = {"games": [{"id": state, "state": state, "started": 1} for state in states], "replies": [{}] * replies}
    found = {"finished": "over" if "over" in states else None, "underWay": "open" if states else None}
    offer = {"earlier": "halfPlayed" if states else None, "mayAnswer": "over" in states}
    expected = {"spoils": spoils, "warning": "isSecondTry" if again else None, "daily": None, **found, **offer}
    assert ask("known_dice", challenge=CODE, today="2026-12-25", noted=[], **known) == expected
    begun = Record(played("chaser", seed="s", moves=0)).to_json()
    assert ask("count_attempt", record=begun, noted=[], **known)["game"]["view"]["again"] == again


def test_which_leaderboards_there_are_and_which_the_statistics_read():
    seeds = {"answered": "a", "challenged": "s", "alone": "b"}
    games = {name: summarise(Record(played("chaser", seed=seed), name)) for name, seed in seeds.items()}
    games["challenged"]["challenge"] = CODE
    answered, challenged = games["answered"]["board"], games["challenged"]["board"]
    replies = [
        {"code": "late", "board": answered, "opened": 5},
        {"code": "early", "board": answered, "opened": 1},
        {"code": "other", "board": "unplayed", "opened": 9},
        "damaged",
    ]
    assert ask_history("boards", games.values(), replies=replies) == [
        {"board": "unplayed", "codes": ["other"], "games": [], "opened": 9},
        {"board": answered, "codes": ["early", "late"], "games": ["answered"], "opened": 5},
        {"board": challenged, "codes": [], "games": ["challenged"], "opened": 0},
    ]
    for read, unread in (({}, [challenged, answered]), ({answered: []}, [challenged])):
        found = statistics(games.values(), replies=replies, meetings=read)["unread"]
        assert [each["board"] for each in found] == unread


def test_where_pasted_text_leads():
    def route(text, fragment=None, name=""):
        return ask("pasted_route", text=text, site="dice.example/", fragment=fragment, routeName=name)

    assert route("…", "#/daily?rules=bga is today's", "daily") == "daily?rules=bga"
    assert route("…", f"#/l/{CODE[:9]}\n{CODE[9:]}!", "l") == route(f" {CODE}") == f"l/{CODE}"
    assert route("Try dice.example/!") == ""
    with refused("no_link"):
        route("See you at 8")
