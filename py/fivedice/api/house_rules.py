"""Explaining, naming and keeping rule sets."""

from __future__ import annotations

from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import parse_json
from fivedice.game.luck import fresh_token
from fivedice.game.people import ID_DIGITS
from fivedice.history.house_rules import Kept, Sheet, Version, edited_sheet, is_house, kept_sheets, version_of
from fivedice.history.labels import labels
from fivedice.links import HouseRules, decode, encode
from fivedice.names import name_key
from fivedice.rules.spec import read_spec, rules_data
from fivedice.storage.exporting import binned_thing
from fivedice.storage.kinds import HOUSE_RULES
from fivedice.views.rules_page import rules_page


def op_rules_page(request: protocol.RulesRequest) -> protocol.RulesPage:
    return rules_page(*read_spec(request["rules"]))


def op_kept_rules(request: protocol.KeptRulesRequest) -> protocol.KeptRules:
    """Rules that were played but can't be read get no label."""
    sheets, played = kept_sheets(request["kept"]), []
    for spec in request["played"]:
        with suppress(Refused):
            played.append(version_of(spec))
    return {"sheets": list(map(_sheet_view, sheets)), "labels": labels(sheets, played, request["baseNames"])}


def _sheet_view(sheet: Sheet) -> protocol.KeptSheet:
    older = {each.rules: each.spec for each in sheet.versions if each.rules != sheet.current.rules}
    return {"id": sheet.id, "rules": sheet.current.spec, "older": list(older.values()), "things": _things(sheet)}


def _things(sheet: Sheet) -> list[protocol.Thing]:
    return [{"kind": HOUSE_RULES.name, "key": row.id, "text": None} for row in sheet.rows]


def op_keep_rules(request: protocol.KeepRulesRequest) -> protocol.Keeping:
    """Under the name of another sheet, they become a version of that one; or replace it, if they have their own."""
    version, sheets = version_of(request["rules"], request["now"]), kept_sheets(request["kept"])
    if not version.name:
        raise Refused("empty_name", "a name can't be empty")
    own = None if request["asCopy"] else edited_sheet(request, sheets, version)
    has_new_name = not own or name_key(own.current.name) != name_key(version.name)
    namesakes = (each for each in sheets if has_new_name and name_key(each.current.name) == name_key(version.name))
    namesake = next(namesakes, None)
    sheet, replaced = own or namesake, namesake if own else None
    taken = {*request["deleted"], *(key for each in sheets for key in each.ids)}
    row = _next_version(sheet, version) if sheet else _new_sheet(version, taken)
    others = (each for each in sheets if each not in (sheet, replaced))
    return {
        "thing": HOUSE_RULES.thing(row),
        "deletes": _things(replaced) if replaced else [],
        "lost": [each.current.spec for each in (own, namesake) if each and each.current.rules != version.rules],
        "name": version.name,
        "editing": row.id if any(name_key(each.current.name) == name_key(version.name) for each in others) else "",
    }


def _next_version(sheet: Sheet, version: Version) -> Kept:
    current = sheet.current
    if (current.name, current.rules) == (version.name, version.rules):
        return sheet.rows[-1]
    stamp = max(version.changed, *(each.changed + 1 for each in sheet.versions))
    return sheet.rows[-1].merged(Kept(sheet.id, frozenset({version._replace(edited=True, changed=stamp)})))


def _new_sheet(version: Version, taken: set[str]) -> Kept:
    return Kept(fresh_token()[:ID_DIGITS] if version.first_id in taken else version.first_id, frozenset({version}))


def op_rules_to_play(request: protocol.RulesRequest) -> protocol.RulesSpec:
    """The editor's rules. A plain built-in set goes by its own name."""
    spec = version_of(request["rules"]).spec
    return spec if is_house(spec) else {**spec, "name": ""}


def op_house_link(request: protocol.HouseLinkRequest) -> str:
    """A kept sheet's link says which it is, so that whoever keeps it holds the same sheet."""
    version, (rules, name) = version_of(request["rules"]), read_spec(request["rules"])
    for sheet in kept_sheets(request["kept"]):
        current = sheet.current
        if (current.name, current.rules) == (name, version.rules) and (current.edited or sheet.id != version.first_id):
            return encode(HouseRules(rules, name, sheet.id, current.changed * current.edited))
    return encode(HouseRules(rules, name))


def op_receive_rules(request: protocol.ReceiveRulesRequest) -> protocol.ReceivedRules:
    """Rules from a link: another version of a kept sheet, or a sheet of their own, whatever they are called."""
    link, sheets = decode(request["code"]), kept_sheets(request["kept"])
    if not isinstance(link, HouseRules):
        raise Refused("link_altered", "this link holds no house rules")
    given = version_of(rules_data(link.rules, link.rules_name), link.edited or request["now"], edited=bool(link.edited))
    version = version_of({**given.spec, "name": given.name or request["unnamed"]}, given.changed, edited=given.edited)
    sheet_id = link.sheet_id or version.first_id
    same = next((sheet for sheet in sheets if sheet_id in sheet.ids), None)
    received: protocol.ReceivedRules = {
        "toPlay": given.spec,
        "mayKeep": is_house(given.spec),
        "toKeep": None,
        "status": None,
        "other": None,
    }
    if alike := next((sheet for sheet in (same, *sheets) if sheet and sheet.current.rules == given.rules), None):
        return {**received, "toPlay": alike.current.spec, "status": "kept", "other": alike.current.spec}
    # Merged with a later version in the bin, these rules would not be the ones in use.
    if not same and any(sheet_id in each.ids and each.current.spec != version.spec for each in _binned(request["bin"])):
        sheet_id = fresh_token()[:ID_DIGITS]
    to_keep = HOUSE_RULES.thing(Kept(sheet_id, frozenset({version})))
    if same:
        is_newer = version.edited and version > same.current
        status: protocol.ReceivedStatus = "newer" if is_newer else "older"
        return {**received, "toKeep": to_keep if is_newer else None, "status": status, "other": same.current.spec}
    other = next((each.current.spec for each in sheets if name_key(each.current.name) == name_key(given.name)), None)
    return {**received, "toKeep": to_keep, "status": "nameTaken" if other else None, "other": other}


def _binned(rows: list[object]) -> list[Sheet]:
    texts = []
    for row in rows:
        with suppress(Refused):
            thing = binned_thing(row)
            texts += [parse_json(thing["text"])] if thing["kind"] == HOUSE_RULES.name and thing["text"] else []
    return kept_sheets(texts)
