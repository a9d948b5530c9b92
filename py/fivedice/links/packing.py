"""Many small choices in one big number, each taking only the room that its options need."""

from collections.abc import Sequence
from typing import TypeVar

from fivedice.errors import Refused
from fivedice.links.envelope import altered

T = TypeVar("T")
ROOM = 16
"""Space for a list of options, so that it can grow."""
_MAX_TEXT_BYTES = 255


class Packer:
    def __init__(self) -> None:
        self.number = 0
        self.version = 1
        """The oldest that can read what has been packed."""
        self._scale = 1

    def require(self, version: int) -> None:
        self.version = max(self.version, version)

    def put(self, value: int, options: int) -> None:
        if not 0 <= value < options:
            raise Refused("too_large_for_link", f"a link has room for {options} values where this needs more")
        self.number += value * self._scale
        self._scale *= options

    def pick(self, value: T, options: Sequence[T], room: int = 0) -> None:
        """`room` leaves space for options to be added later."""
        self.put(options.index(value), room or len(options))

    def text(self, text: str) -> None:
        self.blob(text.encode(), _MAX_TEXT_BYTES)

    def blob(self, data: bytes, most: int) -> None:
        self.put(len(data), most + 1)
        self.put(int.from_bytes(data), 256 ** len(data))


class Unpacker:
    def __init__(self, number: int) -> None:
        self._number = number

    def take(self, options: int) -> int:
        self._number, value = divmod(self._number, options)
        return value

    def pick(self, options: Sequence[T], room: int = 0) -> T:
        index = self.take(room or len(options))
        if index >= len(options):
            raise altered()
        return options[index]

    def text(self) -> str:
        return self.blob(_MAX_TEXT_BYTES).decode(errors="replace")

    def blob(self, most: int) -> bytes:
        length = self.take(most + 1)
        return self.take(256**length).to_bytes(length)

    def finish(self) -> None:
        if self._number:
            raise altered()
