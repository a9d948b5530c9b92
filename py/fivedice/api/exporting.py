"""Writing the export file and the spreadsheet."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting
from fivedice.formats import archive
from fivedice.formats.spreadsheet import results_csv


def op_export_json(request: protocol.ExportJsonRequest) -> str:
    set_aside = list(map(archive.set_aside_item, request["setAside"]))
    games = []
    for text in request["games"]:
        if archive.fits(text):
            games.append(text)
        else:
            # Copied in as it is, a damaged record would spoil the whole file.
            set_aside.append({"value": text})
    return archive.write_archive(request["now"], games, {**request["others"], "setAside": set_aside})


def op_export_csv(request: protocol.ExportCsvRequest) -> str:
    with trusting(request["summaries"], protocol.CsvGame):
        return results_csv(request["summaries"])
