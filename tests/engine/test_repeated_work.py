"""Work that a long history must not do again for each game, and shortcuts that must agree with the long way."""

import csv
import io
import json
import random
from dataclasses import replace

import pytest

from fivedice import Record, Rolled, apply, new_game, ruleset
from fivedice.formats import spreadsheet
from fivedice.game.events import read_event
from fivedice.history.summary import summarise
from fivedice.names import DROPPED, clean_name
from fivedice.rules import spec
from fivedice.rules.dice import FIVE_ALIKE_ROLLS, ROLLS
from fivedice.rules.spec import read_spec, rules_data
from support.family import CHINESE, ENGLISH, sixteen_boxes, with_five_alike
from support.games import EVERY_RULE_SET, ask_csv, played, refused


def calls_of(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


def test_the_csv_works_out_each_sheet_once_and_keeps_apart_those_that_only_score_alike(monkeypatch):
    sheets = sixteen_boxes(CHINESE), sixteen_boxes(ENGLISH)
    assert sheets[0].fingerprint == sheets[1].fingerprint
    summaries = [summarise(Record(played(sheets[luck % 2], luck=luck), updated=luck)) for luck in range(8)]
    read, named = calls_of(monkeypatch, spreadsheet, "read_spec"), calls_of(monkeypatch, spreadsheet, "_box_column")
    text = ask_csv(summaries)
    assert (len(read), len(named)) == (2, 2 * 16)
    filled = [
        (bool(row[f"box: {CHINESE[0]}"]), bool(row[f"box: {ENGLISH[0]}"])) for row in csv.DictReader(io.StringIO(text))
    ]
    assert filled == [(True, False), (False, True)] * 4


def test_records_under_one_own_sheet_read_it_once(monkeypatch):
    texts = [Record(played(with_five_alike(377), luck=luck)).to_json() for luck in range(3)]
    read = calls_of(monkeypatch, spec, "rules_from")
    assert [Record.from_json(text).to_json() for text in texts] == texts
    assert len(read) == 1


def test_only_so_many_own_sheets_are_remembered(monkeypatch):
    specs = [rules_data(with_five_alike(points)) for points in range(101, 201)]
    for each in specs:
        read_spec(each)
    read = calls_of(monkeypatch, spec, "rules_from")
    assert [rules_data(read_spec(each)[0]) for each in (specs[-1], specs[0])] == [specs[-1], specs[0]]
    assert read == [(specs[0]["sheet"],)]


def test_a_remembered_sheet_does_not_vouch_for_a_damaged_one_that_equals_it():
    sound = rules_data(with_five_alike(60))
    damaged = json.loads(json.dumps(sound).replace('"face": 1', '"face": true'))
    read_spec(sound)
    assert damaged == sound
    with refused("bad_sheet", "ones.needs.face"):
        read_spec(damaged)


@pytest.mark.parametrize("options", [{}, {"real_dice": True}])
def test_what_a_move_carries_over_is_what_would_be_worked_out_afresh(options):
    finished = played("bga", ["A", "B", "C"], **options)
    game = finished.restarted()
    for event in finished.events:
        game = apply(game, event)
        afresh = replace(game)
        assert (game, game.due, game.to_finish, game.source) == (afresh, afresh.due, afresh.to_finish, afresh.source)


def test_writing_one_box_agrees_with_the_offers_for_all():
    chance = random.Random(0)
    for luck, rules in enumerate(chance.sample(EVERY_RULE_SET, 12)):
        for sheet in (turn.before for turn in played(rules, luck=luck).turns):
            for dice in (*FIVE_ALIKE_ROLLS, chance.choice(ROLLS)):
                offers = sheet.offers(dice)
                for box in (box.id for box in sheet.open_boxes):
                    if box in offers:
                        assert sheet.after_dice(box, dice) == sheet.write(box, offers[box], sheet.extra_for(dice, box))
                    else:
                        with refused("forced_joker"):
                            sheet.after_dice(box, dice)


@pytest.mark.parametrize("held", [(0, 1), (1, 0), [0, 1], (0, 1.0), (False, True)])
def test_a_hold_is_kept_as_plain_integers_in_order(held):
    game = apply(new_game(ruleset("bga"), ["A"]), Rolled(0, (1, 2, 3, 4, 5)))
    assert repr(apply(game, Rolled(0, [1, 2, 6, 6, 6], held)).rolls[-1]) == repr(Rolled(0, (1, 2, 6, 6, 6), (0, 1)))


def test_every_dropped_character_is_dropped_from_an_otherwise_printable_name():
    assert {clean_name(f"M{character}ei") for character in DROPPED} == {"Mei"}


@pytest.mark.parametrize("text", ["1 roll 1234x hold 1", "1 roll 12345 hold ", "1 roll 12345 hold 1 hold 2"])
def test_a_roll_that_is_read_in_parts_is_refused_whole(text):
    with refused("bad_event", repr(text)):
        read_event(text)
