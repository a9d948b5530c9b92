import json
import random
from urllib.parse import quote

import pytest

from fivedice import PRESETS, Player, Record, roll, ruleset, score
from fivedice.game.people import Look, Sender
from fivedice.links import GREETINGS, Analysis, Challenge, HouseRules, Replay, Reply, decode, encode
from fivedice.links.envelope import seal
from fivedice.rules.sheet import read_sheet
from fivedice.strategy.advisor import Position
from fivedice.strategy.same_dice import solo
from support.games import EVERY_RULE_SET, FIXTURES, ask, played, refused

SITE = "https://someone.example/five-dice/?openExternalBrowser=1#/l/"
CHALLENGE = Challenge(played(seed="s"), greeting="gl")
CODE = encode(CHALLENGE)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize(
    "table",
    [
        {"players": ["阿明", Player("", "casual")], "seed": "快艇"},
        {"players": ["👨‍👩‍👧‍👦" * 8, "", "<b>", "محمد", "e", "f"]},
        {"players": [""] * 8, "real_dice": True},
    ],
    ids=["seeded", "six", "pad"],
)
def test_any_finished_game_comes_back_from_its_link(name, table):
    shared = Replay(played(name, **table), "阿嬤家", frozenset({0}))
    assert decode(encode(shared)) == shared


def test_house_rules_positions_and_greetings_come_back():
    position = Position(read_sheet(ruleset("chaser"), {"full_house": 12, "two_pairs": 16}), (4, 5, 5, 6, 6), 0)
    replies = [Reply(CHALLENGE, played(players=["Bo"], luck=1, seed="s"), greeting) for greeting in GREETINGS]
    for shared in (*(HouseRules(rules, "ours") for rules in EVERY_RULE_SET), Analysis(position), *replies):
        assert decode(encode(shared)) == shared


def test_the_longest_challenge_and_reply_stay_under_400_characters():
    game = played(ruleset("yahtzee", joker="free", groups="any"), ["🎲" * 60], moves=0, seed="x" * 32)
    while not game.over:
        game = roll(roll(roll(game), [4]), [4])
        game = score(game, list(game.offers)[-1])
    challenge = Challenge(game, "🏠" * 60, "thx", helped=True, sender=(sender := Sender("f" * 12, Look(7, "penguin"))))
    reply = Reply(challenge, game, "thx", sender=sender)
    assert len(SITE + encode(challenge)) < len(SITE + encode(reply)) < 400
    assert (decode(encode(reply)).sender, decode(encode(reply)).challenge.sender) == (sender, sender)


@pytest.mark.parametrize(
    "text",
    [
        *(
            CODE + tail
            for tail in (".", ")!", "。」", "…", "%29", "?utm_source=line&fbclid=Ab1", "&openExternalBrowser=1")
        ),
        f"Beat this: {SITE}{CODE} good luck",
        f"https://someone.example/five-dice/?utm_source=x#/l/{CODE}",
        quote(SITE + CODE, safe=""),
        quote(quote(SITE + CODE, safe=""), safe=""),
        "".join(f"%{ord(character):02X}" for character in CODE),
        f"{CODE[:30]}\r\n{CODE[30:40]}\u200b{CODE[40:]}",
    ],
)
def test_links_survive_chat_apps(text):
    assert decode(text) == CHALLENGE


def test_a_link_cut_anywhere_is_called_cut_off():
    for length in range(len(CODE)):
        with refused("link_cut_off"):
            decode(CODE[:length])


def test_a_link_changed_anywhere_is_refused():
    for at in range(4, len(CODE)):
        with refused("link_altered"):
            decode(CODE[:at] + ("A" if CODE[at] != "A" else "B") + CODE[at + 1 :])


def test_newer_and_oversized_links_are_named():
    with refused("link_newer"):
        decode("9" + CODE[1:])
    with refused("link_too_long"):
        decode(CODE + "A" * 10**6)


def test_a_forged_payload_is_a_legal_game_or_is_refused():
    chance, codes = random.Random(1), set()
    for _ in range(400):
        try:
            ask("read_link", text=seal(chance.getrandbits(chance.choice([8, 40, 400, 4000]))))
        except ValueError as refusal:
            codes.add(refusal.code)
    assert codes == {"link_altered"}


def test_links_of_format_1_open_whole():
    for case in json.loads((FIXTURES / "links-1.json").read_text(encoding="utf-8")):
        shared = decode(case["code"])
        assert (type(shared).__name__, encode(shared)) == (case["kind"], case["code"])
        assert list(shared.game.totals) == case["totals"] if "totals" in case else shared.rules_name == case["name"]


def test_links_of_format_5_open_whole():
    codes = json.loads((FIXTURES / "links-5.json").read_text(encoding="utf-8"))
    reply = decode(codes["reply"])
    assert [(str(each.sender), each.game.totals) for each in (reply.challenge, reply)] == [
        ("0123456789ab 1 tiger", (32,)),
        ("ba9876543210 7 penguin", (67,)),
    ]
    assert decode(codes["houseRules"]) == HouseRules(
        ruleset("bga", joker="none"), "Ours", "00ff00ff00ff", 1798700000000
    )


def test_a_challenge_leaves_out_the_computers_and_must_be_finished():
    game = played(players=["Mei", Player(computer="good")], seed="s")
    assert decode(ask("challenge_link", record=Record(game).to_json())).game == solo(game)
    assert solo(game).totals == game.totals[:1]
    with refused("not_finished"):
        ask("challenge_link", record=Record(played(seed="s", moves=5)).to_json())


def test_the_friend_never_sees_further_than_their_own_sheet():
    assert "total" not in json.dumps(ask("read_link", text=CODE))
    game = ask("new", rules={"id": "yacht"}, players=[{"name": "Bo"}], challenge=CODE)
    for done, turn in enumerate(CHALLENGE.game.turns):
        game = ask("roll", record=game["record"])
        assert game["view"]["dice"] == list(turn.rolls[0].faces)
        assert game["view"]["rival"]["filled"] == turn.before.filled
        assert len(game["view"]["players"][0]["filled"]) == done
        with refused("coach_off"):
            ask("coach", record=game["record"])
        game = ask("score", record=game["record"], box=next(iter(game["view"]["offers"])))
    assert game["view"]["rival"]["total"] == CHALLENGE.game.totals[0]
