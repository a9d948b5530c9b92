"""Writing the spreadsheet."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting
from fivedice.formats.spreadsheet import results_csv


def op_export_csv(request: protocol.ExportCsvRequest) -> str:
    with trusting(request["summaries"], protocol.CsvGame):
        return results_csv(request["summaries"], request["whyNoAccuracy"])
