"""Spoiling sound input. Set FIVEDICE_FUZZ to a larger number for a longer run. Runs inside Pyodide too."""

import copy
import json
import os

ROUNDS = int(os.environ.get("FIVEDICE_FUZZ", "60"))
ODDITIES = [
    None,
    True,
    -1,
    0,
    7,
    10**30,
    1.5,
    float("inf"),
    float("nan"),
    "",
    " ",
    "\ud800",
    "9" * 5000,
    "ones",
    "²",
    [],
    [[]],
    [9],
    {},
    {"a": 1},
]


def spoiled(value, chance):
    """`value` with one thing in it changed."""
    if isinstance(value, str) and value.startswith("{") and value.endswith("}") and chance.random() < 0.8:
        return json.dumps(spoiled(json.loads(value), chance))
    if isinstance(value, dict | list) and value and chance.random() < 0.85:
        changed = copy.copy(value)
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if chance.random() < 0.15:
            del changed[key]
        else:
            changed[key] = spoiled(value[key], chance)
        return changed
    if isinstance(value, str | bytes) and value and (isinstance(value, bytes) or chance.random() < 0.6):
        at, other = chance.randrange(len(value)), chance.randrange(len(value))
        return chance.choice(
            [value[:at], value[:at] + value[at + 1 :], value[:at] + value[other:][:9] + value[at + 1 :]]
        )
    return chance.choice(ODDITIES)
