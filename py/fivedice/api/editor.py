"""The sheet editor."""

from __future__ import annotations

from fivedice import protocol
from fivedice.fields import Fields
from fivedice.rules import drafts
from fivedice.rules.sheet_data import sheet_data
from fivedice.rules.spec import read_spec
from fivedice.views.editor import editor_view


def op_edit_sheet(request: protocol.EditSheetRequest) -> protocol.Editing:
    rules, _ = read_spec(request["rules"])
    draft = drafts.draft_of(sheet_data(rules)) if request["draft"] is None else request["draft"]
    return editor_view(Fields(draft, "draft"), rules.id)
