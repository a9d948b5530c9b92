"""How rules are explained, compared, printed and laid out."""

import pytest

from fivedice import PRESETS, api, rules_from, ruleset
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from support.games import ask
from support.wording import spelled


def page_of(rules):
    return ask("rules_page", rules=rules_data(rules))


def sheet(kinds, **terms):
    """A digit is an upper box, and a dash a lower one."""
    needs = [{"face": int(kind)} if kind.isdigit() else {} for kind in kinds]
    return rules_from({"boxes": [{"id": f"b{n}", "needs": need, "pays": 9} for n, need in enumerate(needs)], **terms})


@pytest.mark.parametrize(
    ("rules", "columns", "rows", "shape"),
    [
        (PRESETS["yahtzee"], [[*range(6), "bonus"], [*range(6, 13), "extra"]], 8, "upper-lower"),
        (PRESETS["chaser"], [[*range(6)], [*range(6, 12)]], 6, "lower-upper"),
        (sheet("12" + "-" * 11), [[*range(7)], [*range(7, 13)]], 7, "lower-lower"),
        (sheet("1-2-", upper_bonus={"at": 9, "points": 5}), [[0, 1, 2, "bonus", 3]], 5, "lower"),
        (sheet("123456"), [[0, 1, 2], [3, 4, 5]], 3, "upper-upper"),
    ],
)
def test_a_sheets_columns(rules, columns, rows, shape):
    assert page_of(rules)["rules"]["layout"] == {"columns": columns, "rows": rows, "shape": shape}


@pytest.mark.parametrize(
    ("rules", "footnote"),
    [
        (PRESETS["chaser"], "print.turn(3)"),
        (STARTERS["forced-yatzy"], "print.turn(3) rules.fromTheTop"),
        (PRESETS["bga"], "print.turn(3) rules.joker switch.joker.free switch.joker_kinds.matching"),
        (PRESETS["yahtzee"], "print.turn(3) rules.joker switch.joker.forced"),
    ],
)
def test_a_printed_sheets_footnote(rules, footnote):
    assert spelled(page_of(rules)["footnote"]) == footnote


def test_a_preset_has_fine_points_for_the_switches_that_matter():
    page = page_of(ruleset("bga", joker="none", extra_bonus=100))
    rows = {spelled(row["label"]).removeprefix("switch."): row for row in page["finePoints"]["rows"]}
    assert list(rows) == ["kinds", "straights", "joker", "extra_bonus", "groups"]
    assert [switch for switch, row in rows.items() if "tag" in row] == ["joker", "extra_bonus"]
    assert [spelled(example["result"]) for example in rows["extra_bonus"]["examples"]] == ["20 + 100"]
    assert [spelled(row["label"]) for row in page["rows"]] == [*PRESETS["bga"].index, "box.bonus"]


def test_a_whole_sheet_has_every_term_instead():
    page = page_of(STARTERS["extra-fifty"])
    *_, joker, extra = page["rows"]
    assert (page["finePoints"], spelled(page["about"])) == (None, "rules.extra-fifty.about")
    assert spelled(joker["text"]).startswith("rules.jokerWhen rules.jokerEarns(rules.jokerIn(small_straight, ")
    assert (spelled(extra["text"]), len(extra["examples"])) == ("reminder.extra.any(50)", 2)
    assert page_of(sheet("1-"))["about"] is None


def test_the_built_in_sets_are_compared_box_by_box():
    rows = {spelled(row["label"]): row["cells"] for row in api.catalog()["presetsCompared"]}
    assert [cell["text"] for cell in rows["box.bonus"][:6]] == [35, 35, "–", 35, 50, 35]
    assert [cell["text"] for cell in rows["rules.firstRoll"][-5:]] == ["–", 5, "–", "–", "–"]
    notes = [spelled(cell.get("note", "")) for cell in rows["small_straight"][:6]]
    assert notes == ["1–5", "1–5", "", "need.run.4", "1–5", "need.run.4"]
