"""A cache for what `functools.lru_cache` can't serve: values that are put in from outside."""

from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Cache(Generic[K, V]):
    """Holds at most `limit` values, and drops the one that was put in longest ago."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.values: dict[K, V] = {}

    def put(self, key: K, value: V) -> V:
        self.values[key] = value
        if len(self.values) > self._limit:
            del self.values[next(iter(self.values))]
        return value
