"""The import paths of release 1.0.0, which lead to where their code is now."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

HOMES = {
    "advisor": "strategy.advisor",
    "archive": "formats.archive history.merging",
    "bots": "strategy.bots",
    "coach": "strategy.coach",
    "corrections": "game.corrections",
    "dice": "rules.dice",
    "events": "game.events",
    "keeps": "rules.keeps",
    "lookahead": "strategy.lookahead",
    "luck": "game.luck",
    "players": "game.players names",
    "puzzles": "strategy.puzzles",
    "record": "formats.record rules.spec",
    "review": "strategy.review",
    "rulesets": "rules.presets",
    "same_dice": "strategy.same_dice history.daily",
    "scoring": "rules.boxes",
    "sheet": "rules.sheet",
    "spreadsheet": "formats.spreadsheet",
    "stats": "history.stats",
    "summary": "history.summary",
    "table_deltas": "table.deltas",
    "table_file": "table.file",
    "table_layout": "table.layout",
    "winning": "strategy.winning",
}


class Finder:
    """An old path is the very module at the new one, unless its names now have several homes."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        return ModuleSpec(name, self) if package == __package__ and old in HOMES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        homes = [import_module(f".{home}", __package__) for home in HOMES[module.__name__.partition(".")[2]].split()]
        if len(homes) == 1:
            sys.modules[module.__name__] = homes[0]
        for home in reversed(homes):
            vars(module).update((name, value) for name, value in vars(home).items() if not name.startswith("_"))


def old_module(name: str) -> ModuleType:
    """For `fivedice.sheet` as an attribute, which worked after a bare `import fivedice`."""
    if name not in HOMES:
        raise AttributeError(f"module {__package__!r} has no attribute {name!r}")
    return import_module(f".{name}", __package__)
