"""What the benchmark writes into its doc."""

import pytest

from bench.__main__ import SHARES
from bench._report import BUDGETS, DOC, budget_table, filled


def test_a_run_replaces_all_of_the_last_and_keeps_the_prose():
    names, doc = [*SHARES, "budgets"], DOC.read_text(encoding="utf-8")
    first = filled(doc, {name: f"first {name}!" for name in names})
    assert all(f"\nfirst {name}!\n" in first for name in names)
    assert "|" not in first, "a table stands outside the markers"
    assert filled(first, dict.fromkeys(names, "second")) == filled(doc, dict.fromkeys(names, "second"))
    assert first.count("\n## ") == doc.count("\n## ")


def test_a_part_without_markers_is_refused():
    with pytest.raises(ValueError, match="no markers for play"):
        filled("<!--play-->\n", {"play": "results"})


def test_a_budget_is_met_missed_or_not_measured():
    table = budget_table({"first visit": 0.3, "return visit": 1.26}, with_unmeasured=True)
    assert "| 0.3× | 0.300× |" in table
    assert "| 1.25× | **1.26×, missed** |" in table
    assert table.count("not measured") == len(BUDGETS) - 2


def test_the_shares_fit_the_budget():
    assert sum(SHARES.values()) < 60 * BUDGETS["duration"].most
