"""A `Wording` as a short text, with keys and ids in place of a language's words."""


def spelled(wording) -> str:
    match wording:
        case {"kind": "message", "key": key, "params": params}:
            return f"{key}({', '.join(map(spelled, params.values()))})" if params else key
        case {"kind": "boxName", "box": box}:
            return box
        case {"kind": "boxRule", "box": {"need": need, "pay": pay}}:
            return f"{need['message']} pays {pay.get('amount', pay['kind'])}"
        case {"kind": kind, "parts": parts}:
            return (", " if kind in ("list", "clauses") else " ").join(map(spelled, parts))
    return str(wording)
