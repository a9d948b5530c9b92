"""Runs as Python starts from the image. Notices an import of a module that the image lacks, so far or for good.

The engine may well catch an ImportError and carry on with a wrong answer, so the worker looks at `missed` after each
request, and has the request made again after an ordinary start.
"""

import gc
import sys
import zipimport
from collections.abc import Callable
from functools import cache

from _dataclass_code import CODE

importer = zipimport.zipimporter(next(entry for entry in sys.path if entry.endswith(".zip")))
missed: list[str] = []


class NotHereYet(BaseException):
    """A module is in a part of the image that the worker has yet to load. No `except ImportError` may hide that."""


class LastResort:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        if name in listed("left-out.txt"):
            missed.append(name)
        elif name in listed("modules.txt"):
            raise NotHereYet


@cache
def listed(file: str) -> list[str]:
    return importer.get_data(file).decode().split()


def unless_early(function: Callable[..., str], *arguments: object) -> str | None:
    """What `function` returns, or None if it needs the whole image."""
    try:
        return function(*arguments)
    except NotHereYet:
        return None


def run_compiled(source: str, *scopes: dict[str, object]) -> None:
    """Stands in for `exec` in `dataclasses`, where compiling would take most of the time of the engine's import."""
    if source not in CODE:
        CODE[source] = compile(source, "<string>", "exec")
    exec(CODE[source], *scopes)


def get_filename(finder: zipimport.zipimporter, name: str) -> str:
    """Stands in for `zipimport`'s own, which loads each module an extra time just to learn this."""
    ending = "/__init__.pyc" if finder.is_package(name) else ".pyc"
    return f"{finder.archive}/{finder.prefix}{name.rpartition('.')[2]}{ending}"


def play_first_turn() -> None:
    json, api = __import__("json"), __import__("fivedice.api").api

    def ask(op: str, **request: object) -> object:
        return json.loads(api.handle(json.dumps({"op": op, "now": 1, **request})))["ok"]["record"]

    players = [{"name": "A"}, {"name": "", "computer": "good"}]
    record = ask("open", record=ask("new", rules={"id": "bga"}, players=players, today="2026-12-25"))
    ask("score", record=ask("roll", record=record, held=[]), box="ones")


def prepare_snapshot() -> None:
    """Take in all that the image holds, so that a start from the snapshot needn't read it."""
    listed("left-out.txt")
    for name in listed("modules.txt"):
        __import__(name)
    sys.modules["fivedice.api"].warm()
    play_first_turn()
    importer.invalidate_caches()


def start_engine() -> list[str]:
    """Called by the worker at every start, from a snapshot too. Returns `missed`."""
    __import__("fivedice.api")
    # Dice come from the system's entropy, but nothing else should repeat itself from one visit to the next either.
    if random := sys.modules.get("random"):
        random.seed()
    sys.meta_path.append(LastResort)
    gc.freeze()
    gc.enable()
    return missed


# What is made while starting lives for good, so looking for garbage in it is wasted time.
gc.disable()
setattr(zipimport.zipimporter, "get_filename", get_filename)  # noqa: B010
vars(__import__("dataclasses"))["exec"] = run_compiled
