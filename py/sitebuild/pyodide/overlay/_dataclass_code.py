"""The methods that `dataclasses` writes, compiled, by their source. The image has this module filled in."""

from types import CodeType

CODE: dict[str, CodeType] = {}
