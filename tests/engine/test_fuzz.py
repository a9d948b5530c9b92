"""Whatever comes in is accepted or refused with a reason; nothing else is ever raised."""

import json
import random

import pytest

from fivedice import api, ruleset
from fivedice.table import Table
from sitebuild.pyodide.rehearsal import samples
from support.fuzzing import ROUNDS, spoiled
from support.games import FIXTURES, answer, ask

CHASER = ruleset("chaser", groups="distinct")
TABLE = (FIXTURES.parent / "solver" / "fixtures" / "chaser-distinct.table").read_bytes()
EXPORT = (FIXTURES / "export-1.json").read_bytes()
REQUESTS, ATTACHMENTS = samples(Table.from_bytes(CHASER, TABLE))


def check_answered(request: str, attachment=None):
    reply = answer(request, attachment)
    assert list(reply) == ["ok"] or (reply["refused"]["code"] and reply["refused"]["message"])
    return reply


@pytest.fixture(autouse=True)
def table():
    ask("load_table", TABLE, **REQUESTS["load_table"])


def test_every_operation_is_fuzzed():
    assert set(REQUESTS) == set(api.OPERATIONS)


@pytest.mark.parametrize("op", REQUESTS)
@pytest.mark.slow
def test_worker_messages(op):
    chance, request = random.Random(op), {"op": op, "now": 1, **REQUESTS[op]}
    sound = check_answered(json.dumps(request), ATTACHMENTS.get(op))
    # Only this fixture's table is at hand here, and a daily game needs a preset's.
    assert "ok" in sound or (op, sound["refused"]["code"]) == ("daily_perfect", "table_needed")
    for _ in range(ROUNDS):
        check_answered(json.dumps(spoiled(request, chance)), ATTACHMENTS.get(op))
        check_answered(json.dumps(request)[: chance.randrange(200)])


@pytest.mark.parametrize("op", ATTACHMENTS)
def test_damaged_files(op):
    chance = random.Random(op)
    replies = [
        check_answered(json.dumps({"op": op, **REQUESTS[op]}), spoiled(ATTACHMENTS[op], chance)) for _ in range(ROUNDS)
    ]
    assert any("refused" in reply for reply in replies)


def test_imports_with_one_value_changed():
    chance, document = random.Random(0), json.loads(EXPORT)
    for _ in range(ROUNDS * 3):
        reply = check_answered('{"op": "open_import"}', json.dumps(spoiled(document, chance)).encode())
        for games in reply.get("ok", {}).get("batches", []):
            assert len(ask("merge_games", games=games, known={})) == len(games)


@pytest.mark.parametrize("number", ["1e999", "-Infinity", "NaN"])
def test_a_number_that_json_cannot_carry_is_never_passed_on(number):
    file = EXPORT.replace(b'"settings":{', f'"settings":{{"x":{number},'.encode())
    fields = ask("read_file", file, isLast=True)["fields"]
    assert ask("open_import", fields=fields)["settings"]["x"] is None


def test_the_fuzzer_would_notice_a_reply_that_is_not_json_or_is_a_fault(monkeypatch):
    for reply, error in (('{"ok":Infinity}', pytest.fail.Exception), ('{"failed":"Traceback"}', AssertionError)):
        monkeypatch.setattr(api, "handle", lambda *_, reply=reply: reply)
        with pytest.raises(error):
            check_answered("{}")


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: float("inf")], ids=["raises", "infinite"])
def test_a_fault_of_the_engines_own_is_that_requests_failure_alone(monkeypatch, fault):
    monkeypatch.setattr("fivedice.api.records.read", lambda _: None)
    monkeypatch.setattr("fivedice.api.records.saved", fault)
    assert "Traceback" in json.loads(api.handle('{"op": "open", "record": ""}'))["failed"]
    assert ask("read_dice", text="12345")["complete"]


def test_typed_dice_of_any_characters():
    chance = random.Random(0)
    for _ in range(ROUNDS * 20):
        text = "".join(
            chr(chance.randrange(chance.choice([0x40, 0x3100, 0x110000]))) for _ in range(chance.randrange(9))
        )
        check_answered(json.dumps({"op": "read_dice", "text": text}))
