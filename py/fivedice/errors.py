"""The one way in which the engine says no."""

from __future__ import annotations

from fivedice import protocol


class Refused(ValueError):
    """Bad input. The text is for programmers; the page translates `code` and `params`."""

    def __init__(self, code: str, message: str = "", **params: object) -> None:
        super().__init__(message or code)
        self.code = code
        self.params = params

    def as_data(self) -> protocol.Reason:
        return {"code": self.code, "params": self.params, "message": str(self)}


class IllegalMove(Refused):
    """A move that the rules don't allow now."""


def shown(value: object) -> str:
    """Quote a piece of input in a message, briefly."""
    text = value if isinstance(value, str) else repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def check_text(value: object, what: str) -> None:
    if not isinstance(value, str):
        raise Refused("bad_argument", f"{what} must be text, not {shown(repr(value))}")
