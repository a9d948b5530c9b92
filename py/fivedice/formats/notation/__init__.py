"""A game as short text that people type and chats carry, one line for a turn. See docs/notation.md."""

from fivedice.formats.notation.chat import MAX_LENGTH
from fivedice.formats.notation.reading import BadLine, Reading, read_game
from fivedice.formats.notation.writing import write_game

__all__ = ["MAX_LENGTH", "BadLine", "Reading", "read_game", "write_game"]
