"""Naming and keeping house rules."""

from __future__ import annotations

from fivedice import protocol
from fivedice.history.numbering import number_names


def op_number_names(request: protocol.NumberNamesRequest) -> list[str]:
    return number_names(request["names"], request["numbered"])
