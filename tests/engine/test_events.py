"""What a reply says has happened, and the words, sounds and cheers that go with it."""

import random
from dataclasses import replace

import pytest

from fivedice import Left, Player, Record, apply, new_game, rules_from, ruleset
from fivedice.links import Challenge, encode
from fivedice.rules.spec import rules_data
from fivedice.views.events import what_happened
from support.games import ask, played, random_move, rolled, with_turns

BGA = ruleset("bga")
ONE_BOX = rules_from({"boxes": [{"id": "chance", "needs": {}, "pays": "all"}]})
SIXTY = ["11123 ones", "22213 twos", "33312 threes", "44412 fours", "55512 fives"]
BOT = Player(computer="good")


def opened(game, **facts):
    return ask("open", record=Record(game, "game", **facts).to_json())


def pad(*names, rules=BGA, turns=()):
    return opened(with_turns(new_game(rules, names, real_dice=True), *turns))


def then(saved, op, **request):
    return ask(op, record=saved["record"], trail=saved["trail"], **request)


def between(before, after):
    return {"events": what_happened(before, Record(after))}


def kinds(reply):
    return [event["kind"] for event in reply["events"]]


def keys(phrases):
    return [phrase["key"] for phrase in phrases]


def said(reply):
    return keys(phrase for event in reply["events"] for phrase in event["says"])


def effects(reply):
    return [each for event in reply["events"] if (each := event.get("sound") or event.get("cheer", {}).get("kind"))]


def event(reply, kind):
    [found] = [each for each in reply["events"] if each["kind"] == kind]
    return found


def test_only_a_move_has_events_and_they_are_not_in_the_view():
    fresh = ask("new", rules=rules_data(BGA), players=[{"name": "Mei"}])
    moved = then(fresh, "roll")
    assert (kinds(fresh), kinds(moved)[0]) == ([], "rolled")
    assert then(moved, "open") == moved | {"events": []}
    assert kinds(then(moved, "mark_helped", seat=0)) == []


@pytest.mark.parametrize(
    ("player", "turns", "dice", "call", "effect"),
    [
        ("Mei", [], "12246", [], []),
        ("Mei", [], "25525", [{"key": "call", "box": "full_house"}], ["call"]),
        ("Mei", [], "66666", [{"key": "call", "box": "five_of_a_kind"}], ["fiveAlike"]),
        ("Mei", ["11111 five_of_a_kind"], "66666", [{"key": "call.fiveAlike"}], ["fiveAlike"]),
        (BOT, [], "66666", [{"key": "call", "box": "five_of_a_kind"}], []),
    ],
)
def test_a_roll_and_its_hand(player, turns, dice, call, effect):
    before = with_turns(new_game(BGA, [player]), *turns)
    reply, view = between(before, rolled(before, dice)), opened(rolled(before, dice))["view"]
    assert kinds(reply) == ["rolled", *["hand"] * len(call)]
    assert (said(reply), effects(reply)) == (["say.rolled", "say.rollsLeft", *keys(call)], effect)
    assert (view["call"], view["fiveAlike"]) == (call, dice == "66666")


def test_a_reroll_to_the_same_faces_is_a_roll():
    before = rolled(new_game(BGA, ["Mei"]), "12246")
    assert kinds(between(before, rolled(before, "12246"))) == ["rolled"]


def test_an_entry_passes_the_turn_and_may_change_the_lead():
    game, leads = new_game(BGA, ["Mei", "Bo"]), []
    for turn in ("22346 ones", "12346 ones", "22346 twos", "12346 twos", "12346 threes", "12346 threes"):
        dice, box = turn.split()
        reply = then(opened(rolled(game, dice)), "score", box=box)
        game = with_turns(game, turn)
        leads.append(event(reply, "lead")["seats"] if "lead" in kinds(reply) else None)
        news = ["news.lead"] if leads[-1] else []
        assert (said(reply), effects(reply)) == (["say.scored", *news, "say.turn", "say.round"], ["score"])
        assert event(reply, "next_player")["seat"] == game.seat
    assert leads == [None, None, None, [0], None, None]


@pytest.mark.parametrize(("player", "effect"), [("Mei", "bonus"), (BOT, "score")])
def test_a_bonus_is_listed_and_cheered_if_it_is_a_persons(player, effect):
    before = with_turns(new_game(BGA, [player]), *SIXTY)
    reply = between(before, with_turns(before, "66612 sixes"))
    assert kinds(reply) == ["written", "bonus", "same_player"]
    assert (said(reply), effects(reply)) == (["say.scored", "say.bonus", "say.round"], [effect])
    assert event(reply, "written")["briefly"]["values"] == {"points": "18 + 35"}


@pytest.mark.parametrize(
    ("players", "elsewhere", "words", "effect"),
    [
        (["Mei"], [], "say.finished", "finish"),
        (["Mei", BOT], [], "say.won", "win"),
        ([BOT, "Mei"], [], "say.won", "finish"),
        (["Mei", "Bo"], [0], "say.won", "finish"),
    ],
)
def test_the_end_is_a_win_only_for_a_person_here(players, elsewhere, words, effect):
    before = new_game(ONE_BOX, players, elsewhere=elsewhere)
    reply = between(before, with_turns(before, *["66655 chance", "11223 chance"][: len(players)]))
    assert (kinds(reply)[-1], said(reply), effects(reply)) == ("ended", ["say.scored", words], [effect])


def test_a_challenge_tells_the_challengers_entry_and_is_won_against_them():
    games = sorted((played("chaser", seed="s", luck=luck) for luck in (1, 2)), key=lambda game: game.totals)
    for (mine, theirs), winner, effect in ((games, 1, "finish"), (games[::-1], 0, "win")):
        record = Record(mine, challenge=encode(Challenge(theirs)))
        reply = {"events": what_happened(mine.restarted(), record)}
        assert [phrase["seat"] for event in reply["events"] for phrase in event["says"] if "box" in phrase] == [0, 1]
        assert effects(reply) == [effect]
        assert ask("open", record=record.to_json())["view"]["rival"]["outcome"][0]["names"] == [winner]


def test_leaving_in_mid_turn_is_told_without_the_dice_again():
    saved = opened(rolled(new_game(BGA, ["Mei", "Bo", "Ann"]), "12246"))
    stood_in = then(saved, "leave", seat=0, computer="good")
    assert (kinds(stood_in), said(stood_in)) == (["left", "resumed"], ["say.takesOver"])
    assert event(stood_in, "left")["lasting"]
    for reply in (then(saved, "leave", seat=0), then(stood_in, "drop_computer")):
        assert (kinds(reply), said(reply)) == (["left", "next_player"], ["say.left", "say.turn", "say.round"])


@pytest.mark.parametrize(
    ("op", "request_", "done", "undone"),
    [
        ("join", {"player": {"name": "Kai"}}, ["joined", "same_player"], ["unseated", "same_player"]),
        ("leave", {"seat": 1}, ["left", "same_player"], ["returned", "same_player"]),
        ("rename_seat", {"seat": 1, "player": {"name": "Kai"}}, ["renamed", "same_player"], ["renamed", "same_player"]),
        ("skip", {"seat": 0}, ["skipped", "draft_void", "next_player"], ["draft_void", "next_player"]),
        ("enter_roll", {"dice": [1, 2, 2, 4, 6]}, ["draft_void", "rolled"], ["draft_void", "same_player"]),
        (
            "enter",
            {"box": "twos", "points": "4"},
            ["written", "draft_void", "next_player"],
            ["cleared", "draft_void", "next_player"],
        ),
    ],
)
def test_each_move_on_the_pad_with_its_undo_and_redo(op, request_, done, undone):
    made = then(pad("Mei", "Bo", "Ann"), op, **request_)
    back = then(made, "undo")
    assert (kinds(made), kinds(back), kinds(then(back, "redo"))) == (done, undone, done)


def test_a_name_that_is_gone_comes_with_its_event():
    joined = then(pad("Mei"), "join", player={"name": "Kai"})
    renamed, unseated = then(joined, "rename_seat", seat=1, player={"name": "Bo"}), then(joined, "undo")
    assert [reply["events"][0]["says"][0]["former"]["name"] for reply in (renamed, unseated)] == ["Kai", "Kai"]
    assert "seat" not in unseated["events"][0]["says"][0], "the page would look for that seat's name"


def test_an_undo_that_leads_back_to_a_skip_or_a_roll_does_not_repeat_it():
    skipped = then(pad("Mei", "Bo"), "skip", seat=0)
    thrown = then(skipped, "enter_roll", dice=[6] * 5)
    back = then(then(thrown, "score", box="sixes"), "undo")
    assert (effects(thrown), effects(back)) == (["fiveAlike"], [])
    assert said(back) == ["say.cleared", "say.rolled", "say.rollsLeft", "call"]
    assert "skipped" not in kinds(then(back, "undo"))


def test_turning_to_another_sheet_passes_on_what_is_typed_unless_dice_are_on_the_table():
    saved = pad("Mei", "Bo")
    turned = then(saved, "turn_to", seat=1)
    assert (kinds(turned), said(turned)) == (["draft_passed", "next_player"], ["say.outOfTurn", "say.round"])
    assert "draft_void" in kinds(then(then(saved, "enter_roll", dice=[1, 2, 2, 4, 6]), "turn_to", seat=1))


def test_a_correction_lists_each_line_that_it_changes():
    mended = then(pad("Mei", turns=[*SIXTY, "66612 sixes"]), "enter", turn=5, box="chance", dice=[6, 6, 6, 1, 2])
    lines = [(each["kind"], each["says"][0]["box"], each["says"][0].get("values")) for each in mended["events"][:-1]]
    assert lines == [
        ("cleared", "sixes", None),
        ("amended", "chance", {"points": 21}),
        ("amended", "bonus", {"points": 0}),
    ]
    back = then(mended, "undo")
    assert (kinds(back), effects(back)) == (["amended", "cleared", "amended", "bonus", "same_player"], [])


def test_five_alike_on_the_pad_is_cheered_once():
    whole_turn = then(pad("Mei"), "enter", box="sixes", points="30", fiveAlike=True)
    thrown = then(pad("Mei"), "enter_roll", dice=[6] * 5)
    assert (effects(whole_turn), effects(then(thrown, "score", box="sixes"))) == (["fiveAlike"], ["score"])


def test_a_finished_game_is_corrected_reopened_and_warns_of_what_an_undo_does():
    two = pad("Mei", "Bo", rules=ONE_BOX, turns=["11223 chance"])
    ended = then(two, "enter", box="chance", points="20")
    mended = then(ended, "enter", turn=0, box="chance", points="25")
    assert (kinds(ended)[-1], kinds(mended), effects(mended)) == ("ended", ["amended", "still_over"], [])
    assert "reopened" in kinds(then(ended, "undo"))
    replies = two, ended, mended, then(two, "leave", seat=1), then(ended, "rename_seat", seat=0, player={"name": "Kai"})
    assert [keys(reply["view"]["undoWarning"]) for reply in replies] == [
        [],
        ["say.scored", "pad.undoEntry"],
        ["pad.undoCorrection"],
        ["pad.undoLeaving"],
        [],
    ]


def test_catching_up_lists_every_entry_and_a_new_name_is_no_move():
    shown = pad("Mei", "Bo")
    later = pad("Mei", "Bo", turns=["11123 ones", "22213 twos", "33312 threes"])
    reply = {"events": ask("events_since", shown=shown["record"], record=later["record"])}
    assert (kinds(reply).count("written"), said(reply).count("say.scored"), effects(reply)) == (3, 1, ["score"])
    for same in (shown, then(shown, "rename_seat", seat=0, player={"name": "Kai"}), then(shown, "mark_helped", seat=0)):
        assert ask("events_since", shown=shown["record"], record=same["record"]) == []


@pytest.mark.parametrize("real_dice", [False, True])
def test_however_moves_are_grouped_each_entry_is_listed_once(real_dice):
    chance, game = random.Random(1), new_game(ruleset("yahtzee"), ["Mei", "Bo"], real_dice=real_dice)
    shown, listed = game, []
    while not game.over:
        game = random_move(game, chance)
        if game.over or chance.random() < 0.3:
            reply, shown = between(shown, game), game
            assert len(effects(reply)) <= 1
            listed += [each["briefly"]["box"] for each in reply["events"] if each["kind"] == "written"]
    assert listed == [turn.ending.box for turn in game.turns]


def test_the_status_line_recaps_and_prompts():
    def line(game, **facts):
        view = opened(game, **facts)["view"]
        return keys(view["recap"] + view["prompt"])

    solo, table = new_game(BGA, ["Mei"], seed="s"), new_game(BGA, ["Mei", BOT, BOT])
    assert (line(solo), line(solo, again=True)) == (["prompt.roll"], ["say.secondTry"])
    assert line(rolled(table, "12246")) == []
    assert line(with_turns(table, *["11123 ones"] * 2)) == ["say.scored", "prompt.computer"]
    assert line(with_turns(table, *["11123 ones"] * 3)) == [*["say.scoredBriefly"] * 2, "prompt.rollNamed"]
    late = then(pad("Mei", turns=SIXTY[:2]), "join", player={"name": "Bo"})
    assert keys(then(late, "enter", box="chance", points="20")["view"]["prompt"]) == ["say.catchingUp"]


def test_the_device_is_shared_by_people_who_still_play_at_it():
    two = new_game(BGA, ["Mei", "Bo", BOT])
    games = two, apply(two, Left(1, "good")), replace(two, elsewhere=frozenset({1}))
    assert [opened(game)["view"]["sharedDevice"] for game in games] == [True, False, False]
