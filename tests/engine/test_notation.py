"""Games as text: what people type, what chats do to it, and that any game comes back as it was."""

import random
import re
from dataclasses import replace

import pytest

from fivedice import Player, Record, Refused, apply, new_game, ruleset
from fivedice.formats.notation import MAX_LENGTH, BadLine, read_game, write_game
from fivedice.game.events import Joined, Left, Returned, Skipped
from fivedice.game.handicaps import Handicap
from fivedice.game.moves import turn_to
from fivedice.game.setup import with_handicaps
from fivedice.history.copies import merge
from fivedice.rules.starters import STARTERS
from support.games import EVERY_RULE_SET, FIXTURES, ask, ask_history, played, random_move, refused
from support.sheets import OWN_SHEETS

BGA = ruleset("bga")
DUEL = (FIXTURES / "typed-duel.txt").read_text(encoding="utf-8")
NO_NAMES = {"boxNames": {}, "rulesNames": {}}
AWKWARD = [
    *(
        "Mei",
        "阿明",
        "王五",
        "6",
        "12345",
        "fh 25",
        "P2",
        "Player 1",
        "12:03 Mei",
        "a_b_c",
        "*star*",
        ":smile:",
        "mei.tw",
    ),
    *(
        "100%25",
        "A, B",
        "Rules: chaser",
        "👩‍👧 «x»",
        "Bo leaves",
        "Ｍ３",
        "“Q”",
        "x — 12:03",
        "Spieler 2",
        "a (bearbeitet)",
        "12333 3",
        "@all",
        "a (edited)",
    ),
]


def read(text, rules=BGA, **names):
    return read_game(text, rules, "", lambda _game, common: common[:4], **{"boxes": {}, "rule_sets": {}} | names)


def moves(game):
    """All but where on the table each die lay."""
    return [
        (
            (turn.seat, turn.after, sorted(turn.dice or ()), game.stand_in(index)),
            [(sorted(roll.faces), sorted(roll.faces[die] for die in roll.held)) for roll in turn.rolls],
        )
        for index, turn in enumerate(game.turns)
    ]


def eventful(seed):
    chance = random.Random(seed)
    rules = chance.choice(chance.choice([EVERY_RULE_SET, [*STARTERS.values()], *[[*OWN_SHEETS.values()]] * 3]))
    on_pad, names = chance.random() < 0.6, chance.sample([*AWKWARD, ""], 8)
    players = [Player(name) for name in names[: chance.randint(1, 3)]]
    players += [] if on_pad else [Player("", "good")] * chance.randint(0, 2)
    game = new_game(rules, players, real_dice=on_pad)
    game = with_handicaps(game, [Handicap(chance.choice([0, 0, 20]), chance.random() < 0.2) for _ in players])
    for _ in range(chance.choice([7, 9999, 9999])):
        if game.over:
            break
        seat, seats = chance.randrange(len(game.players)), len(game.players)
        change = chance.choice([Left(seat), Left(seat, "casual"), Returned(seat), Skipped(seat), Joined(seats), None])
        try:
            if chance.random() < 0.1:
                game = (
                    apply(replace(game, expected=(Player(names[seats % 8]),)), change)
                    if change
                    else turn_to(game, seat)
                )
        except Refused:
            continue
        game = game if game.over else random_move(game, chance)
    return game


@pytest.mark.parametrize("seed", range(40))
def test_any_game_comes_back_as_it_was(seed):
    game = eventful(seed)
    name = "阿嬤家 *rules*" if seed % 3 == 0 else ""
    text = write_game(game, name, {0} if seed % 2 else ())
    assert not re.search(r"[*_~|`<>@#\\]|:\S|\w\.\w", text)
    back = read(text, ruleset("yacht"))
    assert (back.game.rules, back.heading.rules_name, back.heading.helped) == (
        game.rules,
        name,
        {0} if seed % 2 else set(),
    )
    assert moves(back.game) == moves(game)
    assert [(each.name, each.computer) for each in back.game.players] == [(e.name, e.computer) for e in game.players]
    assert (back.game.totals, back.game.left, back.game.handicaps) == (game.totals, game.left, game.handicaps)
    assert (back.game.over, back.guessed, back.passed_over) == (game.over, {}, [])
    assert sorted(back.game.dice or ()) == sorted(game.dice or ())


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_comes_back(name):
    game = played(players=[name, "Z"], moves=6)
    assert read(write_game(game)).game.players == game.players


@pytest.mark.parametrize(
    "line",
    [
        "13466 66 126 666 61 4k",
        "13466 66-126 666-61 4K.",
        "１３４６６　６６　１２６　６６６　６１　四條",
        "一三四六六，六六 一二六，六六六 六一，鐵支",
        "⚀⚂⚃⚅⚅ ⚅⚅+⚀⚁⚅ ⚅⚅⚅+⚅⚀ Four of a kind",
        "1,3,4,6,6 / 6,6 1,2,6 / 6,6,6 6,1 / 4 of a kind = 24",
        "1、3、4、6、6 → 6、6＋1、2、6 → 6、6、6＋6、1 四條24分",
        "1 3 4 6 6, 6 6 + 1 2 6, 6 6 6 + 6 1, four_of_a_kind (24 pts)",
        "13466 126(66) [6][6][6]61 4oak",
        "13466 keep 66 roll 12666 keep 666 roll 66661 score quads",
        "13466留66擲126留666擲61填4條",
        "1\ufe0f\u20e33466 6\u200b6 1\u200d26 666\u00a061 4x",
        "Mei: 13466 66 126 666 61 4k",
        "mei1234 13466 66\u2013126 666\u201461 4k",
        "王五 13466 66 126 666 61 4k",
        "小美13466 66 126 666 61 4k",
        "Player 1: 13466 66 126 666 61 4k",
        "1 3 4 6 6, keep 66, 1 2 6, keep 666, 6 1 -> four of a kind",
        "R1 Mei 13466 66 126 666 61 4k",
        "Round 1: 13466 66 126 666 61 Viererpasch",
        "Runde 1: Spieler 1: Wurf 13466, behalte 66, würfle 126, hält 666, 61 4er-Pasch 24 Pkt.",
        "1ラウンド目 13466 キープ66 振り直し126 キープ666 振り直し61 フォーカード 24点",
        "第1轮 13466留66重掷126留666掷61填炸弹",
    ],
)
def test_one_turn_as_people_type_it(line):
    reading = read(line, boxes={"four_of_a_kind": ["Viererpasch"]})
    assert write_game(reading.game).splitlines()[-1] == "13466 66 126 666 61 4k"
    assert (reading.guessed, len(reading.game.players)) == ({}, 1)


@pytest.mark.parametrize(
    "box", ["6", "六", "⚅", "6s", "6’s", "SIXES", "六點", "6 18", "6: 18", "sixes 18", "box6", "６", "6er", "6の目"]
)
def test_an_upper_box(box):
    assert read(f"13466 66 126 {box}").game.sheets[0].filled == {"sixes": 18}


@pytest.mark.parametrize(
    "line",
    [
        "13466 reroll all 12346 scratch yatzy",
        "13466 keep none 12346 y",
        "13466都不留12346放棄快艇",
        "13466 alle neu 12346 streiche Kniffel",
        "13466 キープなし 12346 y",
    ],
)
def test_words_for_holding_nothing_and_for_a_zero(line):
    assert write_game(read(line).game).splitlines()[-1] == "13466 0 12346 y"


def each_line(pattern):
    return lambda text: "\n".join(pattern.format(line, n) for n, line in enumerate(text.splitlines(), 1))


CHATS = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "  \r\n\r\n"),
    "nbsp": lambda text: text.replace(" ", "\u00a0"),
    "quoted": each_line("> > {}"),
    "numbered": each_line("{1}. {0}"),
    "bullets": each_line("- {}"),
    "line": lambda text: "2027.01.01 Friday\n" + each_line("12:03 Mei Chen {}")(text),
    "line export": lambda text: f'2027/01/01（五）\n下午12:03\t小美\t"{text.strip()}"',
    "one message": lambda text: f"12:03 Mei {text}",
    "whatsapp": each_line("[1/1/27, 12:03:09 PM] Mei: {}"),
    "german whatsapp": each_line("01.01.27, 14:03 - Mei: {} (bearbeitet)"),
    "japanese line": lambda text: f'2027/01/01(金)\n午後0:03\tゆい\t"{text.strip()}"',
    "discord": lambda text: f"Mei — Today at 12:03 PM\n```\n{text}```",
    "totals": lambda text: f"{text}\nTotal: 210 - 180\nMei 210 Bob 180",
    "talk": lambda text: f"Look at this one!\n{text}\ngg 再來一局",
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_chat_changes_nothing(chat):
    typed = read(DUEL).game
    assert (typed.over, [player.name for player in typed.players]) == (True, ["Mei", "Bob"])
    for text in (DUEL, write_game(typed)):
        assert read(CHATS[chat](text)).game == typed


def test_players_are_named_in_a_heading_or_by_their_messages_or_counted():
    bare = [line.removeprefix("Mei ").removeprefix("Bob ") for line in DUEL.splitlines()]
    sent = [f"12:{n:02} {('Mei', 'Bob')[n % 2]} {line}" for n, line in enumerate(bare)]
    blocks = [f"Mei {line}" for line in bare[::2]] + [f"bob {line}" for line in bare[1::2]]
    headed = (
        ["Players: Mei, Bob", *bare],
        ["玩家：Mei、Bob", *bare],
        ["Mei vs Bob", *bare],
        ["Spieler: Mei und Bob", *bare],
        ["プレイヤー：Mei、Bob", *bare],
    )
    for lines in (*headed, sent, blocks, bare):
        game = read("\n".join(lines)).game
        assert game.totals == read(DUEL).game.totals
        assert [player.name.title() for player in game.players] == (["", ""] if lines is bare else ["Mei", "Bob"])


@pytest.mark.parametrize(
    "heading", ["Rules: chaser", "規則：追擊者", "CHASER", "Regeln: chaser", "规则：chaser", "ルール：chaser"]
)
def test_a_heading_names_the_rules(heading):
    assert read(f"{heading}\n12345 st", rule_sets={"chaser": ["追擊者"]}).game.totals == (40,)


@pytest.mark.parametrize(
    ("picked", "word", "meant"), [("yatzy", "Yatzy", 15), ("yacht", "Yatzy", 30), ("bga", "yatzy", 15)]
)
def test_yatzy_is_the_nordic_game_as_an_id_or_where_that_is_picked(picked, word, meant):
    assert read(f"Rules: {word}\n12345 ss", ruleset(picked), rule_sets={"bga": ["Yatzy"]}).game.totals == (meant,)


def test_someone_who_never_rerolls_is_not_blamed_for_standing():
    reading = read("A 12345 ss\nB 12345 ss\n13466 66 126 6\n66612 6")
    assert [len(turn.rolls) for turn in reading.game.turns] == [1, 0, 2, 0]
    assert reading.final_only == {1}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("1346 66 126 6", "dice_count"),
        ("13466 66 12 fh", "dice_count"),
        ("13476 c", "bad_face"),
        ("13466 66 1w6 6", "bad_character"),
        ("13466 55 126 6", "hold_not_rolled"),
        ("13466 66 126 fj", "unknown_box"),
        ("13466 66 126 2p", "unknown_box"),
        ("13466 66 126", "no_box"),
        ("13466 66 12345 6", "hold_not_rolled"),
        ("13466 0 12345 0 12345 0 12345 c", "too_many_rolls"),
        ("13466 66 126 6 24", "other_points"),
        ("11466 11 126 1", "box_filled"),
        ("fh 24", "impossible_points"),
        ("fh", "no_dice"),
        ("Bbo 13466 c", "not_a_player"),
        ("oops", "not_a_turn"),
        ("1 " * 200, "text_too_long"),
    ],
)
def test_a_fault_names_its_line(line, code):
    with pytest.raises(BadLine) as caught:
        read(f"Players: Mei\n\n11234 11 126 1\r\n{line}\n23456 ls")
    assert (caught.value.line.number, caught.value.code) == (4, code)


def test_a_second_game_or_a_huge_text_is_refused():
    with refused("turn_too_many", "line 27"):
        read(DUEL + DUEL)
    with refused("text_too_long"):
        read("1" * (MAX_LENGTH + 1))
    with refused("too_many_lines"):
        read("a\n" * 501)


def test_points_for_rigole_are_no_heading_of_a_round():
    assert read("Round 1\nr 50", ruleset("bga-rigole")).game.totals == (50,)


def test_an_unfinished_game_says_what_is_missing_and_leads_to_the_analyser():
    text = "Mei 13466 66 126 6\nBob fh 25\n12345 2345 2"
    view = ask("read_game_text", **NO_NAMES, text=text, rules={"id": "bga"}, me={"name": "bob"})
    assert ([len(seat["missing"]) for seat in view["seats"]], view["mine"], view["replay"]) == ([12, 12], 1, None)
    sheets = {"box.sixes": "18", "rivals": "1", "rival1.box.full_house": "25"}
    assert view["position"] == sheets | {"dice": "22345", "rerolls": "1"}


def count(text, seat, me, *stored):
    return ask("count_game_text", **NO_NAMES, text=text, rules={"id": "bga"}, me=me, seat=seat, similar=stored)


def keys(counted):
    return [
        (each["key"], each["elsewhere"]) for each in ask("open", record=counted["thing"]["text"])["summary"]["players"]
    ]


AMY, BEN = ({"name": name, "person": digit * 12} for name, digit in (("Amy", "a"), ("Ben", "b")))


def test_a_counted_game_is_one_persons_and_is_stored_once():
    first = count(DUEL, 1, AMY)
    assert keys(first) == [("away:mei", True), ("a" * 12, False)]
    stored, own_turns = first["thing"]["text"], "\n".join(DUEL.splitlines()[1::2])
    assert count(CHATS["line"](DUEL), 1, AMY)["id"] == first["id"]
    for text, seat, me in ((DUEL, 1, AMY), (DUEL, 0, AMY), (DUEL, 1, BEN), (own_turns, 0, AMY)):
        assert count(text, seat, me, stored) == {"id": first["id"], "thing": None, "replaces": []}
    second = count(DUEL, 0, BEN, stored)
    assert (second["id"], keys(second)) == (first["id"], [("b" * 12, False), ("a" * 12, False)])
    both = merge(*map(Record.from_json, (stored, second["thing"]["text"]))).game
    assert ([player.name for player in both.players], both.elsewhere) == (["Ben", "Amy"], set())


def test_a_rival_of_whom_less_was_typed_can_count_their_own_rolls_later():
    first = count(DUEL.replace("35652 2356 2 356 33 c", "? 35633 c"), 1, AMY)
    assert keys(first) == [("away:mei", True), ("a" * 12, False)]
    second = count(DUEL, 0, BEN, first["thing"]["text"])
    assert keys(second) == [("b" * 12, False), ("away:bob", True)]
    assert count(DUEL, 0, BEN, first["thing"]["text"], second["thing"]["text"])["thing"] is None


def test_an_owner_with_no_name_is_themself_in_any_seat():
    nameless = DUEL.replace("Mei ", "").replace("Bob ", "")
    assert keys(count(nameless, 1, {"name": ""})) == [("seat:2", True), ("seat:1", False)]


def test_a_copy_of_a_game_that_is_here_is_not_stored_and_stays_helped():
    record = Record(played(players=["Mei", "Bob"]), "ours", helped=frozenset({1})).to_json()
    text = ask("write_game_text", record=record)
    assert count(text, 0, AMY, record) == {"id": "ours", "thing": None, "replaces": []}
    view = ask("read_game_text", **NO_NAMES, text=text, rules={"id": "yacht"}, me=AMY)
    assert [seat["unranked"] for seat in view["seats"]] == [None, "helped"]
    assert Record.from_json(ask("read_link", text=view["replay"])["game"]["record"]).helped == {1}
    with refused("bad_field"):
        count(text, 1, AMY)


def test_a_duel_that_an_unnamed_owner_counted_is_among_the_games_that_go_with_their_name():
    summary = ask("open", record=count(DUEL, 1, {"name": ""})["thing"]["text"])["summary"]
    assert ask_history("games_of", [summary], key="seat:1", soloOnly=True) == [0]


@pytest.mark.parametrize("mended", ["35652 2356 2 356 34 c", "35652 356 22 356 33 c"], ids=["a die", "a hold"])
def test_a_corrected_game_replaces_the_one_that_was_counted(mended):
    first = count(DUEL, 0, AMY)
    text = DUEL.replace("35652 2356 2 356 33 c", mended)
    second = count(text, 0, AMY, first["thing"]["text"])
    assert (second["replaces"], second["id"] != first["id"]) == ([first["id"]], True)
    assert count(text, 0, BEN, first["thing"]["text"])["replaces"] == []
    other = write_game(played(players=["Mei"], seed="s"))
    assert count(other, 0, AMY, first["thing"]["text"])["replaces"] == []


def test_after_a_missing_line_a_fault_says_whose_turn_it_took_a_line_for():
    lines = DUEL.splitlines()
    fault = ask("read_game_text", **NO_NAMES, text="\n".join(lines[:6] + lines[7:]), rules={"id": "bga"}, me=AMY)[
        "fault"
    ]
    assert (fault["takenFor"]["name"], fault["mayLackPlayers"]) == ("Mei", False)
