"""The race for first place, made hands, and the computers' reactions."""

from itertools import pairwise

import pytest

from fivedice import Left, Player, Record, apply, new_game, rules_from, ruleset
from fivedice.game.moves import replay, turn_to
from fivedice.links import Challenge, encode
from fivedice.views import race
from fivedice.views.events import what_happened
from fivedice.views.game import game_view
from fivedice.views.reactions import QUIET_ROUNDS
from support.games import ask, played, rolled, with_turns
from support.short_games import SHORT, eventful

BGA = ruleset("bga")
SIXES = {"id": "sixes", "needs": {"face": 6}, "pays": "used"}
CHANCE = {"id": "chance", "needs": {}, "pays": "all"}
FIVE_ALIKE = {"id": "five_of_a_kind", "needs": {"alike": [5]}, "pays": 50}
TWO_BOXES = rules_from({"boxes": [SIXES, CHANCE]})
WITH_BONUS = rules_from({"boxes": [SIXES, CHANCE], "upper_bonus": {"at": 18, "points": 20}})


def told(game, turn: str, **facts):
    return what_happened(game, Record(with_turns(game, turn), **facts))


def headlines(events):
    return [(phrase["key"], phrase["names"]) for each in events for phrase in each.get("headline", {}).get("says", ())]


def needs(game, **facts):
    phrases = game_view(Record(game, **facts))["need"]
    return " ".join(
        str(part).removeprefix("need.")
        for phrase in phrases
        for part in (phrase["key"], *phrase.get("values", {}).values())
    )


def test_the_lead_is_news_only_when_all_have_had_as_many_turns():
    game, heard = new_game(BGA, ["Mei", "Bo"]), []
    turns = "12346 ones,11346 ones,22246 twos,22246 twos,33346 threes,12346 threes,12346 fours,44326 fours"
    for turn in (*turns.split(","), "11112 four_of_a_kind", "11123 chance", "12346 fives", "12345 fives"):
        heard.append([each for each in headlines(told(game, turn)) if each[0] != "news.bonusLost"])
        game = with_turns(game, turn)
    assert {index: news for index, news in enumerate(heard) if news} == {
        5: [("news.lead", [0])],
        9: [("news.lead", [1])],
    }


def test_drawing_level_is_news_and_a_leaver_or_an_entry_out_of_turn_is_not():
    game = with_turns(new_game(SHORT, ["Mei", "Bo", "Ann"], real_dice=True), *["11223 chance"] * 2, "66665 chance")
    ahead = turn_to(with_turns(turn_to(game, 1), "66661 sixes"), 1)
    assert headlines(told(ahead, "12346 small_straight")) == []
    gone = apply(game, Left(2))
    assert headlines(what_happened(game, Record(gone))) == []
    behind = with_turns(new_game(SHORT, ["Mei", "Bo"]), "66665 chance", "11225 chance", "11223 small_straight")
    assert headlines(told(behind, "12346 small_straight")) == [("news.level", [0, 1])]


def test_a_challenger_can_lose_the_lead_and_their_last_entry_stays_secret():
    theirs = with_turns(new_game(SHORT, ["Bo"]), "66665 chance", "11223 small_straight", "66666 sixes")
    mine = with_turns(new_game(SHORT, ["Mei"]), "66611 chance")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            race.narration, "challengers_turns", lambda record: theirs.turns[: len(record.game.sheets[0].entries)]
        )
        assert race.lead_changes(Record(with_turns(mine, "12346 small_straight"))) == {1: [0]}
        assert [each["key"] for each in race.need(Record(with_turns(mine, "11223 small_straight"), challenge="c"))] == [
            "need.lead"
        ]


def test_what_a_real_challenge_needs_is_counted_from_the_rounds_that_both_have_played():
    theirs = played("chaser", ["Bo"], luck=1, seed="abc")
    mine = played("chaser", ["Mei"], luck=2, seed="abc")
    last_round = replay(mine.restarted(), [event for turn in mine.turns[:-1] for event in turn.events])
    record = Record(last_round, challenge=encode(Challenge(theirs)))
    assert race.totals_in_race(record) == {0: last_round.totals[0], 1: theirs.turns[-2].after.total}
    assert race.need(record)[0]["key"] not in ("need.win", "need.tie", "need.safe")


def test_a_corrected_entry_can_change_the_lead():
    game = with_turns(new_game(SHORT, ["Mei", "Bo"], real_dice=True), "11223 chance", "11224 chance")
    reply = ask("enter", record=Record(game, "game").to_json(), turn=0, box="chance", points="25")
    assert headlines(reply["events"]) == [("news.lead", [0])]


def test_a_bonus_is_told_when_it_is_lost_and_when_a_computer_wins_it():
    person, computer = (new_game(SHORT, [player]) for player in ("Mei", Player(computer="good")))
    assert headlines(told(person, "66612 sixes")) == [("news.bonusLost", [0])]
    assert headlines(told(with_turns(person, "66612 sixes"), "11223 chance")) == []
    assert headlines(told(computer, "66661 sixes")) == [("news.bonus", [0])]
    # A person's has its cheer.
    assert headlines(told(person, "66661 sixes")) == []
    assert headlines(told(new_game(TWO_BOXES, ["Mei"]), "11223 sixes")) == []


@pytest.mark.parametrize(
    ("rules", "turns", "expected"),
    [
        (TWO_BOXES, ["11223 chance"], ""),
        (TWO_BOXES, ["11223 chance", "11226 chance"], "lead 4"),
        (TWO_BOXES, ["11226 chance", "11223 chance"], "ahead 3"),
        (TWO_BOXES, ["11223 chance", "11223 chance", "11223 sixes"], "win 1"),
        (TWO_BOXES, ["11223 chance", "11223 chance", "66661 sixes"], "win 25"),
        (TWO_BOXES, ["11223 chance", "11223 chance", "66666 sixes"], "tie 30"),
        (TWO_BOXES, ["11224 chance", "11223 chance", "66666 sixes"], "beyond"),
        (TWO_BOXES, ["11223 chance", "66665 chance", "66123 sixes"], "safe 8"),
        (WITH_BONUS, ["11223 chance", "11223 chance", "66123 sixes"], "win 13"),
        (WITH_BONUS, ["11225 chance", "11111 chance", "66123 sixes"], "win 18 withBonus"),
        (WITH_BONUS, ["11223 chance", "11223 chance", "66612 sixes"], "win 19 withBonus"),
        (WITH_BONUS, ["11223 chance", "11223 chance", "66666 sixes"], "tie 30 withBonus"),
    ],
)
def test_what_the_last_turn_needs(rules, turns, expected):
    game = with_turns(new_game(rules, ["Mei", "Bo"]), *turns)
    assert needs(game) == needs(rolled(game, "12346")) == expected


def test_the_need_is_spoken_and_looks_to_the_best_place_in_reach():
    game = with_turns(new_game(TWO_BOXES, ["Mei", "Bo", "Ann"]), "66665 chance", "11226 chance", "11223 chance")
    game = with_turns(game, "66666 sixes")
    spoken = told(game, "11226 sixes")[-1]["says"][-1]
    assert (spoken["key"], spoken["seat"], spoken["names"], spoken["values"]) == ("need.pass", 2, [1], {"points": 10})
    assert needs(apply(with_turns(new_game(TWO_BOXES, ["Mei", "Bo"]), "11223 chance", "66665 chance"), Left(1))) == ""


def test_the_need_counts_on_an_extra_bonus_and_on_a_first_roll_only_while_they_can_come():
    extra = rules_from({"boxes": [FIVE_ALIKE, CHANCE], "extra_bonus": 100})
    game = with_turns(new_game(extra, ["Mei", "Bo"]), *["11111 five_of_a_kind"] * 2, "11111 chance")
    assert needs(game) == "win 106 withExtra"
    turns = "11223 sixes", "11223 sixes", "11223 chance", "11224 chance", "12346 small_straight"
    game = with_turns(new_game(SHORT, ["Mei", "Bo"]), *turns)
    assert (needs(game), needs(rolled(rolled(game, "11223"), "11223"))) == ("win 18", "beyond")


def test_whatever_happens_at_the_table_the_need_agrees_with_the_result():
    checked = set()
    for game in map(eventful, range(60)):
        last = game.turns[-1]
        if game.events[-1] is not last.ending or not last.rolls:
            continue
        for phrase in race.need(Record(replay(game.restarted(), game.events[:-1])))[:1]:
            key, points = phrase["key"], phrase["values"].get("points")
            has_won = [seat for seat, place in enumerate(game.places) if place == 1] == [last.seat]
            assert has_won == (key == "need.safe" or (key == "need.win" and last.points >= points))
            checked.add(key)
    assert checked >= {"need.win", "need.safe", "need.beyond"}


@pytest.mark.parametrize(
    ("rules", "turns", "dice", "box", "may_improve"),
    [
        ("bga", [], "12246", None, None),
        ("bga", [], "66612", None, None),
        ("bga", [], "25525", "full_house", False),
        ("bga", [], "23456", "large_straight", False),
        ("bga", [], "11111", "five_of_a_kind", False),
        ("bga", [], "66662", "sixes", True),
        ("bga", ["11223 sixes"], "66662", "four_of_a_kind", True),
        ("bga", ["11223 ones"], "11112", None, None),
        ("bga-rigole", [], "66661", "rigole", False),
        ("chaser", [], "66665", "four_of_a_kind", True),
        ("chaser", [], "11122", None, None),
        ("yahtzee", [], "12346", "small_straight", True),
        ("yahtzee", ["12345 large_straight"], "12346", "small_straight", False),
        ("yahtzee", ["11111 five_of_a_kind"], "33333", "threes", False),
        ("yahtzee", ["11111 five_of_a_kind", "33312 threes"], "33333", "large_straight", False),
    ],
)
def test_a_made_hand(rules, turns, dice, box, may_improve):
    view = game_view(Record(rolled(with_turns(new_game(ruleset(rules), ["Mei"]), *turns), dice)))
    assert view["made"] == (box and {"box": box, "mayImprove": may_improve})
    assert not box or view["called"] == box


def test_a_hand_is_final_on_the_last_roll_and_the_pad_offers_none():
    game = rolled(rolled(rolled(new_game(BGA, ["Mei"]), "12246"), "12246"), "66662")
    assert game_view(Record(game))["made"] == {"box": "sixes", "mayImprove": False}
    assert game_view(Record(rolled(new_game(BGA, ["Mei"], real_dice=True), "25525")))["made"] is None


def reactions(game):
    """Each with its turn's index."""
    state, found = game.restarted(), []
    for index, turn in enumerate(game.turns):
        before, state = state, replay(state, turn.events)
        found += [(index, each["reaction"]) for each in what_happened(before, Record(state)) if "reaction" in each]
    return found


@pytest.mark.parametrize("luck", range(4))
def test_reactions_are_sparing_and_never_repeat(luck):
    game = played(
        players=["Mei", Player(computer="casual"), Player(computer="casual"), Player(computer="champion")], luck=luck
    )
    found = reactions(game)
    lines = [each["line"]["key"] for _, each in found]
    assert len(set(lines)) == len(lines) > 3
    assert all(game.players[each["seat"]].computer == each["level"] for _, each in found)
    assert found[-1][0] == len(game.turns) - 1
    for (earlier, _), (later, _) in pairwise(found[:-1]):
        assert later - earlier >= QUIET_ROUNDS * 4 or len(set(game.turns[later].dice)) == 1


@pytest.mark.parametrize(
    ("turns", "line"),
    [
        (["23456 large_straight"], "praise"),
        (["23456 ones"], "comfort"),
        (["11223 ones", "11223 ones"], "hello"),
        (["11223 ones", "23456 ones"], "oops"),
        (["11223 ones", "66666 five_of_a_kind"], "proud"),
    ],
)
def test_a_computer_cheers_and_comforts_people_and_laughs_only_at_itself(turns, line):
    [(_, reaction)] = reactions(with_turns(new_game(BGA, ["Mei", Player(computer="good")]), *turns))
    assert reaction["line"]["key"][:-1] == f"react.good.{line}"


def test_a_stand_in_reacts_and_people_alone_hear_nothing():
    game = new_game(BGA, ["Mei", "Bo"])
    assert reactions(with_turns(game, "23456 large_straight")) == []
    reaction = told(apply(game, Left(1, "perfect")), "23456 large_straight")[0]["reaction"]
    assert (reaction["seat"], reaction["level"], reaction["mood"]) == (1, "perfect", "amazed")
