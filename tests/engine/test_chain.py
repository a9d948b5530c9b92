"""The daily game as a chain: its link, a day's table, the week and the head-to-head."""

import json
from dataclasses import replace

import pytest

from fivedice import PRESETS, new_game, roll, score
from fivedice.game.luck import daily_seed
from fivedice.history import chain as chains
from fivedice.links import Chain, Challenge, Reply, decode, encode
from support.chains import chain_of, friend
from support.device import Device
from support.games import FIXTURES, ask

# The device's clock starts on this Thursday.
DAY, FRIDAY, SUNDAY = "2026-01-01", "2026-01-02", "2026-01-04"
SITE = "https://someone.example/five-dice/?openExternalBrowser=1#/l/"
AL, BO, CY = (friend(number, name, DAY) for number, name in enumerate(["Al", "Bo", "Cy"], 1))


class Phone(Device):
    def __init__(self, name=""):
        super().__init__()
        self.introduce(name, mayBeOwner=True)

    def play(self, name=None, day=DAY, **how) -> dict:
        name = self.directory.get(self.owner, {"name": ""})["name"] if name is None else name
        return self.finish(self.begin(name, daily=day), **how)

    def open(self, *codes: str):
        for code in codes:
            self.merge(self.ask("read_link", text=code)["results"])
        return self

    def seeing(self, op: str, **request):
        known = {"noted": self.values("dailies"), "replies": self.values("replies"), "people": self.directory}
        return self.ask(op, **{**known, "person": self.owner, "today": DAY, "rules": "chaser", **request})

    def table(self, **request) -> list:
        return [(row["name"], row["total"]) for row in self.seeing("daily", **request)["table"]]

    def share(self, **request) -> dict:
        records = [row["record"] for row in self.values("games")]
        made = self.seeing("chain", date=DAY, records=records, addressLength=len(SITE), **self.people, **request)
        self.merge(made["people"])
        return made


def ranked(*results) -> list:
    return sorted(((each.game.players[0].name, each.game.totals[0]) for each in results), key=lambda row: -row[1])


def test_a_link_of_format_6_opens_whole():
    fixture = json.loads((FIXTURES / "links-6.json").read_text(encoding="utf-8"))
    chain = decode(fixture["code"])
    assert (chain.day, chain.rules_id, encode(chain), fixture["code"][0]) == ("2026-12-25", "bga", fixture["code"], "6")
    assert fixture["results"] == [
        [each.game.players[0].name, each.game.totals[0], each.tag, str(each.sender or ""), each.renamed]
        for each in chain.results
    ]


@pytest.mark.parametrize("rules", PRESETS)
def test_twelve_long_names_and_the_longest_games_fit_a_message(rules):
    game = new_game(PRESETS[rules], ["龘" * 60], seed=daily_seed(DAY, rules))
    while not game.over:
        game = roll(roll(roll(game), [1, 2, 3, 4]), [1, 2, 3, 4])
        game = score(game, list(game.offers)[-1])
    longest = replace(AL, game=game, renamed=Device().clock)
    assert len(SITE + encode(Chain(DAY, rules, (longest,) * 12))) < 1200


@pytest.mark.parametrize(("letters", "kept"), [("龘", 16), ("W", 32), ("🎲", 8)])
def test_names_are_cut_in_the_list_as_far_as_the_message_needs(letters, kept):
    [result] = decode(chain_of(friend(1, letters * 60, DAY))).results
    assert result.game.players[0].name == letters * kept
    names = [letters * kept] * 11 + ["Bo"]
    # That is the room which the longest games leave after an address of 80 characters.
    roomy, tight = (chains._fitted(names, room) for room in (999, 139))
    assert (roomy[0], tight[0][-1], tight[-1], len(set(tight))) == (names[0], "…", "Bo", 12)
    assert len("".join(tight).encode("utf-16-be")) // 2 <= 139


def test_branches_repeats_and_any_order_give_one_table_which_the_next_link_carries():
    links = [chain_of(AL), chain_of(AL, BO), chain_of(CY, AL), chain_of(AL)]
    phone = Phone("Mei").open(*links)
    assert phone.table() == Phone().open(*links[::-1]).table() == ranked(AL, BO, CY)
    assert len(phone.values("replies")) == 3
    total = phone.play()["players"][0]["total"]
    made = phone.share()
    lines = [(line["name"], line["total"]) for line in made["lines"]]
    assert lines == Phone().open(made["code"]).table() == phone.open(made["code"]).table()
    assert sorted(lines) == sorted([*ranked(AL, BO, CY), ("Mei", total)])
    assert [line["place"] for line in made["lines"]] == [1, 2, 3, 4]
    assert phone.share() == made


def test_a_link_shows_no_dice_and_makes_no_second_try_even_once_its_day_is_over():
    phone = Phone().open(chain_of(AL))
    assert not {"dice", "faces", "filled"} & set(json.dumps(phone.seeing("daily")).split('"'))
    known = {"noted": [], "games": [], "replies": phone.values("replies"), "today": FRIDAY}
    assert ask("known_dice", challenge=encode(Challenge(BO.game)), **known)["warning"] is None
    assert phone.ask_history("boards", replies=phone.values("replies")) == []
    assert not phone.play()["again"]


def test_nameless_players_who_match_move_for_move_are_two_and_a_name_given_later_makes_no_third():
    one, other = Phone(), Phone()
    total = one.play()["players"][0]["total"]
    nameless = one.share()["code"]
    other.open(nameless).play()
    assert [row["role"] for row in one.open(other.share()["code"]).seeing("daily")["table"]].count("own") == 1
    assert one.table() == other.table() == [("", total)] * 2
    one.introduce("Mei", mayBeOwner=True)
    progress = {"noted": one.values("dailies"), "people": one.directory, "key": "seat:1", "to": one.owner}
    one.merge(one.ask("give_progress", **progress))
    assert sorted(other.open(one.share()["code"], nameless).table()) == [("", total), ("Mei", total)]


def test_a_friends_latest_name_stands_in_any_order_and_one_given_here_is_not_passed_on():
    sender = Phone("Bp")
    sender.play()
    old = sender.share()["code"]
    sender.rename(sender.owner, "Bo")
    phone = Phone("Mei")
    phone.clock = sender.clock
    phone.open(sender.share()["code"], old)
    assert phone.directory[sender.owner]["name"] == "Bo"
    phone.rename(sender.owner, "Slowcoach")
    assert [line["name"] for line in phone.share()["lines"]] == ["Bo"]


def test_namesakes_are_two_until_they_are_merged_and_then_the_lower_score_stands():
    twin = friend(2, "Al", DAY)
    phone = Phone().open(chain_of(AL, twin))
    on_screen = [phone.directory[row["key"]]["name"] for row in phone.seeing("daily")["table"]]
    assert [line["name"] for line in phone.share()["lines"]] == on_screen == ["Al (2)", "Al"]
    phone.merge_people(twin.sender.id, AL.sender.id)
    assert phone.table() == ranked(AL, twin)[1:]


def test_everyone_on_a_shared_tablet_is_carried_but_no_repeat_is():
    tablet = Phone("Mei")
    first = [("Mei", tablet.play()["players"][0]["total"])]
    assert tablet.table(person=tablet.person("Bo")) == first
    second = [("Bo", tablet.play("Bo", last_box_first=True)["players"][0]["total"])]
    tablet.play(last_box_first=True)
    assert sorted(Phone().open(tablet.share()["code"]).table()) == second + first


def test_a_deleted_game_keeps_its_row_and_is_carried_only_if_it_came_back():
    phone = Phone("Mei")
    game = phone.play()["id"]
    sent = phone.share()["code"]
    phone.delete("games", game)
    assert (len(phone.table()), phone.share()["code"]) == (1, None)
    assert phone.open(sent).share()["code"] == sent


def test_a_removed_result_stays_out_when_the_next_link_brings_it_again():
    phone = Phone().open(chain_of(AL))
    [[code]] = [row["removable"] for row in phone.seeing("daily")["table"]]
    phone.delete("replies", code)
    assert phone.open(chain_of(AL, BO)).table() == ranked(BO)


def test_too_many_for_a_link_leave_the_best_and_the_sender(monkeypatch):
    monkeypatch.setattr(chains, "MOST_RESULTS", 2)
    best, _, last = ranked(AL, BO, CY)
    [sender] = [each.sender.id for each in (AL, BO, CY) if ranked(each) == [last]]
    lines = Phone().open(chain_of(AL, BO, CY)).share(person=sender)["lines"]
    assert [(line["place"], line["name"]) for line in lines] == [(1, best[0]), (3, last[0])]


def test_a_link_belongs_to_its_own_day_and_rules():
    phone = Phone().open(chain_of(AL))
    days = [phone.seeing("daily", date=DAY, today=today) for today in ("2025-12-31", DAY, FRIDAY)]
    assert [(day["date"], day["state"]) for day in days] == [(DAY, "unplayed"), (DAY, "unplayed"), (DAY, "missed")]
    assert phone.table(today=FRIDAY) == phone.table(rules="yacht") == []


def test_an_export_brings_results_and_their_people_but_no_claimed_score():
    phone = Phone().open(chain_of(AL, BO))
    for row in phone.values("replies"):
        row["result"]["total"] = 999
    other = Phone()
    other.take(phone.export())
    assert (other.table(), other.directory[AL.sender.id]["name"]) == (ranked(AL, BO), "Al")
    other.values("replies")[0]["result"] = "damaged"
    assert len(other.table()) == 1


def test_a_challenge_and_a_reply_on_the_days_dice_join_its_table_once_but_no_second_try_does():
    challenge = Challenge(AL.game, sender=AL.sender)
    replies = [Reply(challenge, BO.game), Reply(challenge, CY.game, again=True)]
    phone = Phone().open(chain_of(AL))
    phone.stores["replies"] |= {each: {"code": each, "board": AL.game.board} for each in map(encode, replies)}
    assert phone.table() == Phone().open(phone.share()["code"]).table() == ranked(AL, BO)


def test_a_week_adds_up_one_rule_sets_days_and_each_friend_has_a_head_to_head():
    later = [friend(1, "Al", FRIDAY), friend(2, "Bo", SUNDAY), friend(3, "Cy", DAY, "yacht")]
    phone = Phone("Mei").open(chain_of(AL, BO), *map(chain_of, later))
    mine = phone.play()["players"][0]["total"]
    al, bo, al_on_friday = (each.game.totals[0] for each in (AL, BO, later[0]))
    found = phone.seeing("friends", rules=None)
    week, best = found["week"], max(mine, al, bo)
    assert {row["name"]: (row["total"], row["days"], row["wins"]) for row in week["rows"]} == {
        "Al": (al + al_on_friday, 2, al == best),
        "Bo": (bo, 1, bo == best),
        "Mei": (mine, 1, mine == best),
    }
    assert [day["players"] for day in week["days"]] == [0, 0, 0, 0, 3, 1, 0]
    assert [week[key] for key in ("options", "previous", "next")] == [["chaser", "yacht"], None, SUNDAY]
    assert [row["name"] for row in phone.seeing("friends", week="2026-01-06")["week"]["rows"]] == ["Bo"]
    records = {"Al": (mine > al, mine < al), "Bo": (mine > bo, mine < bo)}
    statistics = phone.ask_history("statistics", meetings={}, replies=phone.values("replies"))
    for rivals in (found["rivals"], statistics["details"]["versus"]):
        assert {each["name"]: (each["ahead"], each["behind"]) for each in rivals} == records
    assert Phone().seeing("friends") == {"week": None, "rivals": []}


def test_a_challenge_on_a_days_dice_that_also_came_in_a_chain_is_one_meeting():
    phone = Phone("Mei").open(chain_of(AL))
    own = replace(phone.record(phone.play()["id"]), challenge=encode(Challenge(AL.game, sender=AL.sender)))
    meetings = ask("leaderboard", records=[own.to_json()], people=phone.directory)["meetings"]
    for replies in ([], phone.values("replies")):
        [rival] = phone.seeing("friends", meetings=meetings, replies=replies)["rivals"]
        assert (rival["name"], rival["ahead"] + rival["level"] + rival["behind"]) == ("Al", 1)
