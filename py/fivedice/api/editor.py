"""The sheet editor."""

from __future__ import annotations

from fivedice import protocol
from fivedice.fields import Fields
from fivedice.history.house_rules import edited_sheet, is_house, kept_sheets, version_of
from fivedice.rules import drafts
from fivedice.rules.sheet_data import sheet_data
from fivedice.rules.spec import read_spec
from fivedice.views.editor import editor_view


def op_edit_sheet(request: protocol.EditSheetRequest) -> protocol.Editing:
    rules, _ = read_spec(request["rules"])
    draft = drafts.draft_of(sheet_data(rules)) if request["draft"] is None else request["draft"]
    view = editor_view(Fields(draft, "draft"), rules.id, request["usualNames"])
    spec = view["spec"]
    may_keep = spec is not None and is_house(spec)
    sheet = edited_sheet(request, kept_sheets(request["kept"]), version_of(spec)) if may_keep else None
    return {**view, "mayKeep": may_keep, "replaces": sheet.current.name if sheet else ""}
