"""Writing the spreadsheet."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting
from fivedice.formats.spreadsheet import results_csv


def op_export_csv(request: protocol.ExportCsvRequest) -> str:
    games, rule_sets = request["games"], request["ruleSets"]
    with trusting(rule_sets, protocol.RulesSpec), trusting(games, protocol.CsvGame):
        return results_csv(games, rule_sets, request["whyNoAccuracy"], is_first=request["isFirst"])
