"""Writing the export file and the spreadsheet."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting
from fivedice.formats import archive
from fivedice.formats.spreadsheet import results_csv


def op_plan_export(request: protocol.PlanExportRequest) -> list[protocol.FilePart]:
    return [{"start": start, "end": end} for start, end in archive.cut_into_files(request["lengths"])]


def op_export_json(request: protocol.ExportJsonRequest) -> str:
    rest = request["rest"]
    set_aside = list(map(archive.set_aside_item, rest["setAside"] if rest else ()))
    games = []
    for text in request["games"]:
        if archive.fits(text):
            games.append(text)
        else:
            # Copied in as it is, a damaged record would spoil the whole file.
            set_aside.append({"value": text})
    others = {**(_lists(rest) if rest else {}), "accuracy": request["accuracy"], "setAside": set_aside}
    return archive.write_archive(request["now"], games, others)


def _lists(rows: protocol.DeviceRows) -> dict[str, object]:
    return {
        "settings": rows["settings"],
        "houseRules": [row for row in rows["houseRules"].values() if isinstance(row, dict)],
        "puzzles": list(rows["puzzles"].values()),
        "replies": list(rows["replies"].values()),
        "dailies": list(rows["dailies"].values()),
    }


def op_export_csv(request: protocol.ExportCsvRequest) -> str:
    with trusting(request["summaries"], protocol.CsvGame):
        return results_csv(request["summaries"], request["whyNoAccuracy"])
