"""The analyser's form as the query of an address, so that a reload or Back finds it as it was typed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from fivedice import protocol
from fivedice.rules.dice import Dice, as_text
from fivedice.rules.sheet import Sheet
from fivedice.strategy.chances.reading import MAX_RIVALS
from fivedice.views.advice import typed_sheet

_USUAL_REROLLS = 2


def form_to_query(form: protocol.TypedPosition) -> dict[str, str]:
    query = _sheet_to_query(form, "") | {"dice": form["dice"], "rerolls": str(form["rerolls"])}
    if "need" in form:
        query["need"] = form["need"]
    if rivals := form.get("rivals"):
        query["rivals"] = str(len(rivals))
        for number, rival in enumerate(rivals, 1):
            query |= _sheet_to_query(rival, f"rival{number}.")
    return query


def sheets_to_query(
    sheet: Sheet, rivals: Sequence[Sheet], dice: Dice, rerolls: int, need: int | None = None
) -> dict[str, str]:
    """There may be fewer than five `dice`, with the rest yet to be entered."""
    form: protocol.TypedPosition = {"filled": {}, "dice": as_text(dice), "rerolls": rerolls}
    form["rivals"] = list(map(typed_sheet, rivals))
    if need is not None:
        form["need"] = str(need)
    return _sheet_to_query(typed_sheet(sheet), "") | form_to_query(form)


def form_from_query(query: Mapping[str, str]) -> protocol.TypedPosition:
    """Any query gives a form. Its texts stay as they are, so that the player can see a fault and put it right."""
    sheet = _sheet_from_query(query, "")
    form: protocol.TypedPosition = {
        "filled": sheet["filled"],
        "extra": sheet["extra"],
        "dice": query.get("dice", ""),
        "rerolls": _digit(query.get("rerolls", ""), _USUAL_REROLLS),
    }
    if "headStart" in sheet:
        form["headStart"] = sheet["headStart"]
    if count := min(_digit(query.get("rivals", ""), 0), MAX_RIVALS):
        form["rivals"] = [_sheet_from_query(query, f"rival{number}.") for number in range(1, count + 1)]
    elif "need" in query:
        form["need"] = query["need"]
    return form


def _sheet_to_query(sheet: protocol.TypedSheet, prefix: str) -> dict[str, str]:
    fields = {f"box.{box}": text for box, text in sheet["filled"].items()}
    fields |= {"extra": sheet.get("extra", ""), "headStart": sheet.get("headStart", "")}
    return {prefix + key: text for key, text in fields.items() if text}


def _sheet_from_query(query: Mapping[str, str], prefix: str) -> protocol.TypedSheet:
    start = f"{prefix}box."
    filled = {key.removeprefix(start): text for key, text in query.items() if key.startswith(start)}
    sheet: protocol.TypedSheet = {"filled": filled, "extra": query.get(f"{prefix}extra", "")}
    if head_start := query.get(f"{prefix}headStart"):
        sheet["headStart"] = head_start
    return sheet


def _digit(text: str, otherwise: int) -> int:
    return int(text) if len(text) == 1 and "0" <= text <= "9" else otherwise
