"""The analyser's form: sheets, dice and rivals as someone typed them, and back again for a link."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.errors import Refused, shown
from fivedice.fields import bad_field
from fivedice.game.handicaps import MAX_HEAD_START
from fivedice.links import Analysis
from fivedice.links.positions import MAX_NEED
from fivedice.rules import RuleSet
from fivedice.rules.dice import as_text, parse_dice
from fivedice.rules.sheet import Sheet, check_order, read_points, read_sheet
from fivedice.rules.spec import read_spec, rules_data
from fivedice.rules.typed_points import bare_number
from fivedice.strategy.advisor import checked_position
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.reading import MAX_RIVALS, naming_rival, with_extra
from fivedice.views.advice import typed_sheet


def read_form(spec: object, form: protocol.TypedPosition) -> Analysis:
    rules, name = read_spec(spec)
    sheet = _read_sheet(rules, form)
    position = checked_position(sheet, parse_dice(form["dice"]), form["rerolls"])
    return Analysis(position, name, _read_contest(sheet, form))


def form_of(analysis: Analysis) -> protocol.AnalysisForm:
    position, contest = analysis.position, analysis.contest
    typed = typed_sheet(position.sheet)
    form: protocol.AnalysisForm = {
        "filled": typed["filled"],
        "rules": rules_data(position.sheet.rules, analysis.rules_name),
        "dice": as_text(position.dice),
        "rerolls": position.rerolls,
    }
    if "extra" in typed:
        form["extra"] = typed["extra"]
    if "headStart" in typed:
        form["headStart"] = typed["headStart"]
    if contest and contest.target is not None:
        form["need"] = str(contest.target - position.sheet.total)
    elif contest:
        form["rivals"] = list(map(typed_sheet, contest.rivals))
    return form


def _read_sheet(rules: RuleSet, form: protocol.TypedSheet) -> Sheet:
    filled = {box: read_points(rules.box(box).id, text) for box, text in form["filled"].items() if text.strip()}
    sheet = read_sheet(rules, filled, struck_out=False)
    text = form.get("extra", "")
    extra = _number(text) if text.strip() else 0
    return replace(with_extra(sheet, text if extra is None else extra), head_start=_head_start(form))


def _head_start(form: protocol.TypedSheet) -> int:
    text = form.get("headStart", "")
    points = _number(text) if text.strip() else 0
    if points is None or points > MAX_HEAD_START:
        message = f"a head start is from 0 to {MAX_HEAD_START} points, not {shown(text)}"
        raise Refused("bad_head_start", message, text=shown(text), most=MAX_HEAD_START)
    return points


def _read_contest(sheet: Sheet, form: protocol.TypedPosition) -> Contest | None:
    """Rivals may be any number of rounds apart, as they can be on a score pad."""
    rivals, text = form.get("rivals", []), form.get("need", "")
    if len(rivals) > MAX_RIVALS:
        raise Refused("too_many_rivals", f"there can be at most {MAX_RIVALS} rivals", most=MAX_RIVALS)
    if not text.strip():
        sheets = tuple(_read_rival(sheet.rules, rival, number) for number, rival in enumerate(rivals, 1))
        return Contest(sheets) if sheets else None
    if rivals:
        raise bad_field("need")
    if not (need := _number(text)) or need > MAX_NEED:
        message = f"the points needed must be from 1 to {MAX_NEED}, not {shown(text)}"
        raise Refused("bad_need", message, text=shown(text), most=MAX_NEED)
    return Contest(target=sheet.total + need)


def _read_rival(rules: RuleSet, form: protocol.TypedSheet, number: int) -> Sheet:
    with naming_rival(number):
        sheet = _read_sheet(rules, form)
        check_order(rules, sheet.mask)
    return sheet


def _number(text: str) -> int | None:
    try:
        return read_points("", bare_number(text))
    except Refused:
        return None
