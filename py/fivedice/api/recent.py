"""The page hands back the text that it was last given, so what that stood for is kept, to save reading it again."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
_LIMIT = 8


class Recent(Generic[T]):
    def __init__(self, read: Callable[[str], T], write: Callable[[T], str]) -> None:
        self._read, self._write = read, write
        self._kept: dict[str, T] = {}

    def read(self, text: str) -> T:
        if text not in self._kept:
            self._keep(text, self._read(text))
        return self._kept[text]

    def write(self, value: T) -> str:
        text = self._write(value)
        self._keep(text, value)
        return text

    def _keep(self, text: str, value: T) -> None:
        self._kept[text] = value
        if len(self._kept) > _LIMIT:
            del self._kept[next(iter(self._kept))]
