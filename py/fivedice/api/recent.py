"""The page hands back the text that it was last given, so what that stood for is kept, to save reading it again."""

from collections.abc import Callable
from typing import Generic, TypeVar

from fivedice.cache import Cache

T = TypeVar("T")
_LIMIT = 8


class Recent(Generic[T]):
    def __init__(self, read: Callable[[str], T], write: Callable[[T], str]) -> None:
        self._read, self._write = read, write
        self._cache: Cache[str, T] = Cache(_LIMIT)

    def read(self, text: str) -> T:
        if text in self._cache.values:
            return self._cache.values[text]
        return self._cache.put(text, self._read(text))

    def write(self, value: T) -> str:
        text = self._write(value)
        self._cache.put(text, value)
        return text
