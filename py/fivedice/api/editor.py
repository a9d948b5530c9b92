"""The sheet editor."""

from fivedice.fields import Fields, Json
from fivedice.rules import drafts
from fivedice.rules.sheet_data import sheet_data
from fivedice.rules.spec import read_rules
from fivedice.views.editor import editor_view


def op_edit_sheet(request: Fields) -> Json:
    """The editor's view of a `draft` that was made from `rules`; without one, of those rules themselves."""
    rules, _ = read_rules(request.child("rules"))
    if request.get("draft", dict) is None:
        return editor_view(drafts.draft_of(sheet_data(rules)), rules.id)
    return editor_view(drafts.read_draft(request.child("draft")), rules.id)
