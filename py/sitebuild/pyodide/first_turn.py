"""Plays a first turn from the image, and prints the modules that it took. They make up the image's first part."""

import sys
from importlib import import_module


def main() -> None:
    startup = import_module("sitecustomize")
    startup.start_engine()
    startup.play_first_turn()
    print(*sys.modules)
