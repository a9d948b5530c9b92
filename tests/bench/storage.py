"""Export and import at their limit, and work that must grow no faster than the data."""

import json
import tempfile
import time
import timeit
from pathlib import Path

from playwright.sync_api import expect

from bench._bench import peaks_of
from fivedice import Record, api, rules_from, ruleset, sheet_data
from fivedice.history.summary import summarise
from sitebuild.pyodide.rehearsal import export_text
from support.device import Device
from support.games import csv_request, played
from support.runtime import wait_for_engine, wait_for_snapshot
from support.screens import NOON, at, export_of, tap

LONG_WAIT = 900_000


def run(bench):
    folder = Path(bench.enter_context(tempfile.TemporaryDirectory()))
    count = bench.choose(quick=300, default=50_000, long=50_000)
    texts = [Record(played("bga", ["Mei", "阿明"], luck=luck), "ID", NOON, NOON).to_json() for luck in range(50)]
    file = folder / "games.json"
    file.write_text(export_text([texts[n % 50].replace("ID", f"g{n}", 1) for n in range(count)]), encoding="utf-8")

    def take(page):
        at(page, "import").set_input_files(file)
        expect(at(page, "import-report")).to_contain_text(f"Took {count:,} games", timeout=LONG_WAIT)

    def give(page):
        with page.expect_download(timeout=LONG_WAIT) as coming:
            tap(page, "export-json")
        assert coming.value.path().read_bytes().count(b'"fivedice-game"') == count

    rows = [[what, *measure(bench, folder / "profile", work)] for what, work in (("import", take), ("export", give))]
    bench.table(
        [f"{count:,} games, {file.stat().st_size / 1e6:.0f} MB", "time", "page's process", "whole browser"], rows
    )
    bench.say(f"{merging_sheets(bench)} {spreadsheets(bench)}")


def measure(bench, profile: Path, work) -> list[str]:
    """In a profile on disk, since one in memory would count its database."""
    with bench.chromium.launch_persistent_context(profile, locale="en", **bench.launch_options) as context:
        page = context.pages[0]
        page.goto(f"{bench.site.url}#/data")
        wait_for_snapshot(page)
        wait_for_engine(page)
        began = time.perf_counter()
        work(page)
        seconds, peaks = time.perf_counter() - began, peaks_of(context.browser)
    bench.result("transfer memory", peaks["renderer"])
    return [f"{seconds:.0f} s", f"{peaks['renderer']:.0f} MB", f"{sum(peaks.values()):.0f} MB"]


def merging_sheets(bench) -> str:
    few = bench.choose(quick=10, default=250, long=1000)
    sheet = sheet_data(ruleset("chaser"))

    def work(count: int):
        kept = [{"id": "own", "name": f"Ours {n}", "sheet": sheet | {"rolls": 2 + n % 3}} for n in range(count)]
        content, device = export_of(houseRules=kept), Device()
        device.take(content)
        assert len(device.kept_rules()["sheets"]) == count

    ratio = fastest(work, 4 * few) / fastest(work, few)
    bench.result("sheets", ratio)
    return f"Merging and listing {4 * few:,} sheets took {ratio:.1f} times as long as {few:,}."


def spreadsheets(bench) -> str:
    count, preset = bench.choose(quick=50, default=2000, long=10_000), ruleset("chaser")
    own = rules_from(sheet_data(preset) | {"rolls": 4})

    def seconds(rules) -> float:
        summary = summarise(Record(played(rules, ["Mei", "阿明"])))
        request = json.dumps({"op": "export_csv", **csv_request([summary] * count)})
        assert json.loads(api.handle(request))["ok"].count("\n") == 2 * count + 1
        return fastest(api.handle, request)

    ratio = seconds(own) / seconds(preset)
    bench.result("spreadsheet", ratio)
    return f"The CSV of {count:,} games took {ratio:.1f} times as long under an own sheet as under a preset."


def fastest(work, *arguments) -> float:
    return min(timeit.repeat(lambda: work(*arguments), number=1, repeat=3))
