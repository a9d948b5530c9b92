"""Takes the solver down each of its paths: once to learn what it imports, and again from the finished image."""

import contextlib
import json
import os
import traceback


class Enough(Exception):
    pass


def stop_early(share: float) -> None:
    if share > 0.002:
        raise Enough


def main() -> None:
    os.symlink("/out/numpy.so", "/numpy.so")  # noqa: PTH211 - importing pathlib here would put it in the image
    from fivedice.errors import Refused
    from fivedice.rules.presets import PRESETS
    from fivedice.rules.sheet_data import rules_from, sheet_data
    from fivedice.rules.spec import rules_data
    from fivedice.rules.starters import STARTERS
    from fivedice.solver import solve_packed

    # The last blocks of a sheet use nothing that the first don't.
    for rules in (PRESETS | STARTERS).values():
        with contextlib.suppress(Enough):
            solve_packed(json.dumps(rules_data(rules)), stop_early)
    # Each order has its own format of table.
    for order in ("free", "down"):
        solve_packed(json.dumps(rules_data(rules_from(sheet_data(STARTERS["short"]) | {"order": order}))))
    # Formatting a traceback imports several modules late.
    try:
        solve_packed("")
    except Refused:
        traceback.format_exc()
