"""Explaining, naming and keeping rule sets."""

from __future__ import annotations

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.history.house_rules import by_name, cleaned, edited_name, is_house, play_alike, row_to_store
from fivedice.history.numbering import free_name, number_names
from fivedice.rules.spec import read_spec
from fivedice.rules.starters import base_of
from fivedice.views.rules_page import rules_page
from fivedice.views.wording import message


def op_rules_page(request: protocol.RulesRequest) -> protocol.RulesPage:
    return rules_page(*read_spec(request["rules"]))


def op_number_names(request: protocol.NumberNamesRequest) -> list[str]:
    return number_names(request["names"], request["numbered"])


def op_keep_rules(request: protocol.KeepRulesRequest) -> protocol.KeptRules:
    spec = cleaned(request["rules"])
    if not spec["name"]:
        raise Refused("empty_name", "a name can't be empty")
    names = {spec["name"]} if request["asCopy"] else {spec["name"], edited_name(request, spec)}
    replaced = {name: old for name, old in by_name(request["kept"]).items() if name in names}
    return {
        "row": row_to_store(spec, list(replaced.values()), request["now"]),
        "replaced": list(replaced),
        "lost": [name for name, old in replaced.items() if not play_alike(old, spec)],
    }


def op_rules_to_play(request: protocol.NameRulesRequest) -> protocol.RulesSpec:
    """The editor's rules. Changes that aren't kept are not played under the name of rules that are."""
    spec = cleaned(request["rules"])
    others = [name for name, old in by_name(request["kept"]).items() if not play_alike(old, spec)]
    is_named = is_house(spec) and spec["name"]
    return {**spec, "name": free_name(spec["name"], others, request["numbered"]) if is_named else ""}


def op_receive_rules(request: protocol.ReceiveRulesRequest) -> protocol.ReceivedRules:
    """Rules from a link. Others of the same name stay as they are, and these get a number."""
    spec, kept = cleaned(request["rules"]), by_name(request["kept"])
    given = spec["name"]
    may_keep = is_house(spec) if given else read_spec(spec)[0] != base_of(spec["id"])
    if own := next((name for name, old in kept.items() if play_alike(old, spec)), ""):
        status = message("house.kept", name=own)
        return {"toPlay": {**spec, "name": own}, "mayKeep": may_keep, "toKeep": None, "status": status}
    name = free_name(given or request["unnamed"], kept, request["numbered"])
    named: protocol.RulesSpec = {**spec, "name": name}
    return {
        "toPlay": named if given else spec,
        "mayKeep": may_keep,
        "toKeep": row_to_store(named, [], request["now"]),
        "status": message("received.nameTaken", name=name, taken=given) if given and name != given else "",
    }
