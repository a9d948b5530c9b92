"""Runs as Python starts from the image. Notices an import of a standard module that the image left out.

The engine may well catch the ImportError and carry on with a wrong answer, so the worker looks at `missed` after each
request, and has the request made again after an ordinary start.
"""

import gc
import sys
import zipimport

from _dataclass_code import CODE

missed: list[str] = []


class LastResort:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        image = zipimport.zipimporter(next(entry for entry in sys.path if entry.endswith(".zip")))
        if name in image.get_data("left-out.txt").decode().split():
            missed.append(name)


def run_compiled(source: str, *scopes: dict[str, object]) -> None:
    """Stands in for `exec` in `dataclasses`, where compiling would take most of the time of the engine's import."""
    if source not in CODE:
        CODE[source] = compile(source, "<string>", "exec")
    exec(CODE[source], *scopes)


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
vars(__import__("dataclasses"))["exec"] = run_compiled
