"""Tables as bytes: what survives storage, and what is refused."""

import math
import random
import struct
import subprocess
import sys
import tracemalloc
import zlib
from array import array
from pathlib import Path

import numpy as np
import pytest

import fivedice
from fivedice import PRESETS, Refused, rules_from, ruleset
from fivedice.table import Table
from fivedice.table.deltas import from_deltas, to_deltas
from fivedice.table.file import MAX_BYTES, VERSION
from fivedice.table.layout import layout_of
from fivedice.table.pages import PAGE_CELLS
from solver.plain import paid_flags
from solver.solved import reachable_masks, table_of
from support.large_sheets import LARGEST_TOP_DOWN, TALLEST

FIXTURES = Path(__file__).with_name("fixtures")
CHASER = ruleset("chaser", groups="distinct")
STORED = (FIXTURES / "chaser-distinct.table").read_bytes()
HEADER, BODY = STORED[:32], STORED[32:-4]
GRID = zlib.decompress(BODY)


def sealed(content: bytes) -> bytes:
    """With a true checksum, so that the checks behind it are reached."""
    return content + struct.pack("<I", zlib.crc32(content))


def refusal(data, rules=CHASER) -> str:
    with pytest.raises(Refused) as caught:
        Table.from_bytes(rules, data)
    return caught.value.code


def all_rows(table: Table) -> np.ndarray:
    masks = reachable_masks(table.rules)
    return np.array([table.row(mask, bool(paid)) for mask in masks for paid in paid_flags(table.rules, mask)])


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.slow
def test_storage_keeps_par_and_rounds_the_rest_to_the_nearest_step(name):
    fresh = table_of(PRESETS[name])
    data = fresh.to_bytes()
    loaded = Table.from_bytes(fresh.rules, data)
    assert loaded.par == fresh.par
    assert np.abs(all_rows(loaded) - all_rows(fresh)).max() <= (1 / 256 if fresh.rules.extra_bonus else 1 / 512)
    assert loaded.to_bytes() == data
    assert len(data) <= 1_000_000
    assert data[4] == 1


def test_values_past_512_points_are_stored_as_finely_and_such_a_stored_table_still_reads():
    rules = rules_from({"boxes": [{"id": f"b{n}", "needs": {"alike": [n]}, "pays": 500} for n in range(1, 6)]})
    fresh = table_of(rules)
    assert fresh.par > 1500
    for data in (fresh.to_bytes(), (FIXTURES / "wide.table").read_bytes()):
        assert np.abs(all_rows(Table.from_bytes(rules, data)) - all_rows(fresh)).max() <= 1 / 512


TALL = rules_from(TALLEST | {"boxes": TALLEST["boxes"][:13]})
TOP_DOWN = rules_from(LARGEST_TOP_DOWN)


@pytest.mark.parametrize("rules", [TALL, TOP_DOWN], ids=["tall", "top-down"])
def test_a_table_in_pages_is_stored_as_finely(rules):
    fresh = table_of(rules)
    data = fresh.to_bytes()
    loaded = Table.from_bytes(rules, data)
    assert (data[4], loaded.par) == (2, fresh.par)
    assert layout_of(rules).size > PAGE_CELLS
    assert np.abs(all_rows(loaded) - all_rows(fresh)).max() <= 1 / 512
    assert loaded.to_bytes() == data


def test_a_stored_table_in_pages_still_reads():
    stored = Table.from_bytes(TOP_DOWN, (FIXTURES / "top-down.table").read_bytes())
    assert np.abs(all_rows(stored) - all_rows(table_of(TOP_DOWN))).max() < 1 / 512 + 0.005


def test_damaged_pages_are_refused_on_loading_or_when_they_are_read():
    content = (FIXTURES / "top-down.table").read_bytes()[:-4]
    for spoiled in (content[:33], content[:-1], content + b"\0"):
        assert refusal(sealed(spoiled), TOP_DOWN) == "table_damaged"
    assert refusal(sealed(content[:4] + b"\1" + content[5:]), TOP_DOWN) == "table_wrong"
    table = Table.from_bytes(TOP_DOWN, sealed(content[:-1] + bytes([content[-1] ^ 1])))
    with pytest.raises(Refused, match="damaged"):
        table.row(TOP_DOWN.full_mask, False)


def test_thirteen_boxes_fit_a_megabyte_even_uncompressed():
    assert 2 * layout_of(ruleset("bga", extra_bonus=100)).size < 900_000


@pytest.mark.parametrize("name", ["chaser", "yacht"])
def test_house_rule_tables_on_players_devices_still_read(name):
    rules = ruleset(name, groups="distinct")
    stored = Table.from_bytes(rules, (FIXTURES / f"{name}-distinct.table").read_bytes())
    assert np.abs(all_rows(stored) - all_rows(table_of(rules))).max() < 1 / 512 + 0.0005


def test_stored_tables_with_an_extra_bonus_keep_their_row_order():
    lowers = layout_of(ruleset("yahtzee")).lowers
    assert lowers[5:10] == [(1 << 10, False), (1 << 11, False), (1 << 11, True), (1 << 12, False), (3 << 6, False)]


def test_reading_a_table_needs_no_numpy():
    script = (
        "import sys; sys.modules['numpy'] = None; import fivedice; from fivedice.table import Table;"
        "print(Table.from_bytes(fivedice.ruleset('chaser', groups='distinct'), sys.stdin.buffer.read()).par)"
    )
    folder = Path(fivedice.__file__).parent.parent
    result = subprocess.run([sys.executable, "-c", script], input=STORED, capture_output=True, cwd=folder, check=True)
    assert float(result.stdout) == pytest.approx(table_of(CHASER).par)


def test_deltas_lose_nothing_even_when_every_prediction_is_wild():
    layout = layout_of(ruleset("yahtzee"))
    noise = array("H", random.Random(1).randbytes(2 * layout.size))
    deltas = to_deltas(layout, noise[:])
    assert deltas != noise
    assert from_deltas(layout, deltas) == noise


@pytest.mark.parametrize("kind", [bytearray, memoryview])
def test_other_kinds_of_bytes_are_read(kind):
    assert Table.from_bytes(CHASER, kind(STORED)).row(0, False) == Table.from_bytes(CHASER, STORED).row(0, False)


def test_other_rules_or_another_version_are_wrong():
    assert refusal(STORED, ruleset("chaser")) == "table_wrong"
    assert refusal(table_of(PRESETS["yatzy"]).to_bytes()) == "table_wrong"
    assert refusal(sealed(HEADER[:4] + struct.pack("<H", VERSION + 1) + HEADER[6:] + BODY)) == "table_wrong"


DAMAGED = {
    "nothing": None,
    "text": "5DTB" * 20,
    "empty": b"",
    "an error page": sealed(b"<!doctype html><title>404 Not Found</title>"),
    "far too long": sealed(HEADER[:6] + bytes(MAX_BYTES)),
    "no grid": sealed(HEADER),
    "not deflated": sealed(HEADER + GRID),
    "short grid": sealed(HEADER + zlib.compress(GRID[:-1])),
    "long grid": sealed(HEADER + zlib.compress(GRID + b"\0")),
    "unfinished stream": sealed(HEADER + BODY[:-1]),
    "more after the stream": sealed(HEADER + BODY + b"\0"),
    "another par": sealed(HEADER[:-8] + struct.pack("<d", 100) + BODY),
    "no size of step": sealed(HEADER[:-10] + bytes(2) + HEADER[-8:] + BODY),
    "par is no number": sealed(HEADER[:-8] + struct.pack("<d", math.nan) + BODY),
}


@pytest.mark.parametrize("data", DAMAGED.values(), ids=DAMAGED)
def test_damage_is_refused(data):
    assert refusal(data) == "table_damaged"


def test_a_decompression_bomb_is_not_unpacked():
    bomb = sealed(HEADER + zlib.compress(bytes(50_000_000)))
    tracemalloc.start()
    try:
        assert refusal(bomb) == "table_damaged"
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def mutated(data: bytes, chance: random.Random) -> bytes:
    at = chance.randrange(chance.choice([len(HEADER), len(data)]))
    return chance.choice(
        [
            data[:at],
            data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :],
            data[:at] + data[at + chance.randint(1, 40) :],
            data[:at] + chance.randbytes(chance.randint(1, 40)) + data[at:],
        ]
    )


def test_fuzz_every_accident_is_refused_as_damage():
    chance = random.Random(2)
    assert {refusal(mutated(STORED, chance)) for _ in range(3000)} == {"table_damaged"}


def test_fuzz_behind_the_checksum_gives_a_refusal_or_the_same_values():
    chance = random.Random(3)
    true_rows = all_rows(Table.from_bytes(CHASER, STORED))
    codes = set()
    for _ in range(2000):
        try:
            table = Table.from_bytes(CHASER, sealed(mutated(HEADER + BODY, chance)))
        except Refused as refused:
            codes.add(refused.code)
        else:
            assert table.par == pytest.approx(table_of(CHASER).par, abs=0.02)
            assert table.row(CHASER.full_mask // 3, False) == list(true_rows[CHASER.full_mask // 3])
    assert codes == {"table_damaged", "table_wrong"}
