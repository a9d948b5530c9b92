"""Which games add up to an evening, who wins it, and when it ends."""

import json
from dataclasses import replace

import pytest

from fivedice import Record
from fivedice.formats.evening_marks import EveningMarks
from fivedice.game.evening import LONGEST_BREAK
from fivedice.game.players import Player
from fivedice.history.summary import summarise
from support.device import Device, exchange
from support.games import FIXTURES, ask, played, refused

ONE_BOX = {"id": "own", "sheet": {"boxes": [{"id": "chance", "needs": {}, "pays": "all"}]}}
MINUTE = 60_000


class Family(Device):
    """At the score pad, with a sheet of one box."""

    def play(self, game: str, **points: int) -> str:
        """`points` are by name, or by `p` and a player's number."""
        self.clock += 20 * MINUTE
        while not (view := self.view(game))["over"]:
            mover = view["players"][view["seat"]]
            name = mover["name"] or f"p{mover['number'] or mover['seat'] + 1}"
            self.move(game, "enter", box="chance", points=str(points[name]))
        return game

    def new(self, *names: str, **setup) -> str:
        return self.begin(*names, rules=ONE_BOX, realDice=True, **setup)

    def game(self, games=0, **points: int) -> str:
        return self.play(self.new(*points, games=games), **points)

    def rematch(self, game: str, **request) -> str:
        return self.move(game, "rematch", **request)["id"]

    def mark(self, game: str, mark: str) -> None:
        self.merge([self.ask("mark_evening", record=self.stores["games"][game]["record"], mark=mark)])

    @property
    def evenings(self) -> list[dict]:
        games = self.values("finished") + self.values("unfinished")
        return self.ask("evenings", games=games, people=self.directory)

    @property
    def groups(self) -> list[list[str]]:
        return [evening["games"] for evening in self.evenings]

    @property
    def table(self) -> list[tuple]:
        rows = self.evenings[-1]["standings"]
        return [(row["place"], row["name"] or row["number"], row["wins"], row["points"]) for row in rows]


@pytest.fixture
def family():
    return Family()


def test_wins_rank_before_points_through_a_rematch_and_a_new_game_in_another_order(family):
    first = family.game(Mei=10, Bo=9, Al=8)
    assert family.table == [(1, "Mei", 1, 10), (2, "Bo", 0, 9), (3, "Al", 0, 8)]
    second, third = family.play(family.rematch(first), Mei=10, Bo=9, Al=8), family.game(Al=29, Mei=6, Bo=28)
    assert family.groups == [[first, second, third]]
    assert family.table == [(1, "Mei", 2, 26), (2, "Al", 1, 45), (3, "Bo", 0, 46)]
    assert [family.record(game).to_data()["version"] for game in family.groups[0]] == [5, 5, 5]


def test_unnamed_players_keep_their_points_as_the_seats_move_and_when_they_are_named(family):
    first = family.play(family.new("", ""), p1=20, p2=10)
    second = family.play(family.rematch(first), p1=21, p2=11)
    assert family.table == [(1, 1, 2, 41), (2, 2, 0, 21)]
    third = family.new("", "")
    for seat, name in enumerate(("Mei", "Bo")):
        family.move(third, "rename_seat", seat=seat, player=family.introduce(name)["players"][0])
    fourth = family.play(family.rematch(family.play(third, Mei=6, Bo=7)), Mei=6, Bo=7)
    assert family.groups == [[first, second, third, fourth]]
    assert family.table == [(1, "Mei", 2, 53), (2, "Bo", 2, 35)]
    assert [line["key"] for line in family.evenings[0]["says"]] == ["evening.leads", "evening.onPoints"]


def test_a_name_given_afterwards_joins_the_games_and_a_seat_that_changes_hands_takes_no_points_along(family):
    def rename(game: str, seat: int, name: str) -> None:
        family.move(game, "rename_seat", seat=seat, player=family.introduce(name)["players"][0])

    first = family.play(family.new("Mei", ""), Mei=20, p2=10)
    second = family.play(family.rematch(first), Mei=20, p2=11)
    rename(first, 1, "Bo")
    assert (family.groups, [row[2:] for row in family.table]) == ([[first, second]], [(2, 40), (0, 21)])
    records = [family.stores["games"][game]["record"] for game in (first, second)]
    assert len(ask("awards", records=records, keys=family.evenings[0]["keys"])["awards"]) == 2
    third = family.rematch(second)
    rename(third, 0, "Ann")
    family.play(third, Ann=5, p2=6)
    assert [row[1:] for row in family.table] == [("Mei", 2, 40), (2, 1, 27), ("Ann", 0, 5)]


def test_nobody_is_crowned_while_a_planned_game_is_in_progress(family):
    third = family.rematch(family.play(family.rematch(family.game(games=3, Mei=10, Bo=9)), Mei=10, Bo=9))
    family.move(third, "enter", box="chance", points="9")
    family.clock += 3 * LONGEST_BREAK
    assert [(each["hasChampion"], each["mayEnd"]) for each in family.evenings] == [(False, True)]


def test_a_tie_is_a_win_for_each_and_the_evening_can_be_shared(family):
    family.game(games=2, Mei=10, Bo=10, Al=6)
    family.game(games=2, Mei=12, Bo=12, Al=6)
    assert family.table == [(1, "Mei", 2, 22), (1, "Bo", 2, 22), (3, "Al", 0, 12)]
    assert family.evenings[0]["says"] == [{"key": "evening.champion", "names": [0, 1], "values": {"count": 2}}]


def test_other_people_have_their_own_evening_and_other_rules_do_not(family):
    first, others = family.game(Mei=10, Bo=9), family.game(Mei=10, Bo=9, Al=8)
    rules = {**ONE_BOX, "sheet": {**ONE_BOX["sheet"], "rolls": 2}}
    second = family.play(family.rematch(first, rules=rules), Mei=10, Bo=9)
    family.game(Mei=20)
    assert family.groups == [[first, second], [others]]


def test_midnight_ends_nothing_and_a_long_break_does(family):
    family.clock += 86_400_000 - family.clock % 86_400_000 - 30 * MINUTE
    games = [family.game(Mei=10, Bo=9), family.game(Mei=10, Bo=9)]
    assert [(each["hasChampion"], each["mayEnd"]) for each in family.evenings] == [(False, True)]
    waiting = family.rematch(games[-1])
    family.clock += LONGEST_BREAK + MINUTE
    assert [(each["hasChampion"], each["mayEnd"], each["mayResume"]) for each in family.evenings] == [
        (True, False, False)
    ]
    family.play(waiting, Mei=10, Bo=9)
    assert family.groups == [games, [waiting]]
    family.clock += LONGEST_BREAK + MINUTE
    assert family.groups == [games], "one game is no evening"


def test_a_planned_evening_ends_by_itself_and_waits_for_a_game_that_was_begun(family):
    games = [family.game(games=3, Mei=10, Bo=9), family.game(Mei=10, Bo=9)]
    assert [(each["played"], each["planned"], each["hasChampion"]) for each in family.evenings] == [(2, 3, False)]
    games.append(family.rematch(games[0]))
    family.clock += 3 * LONGEST_BREAK
    following = family.play(family.rematch(family.play(games[-1], Mei=10, Bo=9)), Mei=6, Bo=9)
    assert [(each["games"], each["planned"], each["hasChampion"]) for each in family.evenings] == [
        (games, 3, True),
        ([following], 3, False),
    ]
    assert [family.game(games=5, Mei=6, Bo=9)] == family.groups[-1]
    with refused("evening_length"):
        family.new("Mei", "Bo", games=1)


def test_an_ending_can_be_taken_back_and_every_copy_agrees(family):
    games, other = [family.game(Mei=10, Bo=9), family.game(Mei=10, Bo=9)], Family()
    old = family.export()
    for mark, is_ended in (("ends", True), ("ends", True), ("resumes", False), ("ends", True)):
        family.mark(games[-1], mark)
        other.clock = family.clock
        exchange(family, other)
        family.take(old)
        assert family.evenings == other.evenings
        assert [(each["hasChampion"], each["mayResume"]) for each in other.evenings] == [(is_ended, is_ended)]
    following = family.play(family.rematch(games[-1]), Mei=10, Bo=9)
    assert (family.groups, family.evenings[0]["mayResume"]) == ([games, [following]], False)


def test_a_deleted_game_leaves_its_evening_and_draws_no_other_into_it(family):
    games = [family.game(games=3, Mei=10, Bo=9) for _ in range(5)]
    family.mark(family.evenings[0]["followedBy"], "begins")
    family.delete("games", games[2])
    assert (family.groups, family.evenings[0]["hasChampion"]) == ([games[:2], games[3:]], True)
    family.restore("games", games[2])
    assert family.groups == [games[:3], games[3:]]


def test_a_correction_and_an_undo_after_the_end_change_the_standings(family):
    first, second = family.game(games=2, Mei=10, Bo=9), family.game(games=2, Mei=10, Bo=9)
    family.move(first, "enter", box="chance", points="29", turn=1)
    assert family.table == [(1, "Bo", 1, 38), (2, "Mei", 1, 20)]
    family.move(second, "undo")
    assert [(each["games"], each["hasChampion"]) for each in family.evenings] == [([first], False)]
    family.play(second, Bo=11)
    assert (family.table[0], family.evenings[0]["hasChampion"]) == ((1, "Bo", 2, 40), True)


def test_whoever_leaves_keeps_their_points_and_a_latecomer_joins_in(family):
    second = family.rematch(family.game(Mei=10, Bo=9, Al=20))
    family.move(second, "leave", seat=1, computer=None)
    third = family.rematch(family.play(second, Mei=10, Bo=9))
    family.move(third, "join", player=family.introduce("Di")["players"][0])
    family.play(family.rematch(family.play(third, Mei=10, Bo=9, Di=6)), Mei=10, Bo=9, Di=6)
    assert family.table == [(1, "Mei", 3, 40), (2, "Al", 1, 20), (3, "Bo", 0, 36), (4, "Di", 0, 12)]


def evenings_of(*tables):
    games = [played("chaser", players, luck) for luck, players in enumerate(tables)]
    summaries = [summarise(Record(game, f"g{number}", number, number)) for number, game in enumerate(games)]
    return games, ask("evenings", games=summaries)


def test_like_computers_keep_their_own_points_as_the_seats_move():
    good = Player(computer="good")
    games, [evening] = evenings_of(["Mei", good, good], [good, good, "Mei"], [good, "Mei", good])
    expected = [sum(game.totals[(seat - turn) % 3] for turn, game in enumerate(games)) for seat in range(3)]
    assert sorted(row["points"] for row in evening["standings"]) == sorted(expected)


def test_a_computer_may_join_a_family_but_another_rival_is_another_evening_for_someone_alone():
    good, casual = Player(computer="good"), Player(computer="casual")
    assert [each["played"] for each in evenings_of(["Mei", "Bo"], ["Mei", "Bo", good])[1]] == [2]
    assert [each["played"] for each in evenings_of(["Mei", good], ["Mei", casual], [good, "Mei"])[1]] == [2, 1]


def test_live_games_add_up_by_their_table_however_far_apart():
    game = played("chaser", ["Mei", "Bo"], elsewhere=[1])
    marks = {"a": EveningMarks(), "other": EveningMarks(), "b": EveningMarks(first="a")}
    records = [Record(game, name, *[day * 86_400_000] * 2, evening=marks[name]) for day, name in enumerate(marks)]
    [evening] = ask("evenings", games=list(map(summarise, records)), now=records[-1].updated)
    assert (evening["games"], evening["mayEnd"]) == (["a", "b"], False)
    for terms, has_lapsed in (({}, True), ({"slow": True}, False), ({"games": 5}, False)):
        games = [records[0], replace(records[2], evening=EveningMarks(first="a", **terms))]
        assert ask("evenings", games=list(map(summarise, games)), now=9 * 86_400_000)[0]["hasChampion"] == has_lapsed


def test_a_stored_evening_still_opens():
    stored = json.loads((FIXTURES / "evening-6.json").read_text(encoding="utf-8"))
    records = [Record.from_json(json.dumps(each)) for each in stored["games"]]
    assert [record.to_data() for record in records] == stored["games"]
    [evening] = ask("evenings", games=list(map(summarise, records)))
    assert [[row["name"], row["wins"], row["points"]] for row in evening["standings"]] == stored["standings"]
    assert (evening["planned"], evening["hasChampion"]) == (3, True)
    with refused("bad_field"):
        replace(records[0], evening=EveningMarks(stops=-1)).to_json()
