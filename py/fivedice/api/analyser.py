"""The analyser: any position, with every move ranked."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.analyser_address import form_from_query, form_to_query
from fivedice.api.analyser_form import read_form
from fivedice.api.solved_tables import table_for
from fivedice.links import encode
from fivedice.rules.spec import read_spec
from fivedice.strategy.coach import Advice
from fivedice.views.advice import advice_view
from fivedice.views.rules import rules_view


def op_analyser_form(request: protocol.FormRequest) -> protocol.FormView:
    """For a form in any state. What was typed is not judged here, and no table is needed."""
    rules, name = read_spec(request["rules"])
    typed = request if request["query"] is None else form_from_query(request["query"])
    against = request["against"] or ("rivals" if typed.get("rivals") else "need" if "need" in typed else "points")
    rivals, need = typed.get("rivals") or [{"filled": {}}], typed.get("need", "")
    position: protocol.TypedPosition = {
        "filled": typed["filled"],
        "extra": typed.get("extra", ""),
        "dice": request["dice"],
        "rerolls": min(typed["rerolls"], rules.rolls - 1),
    }
    if "headStart" in typed:
        position["headStart"] = typed["headStart"]
    if against == "rivals":
        position["rivals"] = rivals
    elif against == "need":
        position["need"] = need
    return {
        "form": {**position, "against": against, "rivals": rivals, "need": need},
        "rules": rules_view(rules, name),
        "query": form_to_query(position),
        "position": None if against == "need" and not need.strip() else position,
        "slow": against != "points",
    }


def op_analyse(request: protocol.AnalysisForm) -> protocol.Analysed:
    advice, code = advice_on(request["rules"], request)
    return {"advice": advice_view(advice, in_full=True), "code": code}


def advice_on(spec: object, form: protocol.TypedPosition) -> tuple[Advice, str]:
    """With the code for a link to the position."""
    analysis = read_form(spec, form)
    position = analysis.position
    return Advice(table_for(position.sheet.rules), position, contest=analysis.contest), encode(analysis)
